// Checked by tsc: each line marked as an error must fail to compile.
import { createActor } from 'xstate';
import { SIXES } from '../../src/games/sixes/definition.js';
import { gameOf, sixesMachine } from '../../src/games/sixes/machine.js';
import { YAHTZEE } from '../../src/games/yahtzee/definition.js';
import { yahtzeeMachine } from '../../src/games/yahtzee/machine.js';

SIXES.machine = sixesMachine;
// @ts-expect-error The wrong machine.
SIXES.machine = yahtzeeMachine;
// @ts-expect-error The wrong machine.
YAHTZEE.machine = sixesMachine;
// @ts-expect-error The other game's snapshot.
gameOf(createActor(yahtzeeMachine).getSnapshot());
// @ts-expect-error The other game's event.
createActor(sixesMachine).send({ type: 'UNDO' });
// @ts-expect-error No such phase.
createActor(yahtzeeMachine).getSnapshot().matches('busted');
