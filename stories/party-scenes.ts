// Ways to bring a party to rest in each of its states, under any rules, names and number of rounds.
import type { PartyGame, SixesSevensParty } from '../src/games/party/index.js';
import { RULE_SETS } from '../src/games/sixes/rule-sets.js';
import { playScene, type Scene } from './scenes.js';
import { bustLike } from './suit-scene.js';

export const SIX = [6, 3];
export const SEVEN = [6, 1];

/** No rules lose on these faces. */
const SAFE_FACES = [4, 2, 5, 3, 3, 4, 5, 5, 2, 3, 4, 4, 5];
/** How many faces come before each round's losing roll. Even, for two dice. */
const ROUND_LENGTHS = [12, 6, 10, 2, 8];

interface Script {
  phase: string;
  when?(game: PartyGame): boolean;
  /** The roll that ends each round after the first, as it would be in Sixes and Sevens. */
  loss?: number[];
  /** What a person does once the party is at rest. */
  finish?(root: ShadowRoot): void;
}

/** Everyone sits in the first round, so a game of one round begins with the second. */
const facesFor = ({ rules, rounds }: PartyGame, loss: number[]): number[] =>
  ROUND_LENGTHS.map((length, round) => [
    ...SAFE_FACES.slice(round, round + length),
    ...bustLike(round ? loss : SIX, rules),
  ])
    .slice(rounds > 1 ? 0 : 1)
    .flat();

/** Each player sits at a limit of their own, from 6 to 34. With no names, the whole class sits at 20. */
function move(party: SixesSevensParty): boolean {
  const { running, round, standing, names, rules, realDice } = party.game;
  const sitter = standing.findIndex((stands, player) => stands && running >= 6 + ((player * 9 + round * 4) % 29));
  if (sitter >= 0) return party.pass(sitter);
  if (!names.length && running >= 20) return party.pass();
  return party.roll(realDice ? Array.from({ length: RULE_SETS[rules].dice }, party.rollDie!) : undefined);
}

/** The party has no `paused`, so its store is held instead, until someone presses it. */
function hold(party: SixesSevensParty, paused: boolean): void {
  party['store'].setOption('paused', paused);
  party['store'].dispatch({ type: 'sync' });
  for (const type of paused ? ['pointerdown', 'keydown'] : [])
    party.addEventListener(type, () => hold(party, false), { once: true });
}

export function partyScene({ phase, when, loss = SIX, finish }: Script): Scene {
  async function play(party: SixesSevensParty): Promise<void> {
    const dice = facesFor(party.game, loss);
    await playScene(party, { phase, attributes: {}, dice, move, when }, (paused) => hold(party, paused));
    await party.updateComplete;
    finish?.(party.shadowRoot!);
  }
  return { phase, attributes: {}, play };
}
