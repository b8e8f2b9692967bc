import { html } from 'lit';
import { ref } from 'lit/directives/ref.js';
import { matchesState, type AnyStateMachine } from 'xstate';
import '../src/games/party/index.js';
import { partyMachine } from '../src/games/party/machine.js';
import { sixesMachine } from '../src/games/sixes/machine.js';
import { RULES } from '../src/games/sixes/rule-sets.js';
import { yahtzeeMachine } from '../src/games/yahtzee/machine.js';
import { RULE_SETS } from '../src/games/yahtzee/scoring.js';
import { diagram } from './diagram.js';
import { renderElement } from './element-story.js';
import type { AnyGame } from './scenes.js';

export default { title: 'Statecharts' };

const STYLES = html`
  <style>
    .chart { display: flex; flex-wrap: wrap; align-items: start; gap: 1em; font-family: system-ui, sans-serif; }
    .chart > :first-child { position: sticky; top: 0; flex: 0 1 320px; }
    .chart p { font-size: 14px; line-height: 1.4; }
    .chart figure { flex: 1 1 0; min-width: min(100%, 480px); margin: 0; overflow-x: auto; }
    /* It shrinks to fit a laptop's canvas, but no further, so that its labels can still be read. */
    .chart svg { display: block; width: auto; max-height: max(100vh - 2rem, 560px); margin: auto; }
    .chart svg { font-size: 13px; text-anchor: middle; fill: #1d2029; }
    .arrow { fill: none; stroke: #8a8d96; stroke-width: 1.3; }
    .labels { stroke: var(--behind, #fff); stroke-width: 5; stroke-linejoin: round; paint-order: stroke; }
    .state { --behind: #f1ece1; }
    .state .state { --behind: #fff; }
    .state[aria-current] { --behind: #a9ebe0; }
    .state .state[aria-current] { --behind: #d9f7f2; }
    .state .state[aria-current]:not(.compound) { --behind: #ffd24a; }
    .state > rect { fill: var(--behind); stroke: #575b66; }
    .state[aria-current] > rect { stroke: #0b6a61; stroke-width: 4; }
    .final > rect { stroke-dasharray: 4 3; }
    .state .name { font-size: 16px; font-weight: 700; }
  </style>
`;

const lit = new WeakSet<AnyGame>();

/** Lights the game's state, and each state round it, whenever the game is drawn. */
function followGame(page: Element): void {
  const game = page.querySelector<AnyGame>('sixes-sevens, yahtzee-game, sixes-sevens-party')!;
  if (lit.has(game)) return;
  lit.add(game);
  game.addController({
    hostUpdated() {
      if (!game.isConnected) return;
      for (const state of page.querySelectorAll<SVGElement>('.state'))
        state.ariaCurrent = matchesState(state.dataset.state!, game.chartValue) ? 'true' : null;
    },
  });
  game.requestUpdate();
}

const PACES = ['normal', 'slow', 'fast'];

/** `menus` has the choices of each control that is a menu. */
const chartBeside = (tag: string, machine: AnyStateMachine, args: object, menus: object, note = '') => ({
  args: { ...args, pace: 'slow' },
  argTypes: Object.fromEntries(
    Object.entries({ pace: [...PACES, 'step'], ...menus }).map(([name, options]) => [
      name,
      { control: 'select', options },
    ]),
  ),
  render: (args: Record<string, unknown>) => html`
    ${STYLES}
    <div class="chart" ${ref((page) => page && queueMicrotask(() => followGame(page)))}>
      <div>
        ${renderElement(tag, args)}
        <p>Play, and the present state lights up. In any state, NEW_GAME leads to ready, and LOAD to a saved game's phase. Real dice come by ROLL or ENTER, land at once, and are mended by ERASE and UNDO. ${note}</p>
      </div>
      <figure tabindex="0">
        ${diagram(machine)}
      </figure>
    </div>
  `,
});

export const SixesAndSevens = chartBeside(
  'sixes-sevens',
  sixesMachine,
  { goal: 50, opponent: 'computer' },
  { rules: RULES, opponent: ['computer', 'human'] },
);
export const Yahtzee = chartBeside(
  'yahtzee-game',
  yahtzeeMachine,
  { opponent: 'computer' },
  { rules: RULE_SETS, opponent: ['computer', 'none'] },
);
export const Party = chartBeside(
  'sixes-sevens-party',
  partyMachine,
  { players: 'Red, Blue, Gold, Green', rounds: 2 },
  { rules: RULES, pace: PACES },
  'UNDO also takes back a roll or a sitting, and leads to choosing.',
);
