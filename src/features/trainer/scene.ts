// This is in the game's file, and not in trainer.js, since it must fill every field of that file's `View`.
import type { EventOf, GameOf, GameTypes } from '../../core/definition.js';
import type { BaseGame } from '../../core/game.js';
import type { Seating } from '../../core/store/backend.js';
import type { PluginContext } from '../../element/plugin.js';
import type { Extensions, View } from '../../ui/view.js';

/** A position that is not the game under way. */
export interface Scene<T extends GameTypes> {
  position: GameOf<T>;
  seating?: Seating;
  /** With it, the board marks the best move. */
  advice?: T['advice'] | null;
  /** Whether a press on the board is taken, and what it does. */
  can?(event: EventOf<T>): boolean;
  move?(event: EventOf<T>): void;
}

const copies = new WeakMap<object, object>();

/** Nobody enters dice in a scene. A position always gives the same copy, since a board tells games apart by identity. */
function withoutRealDice<Game extends BaseGame>(position: Game): Game {
  if (!copies.has(position)) copies.set(position, { ...position, realDice: undefined });
  return copies.get(position) as Game;
}

/** What the game's own templates draw from. Nothing in it leads back to the store. */
export function viewOfScene<T extends GameTypes>(
  { definition, presentation }: Pick<PluginContext<T>, 'definition' | 'presentation'>,
  view: View<T>,
  scene: Scene<T>,
  places: Extensions,
): View<T> {
  const { position, seating, advice = null, can = () => false, move = () => {} } = scene;
  const game = withoutRealDice(position);
  const state = { game, phase: definition.phasesOf(game)[0], tally: definition.tally.empty };
  const options = { ...view.options, coach: advice ? 'on' : 'off', pace: 'normal', startIgnored: false };
  const source = { ...view, ...state, options, seating };
  return {
    ...source,
    summary: { ...definition.summarize(state), names: presentation.names(source) },
    advice,
    review: null,
    progress: null,
    intent: null,
    frozen: false,
    isRefused: () => false,
    can,
    move,
    extend: (place, usual) => (places[place] ? places[place](usual, 0) : usual),
  };
}
