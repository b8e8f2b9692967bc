import { expect } from 'chai';
import { openRecord, readRecord, writeRecord } from '../../src/core/record.js';
import { SIXES } from '../../src/games/sixes/definition.js';
import { YAHTZEE } from '../../src/games/yahtzee/definition.js';
import { reviewGame } from '../../src/games/yahtzee/review.js';
import { ROWS } from '../../src/games/yahtzee/scoring.js';
import { driveSixes, driveYahtzee, finish, fixture, settle } from '../support/charts.js';

const sixes = (input) => driveSixes({ realDice: true, ...input });
const yahtzee = (input) => driveYahtzee({ realDice: true, ...input });
const roll = (game, ...dice) => game.send('ROLL', { dice });
const enter = (game, ...faces) => faces.forEach((face) => game.send('ENTER', { face }));
const score = (game, row, column = 0) => game.send('SCORE', { row, column });
const can = (game, type, more) => game.actor.getSnapshot().can({ type, ...more });
const boardOf = (game) => game.state.game.board;
const read = (definition, record) => readRecord(definition, openRecord(record));

describe('real dice', () => {
  for (const [name, open, good] of [
    ['Sixes and Sevens', sixes, [2, 3]],
    ['Pig', () => sixes({ rules: 'pig' }), [4]],
    ['Yahtzee', yahtzee, [1, 2, 3, 4, 6]],
  ]) {
    it(`in ${name} land at once, and only as the right number of faces`, () => {
      const game = open();
      const before = game.state;
      const odd = [0, 7, 2.5, '3', NaN, null, undefined].map((face) => good.with(0, face));
      for (const dice of [undefined, good.join(''), [], [...good, 1], [...good, 0], Array(good.length), ...odd])
        game.send('ROLL', { dice });
      enter(game, 0, 7, '3');
      expect([game.state, game.notices]).to.eql([before, []]);

      roll(game, ...good);
      expect(game.state.phase).to.equal('choosing');
      expect(game.notices.map(({ type }) => type)).to.eql(['game-start', 'game-roll']);
      expect(game.notices[1].dice.filter(Boolean)).to.eql(good);
    });
  }

  it('cannot be slipped into a game that has its own', () => {
    for (const game of [driveSixes({ rollDie: () => 2 }), driveYahtzee({ rollDie: () => 2 })]) {
      enter(game, 5, 5, 5, 5, 5);
      expect([game.state.phase, can(game, 'SCORE', { row: 'ones' })]).to.eql(['ready', false]);
      roll(game, ...Array(game.state.game.held ? 5 : 2).fill(5));
      game.wait();
      expect(new Set(game.notices.at(-1).dice)).to.eql(new Set([2]));
      expect([can(game, 'UNDO'), can(game, 'ERASE')]).to.eql([false, false]);
    }
  });

  it('need not wait for a bust or a pass to be shown', () => {
    const game = sixes();
    roll(game, 6, 2);
    expect(game.state.phase).to.equal('busted');
    roll(game, 4, 5);
    game.send('PASS');
    enter(game, 3);
    expect([game.state.phase, boardOf(game)]).to.eql(['choosing', { scores: [0, 9], running: 0, active: 0 }]);
  });

  it('are taken back across turns, as far as the computer’s last throw', async () => {
    const game = sixes({ opponent: 'computer', rollDie: () => 6 });
    roll(game, 4, 4);
    game.send('PASS');
    game.wait();
    expect([game.state.phase, can(game, 'ROLL', { dice: [1, 1] }), can(game, 'UNDO')]).to.eql([
      'aiThinking',
      false,
      true,
    ]);
    game.wait();
    expect([game.state.phase, can(game, 'UNDO')]).to.eql(['rolling', false]);
    game.wait();
    await settle();
    roll(game, 2, 2);
    roll(game, 6, 1);
    expect(boardOf(game).scores).to.eql([0, 0]);
    for (let presses = 0; presses < 5; presses++) game.send('UNDO');
    expect([game.state.phase, boardOf(game)]).to.eql(['choosing', { scores: [8, 0], running: 0, active: 0 }]);
  });

  it('cannot be taken back once the game is won', () => {
    const game = sixes({ goal: 5 });
    enter(game, 4, 4);
    expect(game.state.phase).to.equal('won');
    expect([can(game, 'UNDO'), can(game, 'ERASE'), can(game, 'ENTER', { face: 1 })]).to.eql([false, false, false]);
  });

  it('in Yahtzee fill the places that are not held, for three throws', () => {
    const game = yahtzee();
    roll(game, 1, 2, 3, 4, 4);
    for (const index of [1, 3]) game.send('HOLD', { index });
    expect(can(game, 'ROLL', { dice: [6, 6, 6, 6, 6] })).to.equal(false);
    roll(game, 6, 5, 1);
    enter(game, 3, 3, 2);
    expect([boardOf(game).dice, can(game, 'ROLL', { dice: [1, 1, 1] })]).to.eql([[3, 2, 3, 4, 2], false]);
    game.send('ERASE', { index: 1 });
    enter(game, 6);
    expect(boardOf(game)).to.deep.include({ dice: [3, 2, 6, 4, 2], rollsLeft: 0 });
  });

  for (const [rules, filled, mayCrossOut] of [
    ['official', [], true],
    ['official', ['yahtzee'], false],
    ['house', ['yahtzee'], true],
    ['triple', ['ones', 'ones', 'ones', 'yahtzee', 'yahtzee'], true],
    ['triple', ['yahtzee', 'yahtzee', 'yahtzee'], true],
    ['triple', ['ones', 'ones', 'ones', 'yahtzee', 'yahtzee', 'yahtzee'], false],
  ]) {
    it(`are ${mayCrossOut ? 'not ' : ''}needed for a zero under ${rules}, with [${filled}] filled`, () => {
      const game = yahtzee({ rules });
      filled.forEach((row, at) => score(game, row, at % 3));
      expect(game.state.game.history).to.have.length(filled.length);
      expect(['twos', 'chance'].map((row) => can(game, 'SCORE', { row }))).to.eql([mayCrossOut, false]);
    });
  }

  it('are judged by the row alone where only the final dice were entered', () => {
    const game = yahtzee({ rules: 'house' });
    roll(game, 6, 6, 6, 6, 1);
    score(game, 'sixes');
    score(game, 'ones');
    roll(game, 2, 3, 4, 5, 5);
    roll(game, 1, 2, 2, 4, 6);
    score(game, 'twos');
    const { history } = game.state.game;
    const judged = finish(reviewGame(game.state.game)).map(({ move, cost, best }) => [
      history.indexOf(move),
      cost > 0,
      !!best.offer,
    ]);
    // With a throw left, both of those rows would have been mistakes.
    expect(judged.sort()).to.eql([
      [1, false, true],
      [4, true, false],
      [5, true, false],
    ]);
  });

  for (const [definition, inputs, moves] of [
    [SIXES, [sixes, () => sixes({ rules: 'pig', goal: 30 })], [{ type: 'PASS' }]],
    [
      YAHTZEE,
      [() => yahtzee({ players: 'A, B' }), () => yahtzee({ rules: 'triple' })],
      [{ type: 'HOLD', index: 2 }, { type: 'ERASE', index: 1 }, ...ROWS.map((row) => ({ type: 'SCORE', row }))],
    ],
  ]) {
    it(`in <${definition.tag}> are saved whole after any press, and can all be undone`, () => {
      const faces = [1, 2, 3, 4, 5, 6].map((face) => ({ type: 'ENTER', face }));
      const events = [...faces, ...faces, { type: 'ERASE' }, { type: 'UNDO' }, ...moves];
      let luck = 67;
      for (const game of inputs.map((open) => open())) {
        const opening = boardOf(game);
        let most = 0;
        for (let count = 0; count < 400; count++) {
          game.actor.send(events[(luck = (luck * 48271) % 2147483647) % events.length]);
          if (game.state.phase === 'won') game.send('NEW_GAME');
          const copy = read(definition, writeRecord(definition, game.state));
          expect(JSON.parse(JSON.stringify(copy))).to.eql(
            JSON.parse(JSON.stringify({ ...game.state, game: { ...game.state.game, opensInPlay: undefined } })),
          );
          most = Math.max(most, game.state.game.history.length);
        }
        while (can(game, 'UNDO')) game.send('UNDO');
        expect([most > 10, boardOf(game), game.state.game.entered]).to.eql([true, opening, undefined]);
      }
    });
  }

  it('open as they were stored, with a row crossed out and a throw half entered', async () => {
    const record = await fixture('yahtzee-game-real-dice-v3');
    const { game } = read(YAHTZEE, record);
    expect(game).to.deep.include({ realDice: true, entered: [4, 0, 6, 0, 0] });
    expect(game.board.sheets.map(({ cards }) => cards)).to.eql([[{ fullHouse: 25 }], [{ ones: 0 }]]);

    const withEntered = (entered) => ({ ...record, game: { ...record.game, entered } });
    for (const entered of [
      [1, 2],
      [1, 2, 3, 4, 5],
      [7, 0, 0, 0, 0],
    ])
      expect(() => read(YAHTZEE, withEntered(entered))).to.throw('record.game.entered');
    expect(() => read(YAHTZEE, { ...record, realDice: undefined })).to.throw(
      'moves[2] must be a cell that the rules allow',
    );
  });
});
