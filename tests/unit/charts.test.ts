import { expect } from 'chai';
import { createActor, SimulatedClock, waitFor } from 'xstate';
import { gameOf, sixesMachine } from '../../src/games/sixes/machine.js';
import { gameOf as yahtzeeOf, yahtzeeMachine } from '../../src/games/yahtzee/machine.js';
import { ROWS } from '../../src/games/yahtzee/scoring.js';
import { driveSixes, driveYahtzee, finish, settle } from '../support/charts.js';

const nodesOf = (node) => [node, ...Object.values(node.states).flatMap(nodesOf)];
const transitionsOf = (node) => [...[...node.transitions.values()].flat(), ...(node.always ?? [])];

function nameOf(transition) {
  const { source, eventType } = transition;
  return `${source.id} ${eventType || 'always'} #${transitionsOf(source).indexOf(transition)}`;
}

/** Sends a seeded run of events to an actor for each input, and names the phases and transitions met. */
async function wander(machine, inputs, playerEvents, prepare = (state) => state) {
  const [phases, taken] = [new Set(), new Set()];
  let luck = 67;
  const pick = (items) => items[(luck = (luck * 48271) % 2147483647) % items.length];
  const inspect = ({ type, _transitions }) => {
    if (type === '@xstate.microstep') for (const transition of _transitions) taken.add(nameOf(transition));
  };
  for (const input of inputs) {
    const clock = new SimulatedClock();
    const actor = createActor(machine, { input: { seed: 'wander', ...input }, clock, inspect }).start();
    let solves = 0;
    const solve = async (work) => (solves++ ? finish(work) : Promise.reject(new Error('The first one fails')));
    const configure = (change) => {
      const options = { ...actor.getSnapshot().context.options, ...change };
      actor.send({ type: 'UPDATE', options, host: { solve } });
    };
    const reload = () => {
      const { value, context } = actor.getSnapshot();
      actor.send({
        ...prepare({ ...context, phase: Object.keys(value.length ? { [value]: 1 } : value)[0] }),
        type: 'LOAD',
      });
    };
    const acts = [
      ...Array(8).fill(() => clock.increment(20_000)),
      ...[...playerEvents, ...playerEvents, { type: 'STEP' }].map((event) => () => actor.send(event)),
      () => configure({ pace: pick(['normal', 'step']) }),
      () => actor.send({ type: 'UPDATE', tally: actor.getSnapshot().context.tally }),
      // A step that comes before the computer has decided.
      () => [clock.increment(20_000), actor.send({ type: 'STEP' })],
      reload,
    ];
    for (let count = 0; count < 1500; count++) {
      if (actor.getSnapshot().matches('ready')) {
        configure({});
        reload();
      }
      pick(acts)();
      if (pick([true, true, false])) await settle();
      const snapshot = actor.getSnapshot();
      phases.add(Object.keys(machine.states).find((phase) => snapshot.matches(phase)));
      if (count % 500 === 0 || (snapshot.matches('won') && pick([true, false, false, false])))
        actor.send({ type: 'NEW_GAME' });
    }
  }
  return {
    phases: [...phases],
    missed: nodesOf(machine.root)
      .flatMap(transitionsOf)
      .map(nameOf)
      .filter((name) => !taken.has(name)),
  };
}

/** What only a game with real dice takes. */
const entries = (dice) => [
  { type: 'ROLL', dice },
  ...[5, 6].map((face) => ({ type: 'ENTER', face })),
  ...['ERASE', 'UNDO'].map((type) => ({ type })),
];

describe('the statecharts', () => {
  it('reaches every phase and transition of Sixes and Sevens', async () => {
    const answers = ['roll', 'pass', 'neither', new Promise(() => {})];
    let asked = 0;
    const inputs = [
      { goal: 20, opponent: 'human', startAt: '1 2 3' },
      { goal: 20, difficulty: 'easy' },
      { goal: 20 },
      { goal: 20, strategy: () => answers[asked++ % answers.length] },
      { goal: 20, opponent: 'human', realDice: true },
    ];
    const { phases, missed } = await wander(sixesMachine, inputs, [
      { type: 'ROLL' },
      { type: 'ROLL' },
      { type: 'PASS' },
      ...entries([2, 3]),
    ]);
    expect(phases).to.have.members(['ready', 'choosing', 'rolling', 'busted', 'passing', 'aiThinking', 'won']);
    expect(missed).to.eql([]);
  });

  it('reaches every phase and transition of Yahtzee', async () => {
    const open = ['ones', 'chance'];
    const card = Object.fromEntries(ROWS.filter((row) => !open.includes(row)).map((row) => [row, 0]));
    const nearlyOver = ({ game, ...state }) => {
      const sheets = game.board.sheets.map(() => ({ cards: [card], bonus: 0 }));
      return { ...state, game: game.started ? game : { ...game, board: { ...game.board, sheets } } };
    };
    const events = [
      ...['ROLL', 'UNDO'].map((type) => ({ type })),
      { type: 'HOLD', index: 0 },
      ...open.map((row) => ({ type: 'SCORE', row })),
      ...entries([1, 2, 3, 4, 5]),
    ];
    const inputs = [{}, { opponent: 'computer' }, { realDice: true, rules: 'house' }];
    const { phases, missed } = await wander(yahtzeeMachine, inputs, events, nearlyOver);
    expect(phases).to.have.members(['ready', 'choosing', 'rolling', 'aiThinking', 'won']);
    expect(missed).to.eql([]);
  });
});

