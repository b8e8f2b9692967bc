import { expect } from 'chai';
import sinon from 'sinon';
import { ROWS } from '../../src/games/yahtzee/scoring.js';
import {
  activate,
  buttonNamed,
  changeSetting,
  click,
  find,
  findAll,
  GAMES,
  heard,
  holdTime,
  mount,
  openPanel,
  part,
  press,
  sleep,
  speech,
  stage,
  textOf,
  until,
} from '../support/page.js';
import { openTrainer } from '../support/trainer.js';

const real = (tag, attributes) => mount(tag, { 'real-dice': '', pace: 'slow', ...attributes });
const face = (element, value) => find(element, `.pad [aria-label="${value}"]`);
const cell = (element, row) => find(element, `[data-row=${row}]`);
const onTable = (element) => findAll(element, '[part~=die]').map(({ value }) => value);

async function tap(element, ...values) {
  for (const value of values) await activate(face(element, value));
}

/** Enters only the final dice, and leaves the last row open. */
async function fillAllButOne(element) {
  for (const row of ROWS.slice(1)) {
    element.roll([1, 2, 3, 4, 6]);
    element.score(row);
  }
  await sleep();
}

describe('Yahtzee with real dice', () => {
  it('takes a turn in six clicks, and then shows the next player’s card', async () => {
    const element = await real('yahtzee-game', { players: 'Red, Blue' });
    for (const value of [3, 3, 5, 5, 5]) await click(face(element, value));
    expect(textOf(cell(element, 'fullHouse'))).to.equal('25');
    await click(cell(element, 'fullHouse'));
    expect([element.game.totals, textOf(find(element, '.owner b'))]).to.eql([[25, 0], 'Blue’s card']);

    await activate(cell(element, 'yahtzee'));
    await activate(cell(element, 'chance'));
    expect(textOf(part(element, 'last-turn'))).to.equal('Enter the dice first: Chance always scores.');
    await activate(cell(element, 'ones'));
    await activate(cell(element, 'ones'));
    expect(textOf(part(element, 'last-turn'))).to.include('joker');
    expect(element.game.cards).to.eql([[{ fullHouse: 25, ones: 0 }], [{ yahtzee: 0 }]]);
  });

  it('does not take a tap that corrects or repeats the last for the next player’s zero', async () => {
    const element = await real('yahtzee-game', { players: 'Red, Blue' });
    stage.style.width = '344px';
    const pass = holdTime();
    await tap(element, 3, 3, 3, 2, 5);
    for (const [row, wait] of [
      ['fours', 250],
      ['threes', 2000],
      ['twos', 750],
      ['twos', 0],
    ]) {
      await click(cell(element, row));
      pass(wait);
    }
    expect(element.game.cards).to.eql([[{ fours: 0 }], [{ twos: 0 }]]);
    expect(textOf(part(element, 'last-turn'))).to.equal('Blue crossed out Twos.');
    await tap(element, 3, 3, 3, 2, 5);
    await press('Enter');
    expect(onTable(element)).to.eql([3, 3, 3, 2, 5]);
  });

  it('takes the keys, and mends a face by Backspace or by a press on it', async () => {
    const element = await real('yahtzee-game');
    part(element, 'frame').focus();
    for (const key of ['1', '2', 'Backspace', '6']) await press(key);
    expect([onTable(element), element.game.phase, speech(element).at(-1)]).to.eql([
      [1, 6, null, null, null],
      'ready',
      '1 and 6. Enter 3 more dice.',
    ]);
    // A sixth face is a slip, and begins no second throw.
    for (const key of ['3', '4', '4', '2', 'Backspace', '5']) await press(key);
    await activate(find(element, '[aria-label="Change the 6"]'));
    expect([onTable(element), part(element, 'cell')]).to.eql([[1, null, 3, 4, 5], null]);
    await tap(element, 2);
    expect([element.game.dice, element.game.rollsLeft]).to.eql([[1, 2, 3, 4, 5], 2]);
  });

  it('with the coach, takes each roll and gives advice on it', async () => {
    const element = await real('yahtzee-game', { coach: 'on' });
    await tap(element, 6, 1, 6, 2, 6);
    await until(() => textOf(part(element, 'coach')).includes('Keep 6, 6, and 6'));
    for (const index of [0, 2, 4]) element.toggleHold(index);
    await tap(element, 6);
    expect(onTable(element)).to.eql([6, 6, 6, null, 6]);
    await tap(element, 6);
    expect([element.game.rollsLeft, textOf(part(element, 'coach'))]).to.satisfy(
      ([left, advice]) => left === 1 && advice.includes('Score in Yahtzee'),
    );
  });

  it('asks before the last row, and leaves a game of final dice out of the trainer’s figure', async () => {
    const element = await real('yahtzee-game', { trainer: '' });
    await fillAllButOne(element);
    await tap(element, 1, 1, 2, 3, 4);
    await activate(cell(element, 'ones'));
    expect([element.game.phase, textOf(find(element, '.panel .lead'))]).to.eql([
      'choosing',
      'You scored 2 points in Ones.',
    ]);
    await activate(buttonNamed(element, 'End the game'));
    expect(heard(element, 'won')).to.have.length(1);

    const [{ games }, { mistakes }] = [await element.progress(), await element.review()];
    expect(games[0].choices).to.equal(13);
    expect(games[0].cost).to.be.closeTo(
      mistakes.reduce((sum, { cost }) => sum + cost, 0),
      1e-6,
    );
    await openTrainer(element, 'Games');
    await until(() => textOf(part(element, 'panel')).includes('Not counted'));
    await activate(find(element, '.kept-game [part~=replay]'));
    await until(() => find(element, '.panel .board'));
    expect(findAll(element, '.panel :is(.pad, .blank, [part~=cross-out])')).to.eql([]);
  });
});

