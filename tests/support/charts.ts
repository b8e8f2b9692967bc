import { createActor, SimulatedClock } from 'xstate';
import { readInput } from '../../src/core/options.js';
import { stateOf } from '../../src/core/statechart.js';
import { partyMachine } from '../../src/games/party/machine.js';
import { openGame as openSixes } from '../../src/games/sixes/game.js';
import { sixesMachine } from '../../src/games/sixes/machine.js';
import { OPTIONS as SIXES_OPTIONS } from '../../src/games/sixes/options.js';
import { openGame as openYahtzee } from '../../src/games/yahtzee/game.js';
import { yahtzeeMachine } from '../../src/games/yahtzee/machine.js';
import { OPTIONS as YAHTZEE_OPTIONS } from '../../src/games/yahtzee/options.js';

export async function fixture(name) {
  const url = new URL(`../fixtures/${name}.json`, import.meta.url);
  // Node's fetch reads no files.
  const files = globalThis.process?.getBuiltinModule('node:fs');
  return files ? JSON.parse(files.readFileSync(url, 'utf8')) : (await fetch(url)).json();
}

export { finish } from '../../bench/finish.js';

export const sixesTo = (goal) => ({ rules: 'sixes-sevens', goal });

const SIXES_INPUT = { opponent: 'human', difficulty: 'medium', starter: 'one', seed: 's' };

export const sixesGame = (input = {}) => openSixes(readInput(SIXES_OPTIONS, { ...SIXES_INPUT, ...input }));
export const yahtzeeGame = (input = {}) => openYahtzee(readInput(YAHTZEE_OPTIONS, { seed: 's', ...input }));

/** Lets promises that are already on their way settle. */
export async function settle() {
  for (let ticks = 0; ticks < 12; ticks++) await null;
}

function drive(machine, input) {
  const clock = new SimulatedClock();
  const actor = createActor(machine, { input, clock });
  const notices = [];
  actor.on('*', (notice) => notices.push(notice));
  actor.start();
  return {
    actor,
    notices,
    send: (type, more = {}) => actor.send({ type, ...more }),
    /** Lets the present delay, and no other, run out. */
    wait: (ms = 9000) => clock.increment(ms),
    get state() {
      return stateOf(actor.getSnapshot());
    },
  };
}

export const driveSixes = (input) => drive(sixesMachine, { ...SIXES_INPUT, ...input });
export const driveYahtzee = (input) => drive(yahtzeeMachine, { seed: 's', ...input });
export const driveParty = (input) => drive(partyMachine, { seed: 's', ...input });

export const FACES = [1, 2, 3, 4, 5, 6];
export const ALL_ROLLS = FACES.flatMap((first) => FACES.map((second) => [first, second]));

export const faultOf = (promise) =>
  promise.then(
    () => 'no error',
    (error) => `${error.name}: ${error.message}`,
  );
