// What the screen needs for real dice: the pad, a question before the last entry, and a wake lock.
// The statecharts take the entries, and each game's board shows them.
import { html } from 'lit';
import { transition, type AnyActorLogic } from 'xstate';
import type { EventOf, GameOf, GameTypes, StoreDefinition } from '../../core/definition.js';
import { throwsByHand } from '../../core/real-dice.js';
import { smallFace } from '../../die/drawing.js';
import type { Plugin, PluginContext } from '../../element/plugin.js';
import type { Translator } from '../../i18n/translator.js';
import { confirmation } from '../../ui/panels/questions.js';
import type { Panel, View } from '../../ui/view.js';
import { REAL_DICE_MESSAGES } from './messages.js';
import { pad } from './pad.js';
import { WakeLockController } from './wake-lock.js';

const QUESTION = 'endGame';

/** A press that would end the game, with the game before and after it. */
interface Ending<T extends GameTypes> {
  move: EventOf<T>;
  before: GameOf<T>;
  after: GameOf<T>;
}

export function realDicePlugin<T extends GameTypes>(
  context: PluginContext<T, unknown, StoreDefinition<T>>,
): Plugin<T> {
  const { host, definition, presentation, store } = context;
  let ending: Ending<T> | undefined;

  new WakeLockController(host, () => {
    const { game, phase, options } = context.view();
    return !!game.realDice && game.started && phase !== 'won' && !options.paused;
  });

  function question(view: View<T>, { move, after }: Ending<T>): Panel {
    const t = view.t as Translator;
    const { dice, words } = presentation.lastEntry!({ ...view, game: after });
    const end = (): unknown => view.panels.closeToBoard() && view.move(move);
    return {
      title: t('endTitle'),
      body: [
        html`<p class="entry" dir="ltr" role="img" aria-label=${t.list(dice)} ?hidden=${!dice.length}>${dice.map(smallFace)}</p>`,
        html`<p class="lead">${words}</p>`,
        confirmation(view, t('endQuestion'), t('goBack'), t('endGame'), end),
      ],
      onKey: ({ key }) => key === 'Backspace' && view.panels.back(),
    };
  }

  return {
    messages: { common: REAL_DICE_MESSAGES },

    extensions(view) {
      if (!view.game.realDice || view.phase === 'won') return {};
      const enter = (face: number): void => view.move({ type: 'ENTER', face });
      return {
        frameClass: (usual) => `${usual} real-dice`,
        pad: () => pad(view.t as Translator, view.can({ type: 'ENTER', face: 1 }), enter),
        panel: (usual) => (view.panels.name === QUESTION ? question(view, ending!) : usual),
      };
    },

    holdsBack(move) {
      const { game, chart, options } = store.snapshot;
      // The question gives its own move back, once that is confirmed.
      if (!throwsByHand(game) || options.paused || chart.hasTag('over') || move === ending?.move) return false;
      const [after] = transition(definition.machine as AnyActorLogic, chart, move) as [T['snapshot'], unknown];
      if (!after.hasTag('over')) return false;
      ending = { move: { ...move }, before: game, after: after.context.game };
      return context.view().panels.show(QUESTION);
    },

    // A script or another tab may have moved meanwhile.
    onChange({ panels, game }) {
      if (panels.name === QUESTION && game !== ending!.before) panels.show(null);
    },
  };
}