describe('Sixes and Sevens with real dice', () => {
  it('takes a tap for each die, with no wait, and undoes across turns', async () => {
    const element = await real('sixes-sevens', { opponent: 'human', starter: 'one' });
    await tap(element, 4, 5);
    await activate(part(element, 'pass'));
    await tap(element, 6, 2, 3, 3, 1);
    expect(element.game).to.deep.include({ scores: [9, 0], running: 6, active: 0, realDice: true });
    for (let presses = 0; presses < 4; presses++) await activate(part(element, 'undo'));
    expect(element.game).to.deep.include({ scores: [0, 0], running: 9, active: 0, dice: [4, 5] });
  });

  it('lets the computer start at a press, and throw its own', async () => {
    const element = await real('sixes-sevens', { starter: 'two', pace: 'instant' });
    element.rollDie = () => 6;
    await activate(part(element, 'roll'));
    await until(() => element.game.phase === 'choosing');
    expect([heard(element, 'roll')[0].dice, element.undo(), element.roll()]).to.eql([[6, 6], false, false]);
  });

  it('asks before a roll on the screen wins, but never holds a script back', async () => {
    const element = await real('sixes-sevens', { 'start-at': '45 0' });
    await tap(element, 3, 4);
    expect([element.game.phase, textOf(find(element, '.panel .lead'))]).to.eql([
      'choosing',
      'You rolled 3 and 4. That makes 52, and the goal is 50.',
    ]);
    await activate(buttonNamed(element, 'Go back'));
    expect([onTable(element), heard(element, 'roll')]).to.eql([[3, null], []]);
    await tap(element, 5);
    expect([element.roll([2, 3]), element.game.phase]).to.eql([true, 'won']);
    await sleep();
    expect([part(element, 'panel'), element.game.scores]).to.eql([null, [50, 0]]);
  });
});

for (const { tag, solo, dice } of GAMES) {
  describe(`<${tag} real-dice>`, () => {
    const faces = Array(dice).fill(2);

    it('is a setting that applies from the next game, and a daily game ignores it', async () => {
      const element = await mount(tag, solo);
      element.roll(faces);
      await changeSetting(element, 'realDice', 'on');
      expect([element.game.realDice, part(element, 'pad')]).to.eql([undefined, null]);
      expect(textOf(find(element, '.pending p'))).to.equal('Your changes apply from the next game.');
      element.newGame();
      expect([element.game.realDice, element.roll()]).to.eql([true, false]);

      const daily = await real(tag, { daily: '' });
      await openPanel(daily, 'settings');
      expect([daily.game.realDice, find(daily, '#realDice'), daily.roll()]).to.eql([undefined, null, true]);
    });

    it('keeps a throw that is half entered, and what can be undone, under its key', async () => {
      const reopen = async (element) => (element?.remove(), real(tag, { ...solo, 'storage-key': 'table' }));
      let element = await reopen();
      await tap(element, 2);
      element = await reopen(element);
      expect(onTable(element).slice(0, 2)).to.eql([2, null]);
      await tap(element, ...faces.slice(1));
      element = await reopen(element);
      expect([element.game.dice, element.undo(), element.game.dice]).to.eql([faces, true, null]);
    });

    it('keeps the screen awake during a game, and only then', async () => {
      let held = 0;
      const request = sinon.spy(async () => (held++, { release: () => held-- }));
      Object.defineProperty(navigator, 'wakeLock', { value: { request }, configurable: true });
      (await mount(tag, solo)).roll();
      const element = await real(tag, solo);
      expect(held).to.equal(0);
      element.roll(faces);
      await until(() => held === 1);
      for (const hidden of [true, false]) {
        Object.defineProperty(document, 'hidden', { value: hidden, configurable: true });
        document.dispatchEvent(new Event('visibilitychange'));
      }
      await sleep();
      expect([request.callCount, held]).to.eql([2, 1]);
      element.newGame();
      await until(() => held === 0);
    });

    afterEach(() => {
      delete navigator.wakeLock;
      delete document.hidden;
    });
  });
}