describe('a machine with no element', () => {
  it('needs no input, and has the element’s defaults', () => {
    const [sixes, yahtzee] = [sixesMachine, yahtzeeMachine].map((machine) =>
      createActor(machine).start().getSnapshot(),
    );
    expect(gameOf(sixes)).to.deep.include({ phase: 'ready', goal: 50, opponent: 'computer', difficulty: 'hard' });
    expect(yahtzeeOf(yahtzee)).to.deep.include({ phase: 'ready', rules: 'official', totals: [0] });
  });

  it('reads its input as people type it, and names what it cannot read', () => {
    expect(gameOf(driveSixes({ goal: ' ７５ ', opponent: 'AI' }).actor.getSnapshot())).to.include({
      goal: 75,
      opponent: 'computer',
    });
    expect(driveYahtzee({ players: ['A', 'B'] }).state.game.players).to.eql(['A', 'B']);
    const { error } = createActor(sixesMachine, { input: { goal: 0 } }).getSnapshot();
    expect(error.message).to.equal('input.goal cannot be "0". It takes: a whole number from 1 to 1000.');
  });

  it('gives a game and events that cannot change its own', () => {
    const chart = driveSixes({ rollDie: () => 2 });
    chart.actor.on('game-roll', ({ dice }) => dice.fill(6));
    chart.send('ROLL');
    chart.wait();
    gameOf(chart.actor.getSnapshot()).scores.fill(9);
    expect(gameOf(chart.actor.getSnapshot())).to.deep.include({ dice: [2, 2], scores: [0, 0] });
  });

  it('goes on from XState’s own persisted snapshot, between moves', async () => {
    const input = { goal: 47, starter: 'two', pace: 'instant', seed: 'a' };
    const snapshot = JSON.parse(
      JSON.stringify(createActor(sixesMachine, { input }).start().getPersistedSnapshot()),
    );
    snapshot.context.game.board.running = 4;
    const actor = createActor(sixesMachine, { snapshot }).start();
    actor.send({ type: 'ROLL' });
    expect(gameOf(await waitFor(actor, (now) => now.matches('rolling')))).to.include({ goal: 47, active: 1 });
  });

  it('lets medium move for a function that has not answered in 10 s, and drops the late answer', async () => {
    let answer;
    const strategy = () => new Promise((resolve) => (answer = resolve));
    const chart = driveSixes({ opponent: 'computer', starter: 'two', strategy, rollDie: () => 1 });
    chart.send('ROLL');
    chart.wait();
    chart.wait();
    await settle();
    const errors = () => chart.notices.filter(({ type }) => type === 'game-error');
    chart.wait(9999);
    expect(errors()).to.eql([]);
    chart.wait(1);
    answer('pass');
    await settle();
    chart.wait();
    expect([chart.state.phase, ...errors()]).to.eql([
      'rolling',
      { type: 'game-error', code: 'attribute', message: 'strategy did not answer in 10 s. Medium made the move.' },
    ]);
  });

  it('starts the time for reading the computer’s move once its dice have settled', async () => {
    const chart = driveYahtzee({ opponent: 'computer', difficulty: 'easy' });
    chart.send('ROLL');
    chart.wait();
    chart.send('SCORE', { row: 'chance' });
    chart.wait();
    chart.wait();
    await settle();
    const announced = chart.state;
    expect(announced.phase).to.equal('aiThinking');
    chart.wait(600 + 1499);
    expect(chart.state).to.eql(announced);
    chart.wait(1);
    expect(chart.state).not.to.eql(announced);
  });

  it('gives a person three seconds to undo a row before the computer throws', () => {
    const chart = driveYahtzee({ opponent: 'computer' });
    chart.send('ROLL');
    chart.wait();
    const before = yahtzeeOf(chart.actor.getSnapshot());
    for (const [ms, undone] of [
      [2999, true],
      [3000, false],
    ]) {
      chart.send('SCORE', { row: 'chance' });
      chart.wait(ms);
      chart.send('UNDO');
      if (undone) expect(yahtzeeOf(chart.actor.getSnapshot())).to.eql(before);
      else expect(chart.state.phase).to.equal('rolling');
    }
  });
});
