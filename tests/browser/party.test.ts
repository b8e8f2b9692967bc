import '../../dist/sixes-sevens-party.js';
import { expect } from 'chai';
import sinon from 'sinon';
import {
  activate,
  buttonNamed,
  changeSetting,
  click,
  find,
  findAll,
  heard,
  holdTime,
  holdTimers,
  mount,
  openPanel,
  part,
  phaseOf,
  press,
  sleep,
  speech,
  supply,
  textOf,
  until,
  warnings,
} from '../support/page.js';

const TAG = 'sixes-sevens-party';
const FORTY = Array.from({ length: 40 }, (_, at) => `Player number ${at + 1}`);

const family = (attributes) => mount(TAG, { players: 'Red, Blue, Gold', ...attributes });
const seats = (element) => findAll(element, '[part~=player]');
const status = (element) => textOf(part(element, 'status'));
const markers = (element) => findAll(element, '.marker').map(textOf);
const details = (element, type) => heard(element, type).map(({ type: _, game, ...detail }) => detail);

async function roll(element, ...faces) {
  supply(element, ...faces);
  element.roll(faces);
  await phaseOf(element, 'choosing', 'won');
}

async function type(box, text, event = 'input') {
  box.value = text;
  box.dispatchEvent(new Event('input'));
  box.dispatchEvent(new Event(event));
  await sleep();
}

/** One round in which a player sits after each roll of 5, but for the last, who is caught. */
async function finished(players, attributes) {
  const element = await mount(TAG, { players: players.join(), rounds: 1, ...attributes });
  for (let player = 0; player < Math.max(1, players.length - 1); player++) {
    await roll(element, 2, 3);
    element.pass(players.length ? player : undefined);
  }
  if (players.length) await roll(element, 6, 3);
  await until(() => find(element, '.bestMean'));
  return element;
}

async function copied(element) {
  let text;
  sinon.stub(document, 'execCommand').callsFake(() => !!(text = element.shadowRoot.activeElement.value));
  await activate(part(element, 'copy'));
  return text.trim().split('\n');
}

describe('a party with names', () => {
  it('opens with everyone standing', async () => {
    expect((await family({ rules: 'Two-Dice Pig' })).game).to.eql({
      phase: 'ready',
      rules: 'two-dice-pig',
      rounds: 5,
      round: 1,
      running: 0,
      dice: null,
      names: ['Red', 'Blue', 'Gold'],
      scores: [0, 0, 0],
      standing: [true, true, true],
      winners: [],
    });
  });

  it('sits a player at a tap, and stands them up at a second', async () => {
    const pass = holdTime();
    const element = await family();
    await roll(element, 3, 4);
    await click(seats(element)[1]);
    expect([element.game.scores, textOf(seats(element)[1])]).to.eql([[0, 7, 0], 'Blue 7 7 points. Sat at 7']);
    pass(1000);
    await click(seats(element)[1]);
    expect(element.game.standing).to.eql([true, true, true]);
    expect(speech(element)).to.eql([
      'Rolled 3 and 4. Points at risk: 7.',
      'Blue sits and banks 7 points.',
      'Blue stands up again.',
    ]);
  });

  it('says whether each method was taken, and sends its events', async () => {
    const element = await family({ rounds: 1 });
    expect([element.pass(0), element.stand(0), element.undo()]).to.eql([false, false, false]);
    await roll(element, 3, 4);
    expect([element.pass(), element.pass(3), element.pass(2), element.pass(2)]).to.eql([false, false, true, false]);
    await roll(element, 1, 6);
    expect(['roll', 'pass', 'bust', 'won'].map((name) => details(element, name))).to.eql([
      [{ dice: [3, 4] }, { dice: [1, 6] }],
      [{ player: 2, banked: 7 }],
      [{ kind: 'seven', lost: 7, players: [0, 1] }],
      [{ winners: [2] }],
    ]);
  });

  it('takes back a roll that came too soon, even the last, and throws the same dice again', async () => {
    const element = await family({ rounds: 1 });
    await roll(element, 3, 4);
    await roll(element, 6, 2);
    await activate(part(element, 'undo'));
    expect(element.pass(0)).to.equal(true);
    await roll(element, 1, 1);
    expect(element.game).to.deep.include({ phase: 'won', dice: [6, 2], scores: [7, 0, 0] });
  });

  it('shows what the dice would have gone on to do, unless they are real', async () => {
    for (const [attributes, rolls, words] of [
      [
        {},
        ['5 and 5', '6 and 2'],
        'Everyone sat down. The dice would have gone on from 7 to 17 points, and then ended the round.',
      ],
      [{ 'real-dice': '' }, [], 'Everyone sat down.'],
    ]) {
      const element = await family(attributes);
      await roll(element, 3, 4, ...(rolls.length ? [5, 5, 6, 2] : []));
      await activate(part(element, 'pass'));
      expect(findAll(element, '[part~=rest] [role=img]').map((dice) => dice.getAttribute('aria-label'))).to.eql(
        rolls,
      );
      expect(textOf(part(element, 'last-turn'))).to.equal(words);
      expect(speech(element).at(-1)).to.equal(`${words} Round 2: everyone stand up!`);
    }
  });

  it('is played by keyboard', async () => {
    const element = await mount(TAG, { players: FORTY.join() });
    supply(element, 3, 4, 2, 2);
    seats(element)[0].focus();
    await press('r');
    await phaseOf(element, 'choosing');
    for (const key of ['ArrowRight', 'ArrowRight', 'ArrowLeft', 'Enter', 'r']) await press(key);
    await phaseOf(element, 'choosing');
    await press('u');
    expect([element.game.running, element.game.scores.indexOf(7)]).to.eql([7, 1]);
    await press('Tab');
    expect(element.shadowRoot.activeElement === part(element, 'roll')).to.equal(true);
  });

  it('takes real dice from the pad and the keys, and only whole throws from a script', async () => {
    const element = await family({ 'real-dice': '' });
    expect([element.roll(), element.roll([3]), element.roll([3, 7])]).to.eql([false, false, false]);
    await activate(find(element, '.pad [aria-label="3"]'));
    expect(element.pass(0)).to.equal(false);
    find(element, '.pad').focus();
    await press('4');
    expect(element.game).to.deep.include({ running: 7, dice: [3, 4], realDice: true });
  });

  it('gives no loss away while the dice tumble, and tells one who taps too late what to do', async () => {
    const element = await family({ pace: 'normal' });
    supply(element, 6, 1);
    const runTimers = holdTimers();
    element.roll();
    await sleep();
    expect([element.game.dice, status(element), findAll(element, '.caught').length]).to.eql([null, 'Rolling…', 0]);
    seats(element)[0].click();
    await runTimers(700);
    await sleep();
    expect(findAll(element, '.caught')).to.have.length(3);
    expect(textOf(part(element, 'last-turn'))).to.include('If the roll came too soon, press Undo.');
  });

  it('keeps names as text, and warns of a list that it cannot use', async () => {
    const element = await mount(TAG, { players: '<b>Red</b>, Blue', rounds: '21' });
    element.players = [...FORTY, 'One more'].join();
    await sleep();
    expect([textOf(part(element, 'name')), element.game.rounds]).to.eql(['<b>Red</b>', 5]);
    expect(warnings.join()).to.include('1 to 20').and.to.include('up to 40 names');
  });
});

describe('a party’s list of names', () => {
  async function listOf(text, attributes) {
    const element = await mount(TAG, attributes);
    await openPanel(element, 'names');
    await type(find(element, '#players'), text, 'change');
    return element;
  }

  it('takes forty, which stay for the next game and the next visit', async () => {
    const element = await listOf(FORTY.join('\n'), { 'storage-key': '7B' });
    await activate(buttonNamed(element, 'Done'));
    await roll(element, 3, 4);
    element.newGame();
    expect(element.game.names).to.eql(FORTY);
    element.remove();
    expect((await mount(TAG, { 'storage-key': '7B' })).game.names).to.eql(FORTY);
  });

  it('refuses more, says why, and keeps the text', async () => {
    const text = [...FORTY, 'One more'].join('\n');
    const element = await listOf(text);
    await activate(buttonNamed(element, 'Done'));
    expect([element.game.names, find(element, '#players').value]).to.eql([[], text]);
    expect(textOf(find(element, '#players-error'))).to.include('room for 40 names');
  });

  it('asks whether a line with a comma is one player or two', async () => {
    for (const [answer, names] of [
      ['2 players', ['Red Dark', 'Blue Light']],
      ['4 players', ['Red', 'Dark', 'Blue', 'Light']],
    ]) {
      const element = await listOf('Red, Dark\nBlue, Light');
      expect(element.game.names).to.eql([]);
      await activate(buttonNamed(element, answer));
      expect(element.game.names).to.eql(names);
    }
  });

  it('keeps what was typed when Escape closes it', async () => {
    const element = await mount(TAG);
    await openPanel(element, 'names');
    for (const key of ['r', 'Enter', 's', 'Escape']) await press(key);
    expect(element.game).to.deep.include({ names: ['r', 's'], phase: 'ready' });
  });

  it('waits for the next game once play has begun, as other settings do', async () => {
    const element = await family();
    await roll(element, 3, 4);
    element.players = 'Teal';
    await changeSetting(element, 'rounds', '2');
    expect(element.game).to.deep.include({ names: ['Red', 'Blue', 'Gold'], rounds: 5 });
    expect(textOf(find(element, '.pending p'))).to.equal('Your changes apply from the next game.');
    element.newGame();
    expect(element.game).to.deep.include({ names: ['Teal'], rounds: 2 });
  });

  it('is not offered in a locked party', async () => {
    const element = await family({ locked: '' });
    await openPanel(element, 'settings');
    expect([
      !!part(element, 'names'),
      findAll(element, '.panel :is(select, input, .button)').map(({ id }) => id),
    ]).to.eql([false, ['pace']]);
  });
});

describe('a party’s ending', () => {
  it('names only the winner of four', async () => {
    const element = await finished(['Red', 'Blue', 'Gold', 'Teal']);
    expect(status(element)).to.equal('Gold wins with 15 points!');
    expect(textOf(find(element, '.board'))).not.to.match(/Red|Blue|Teal/);
    expect(speech(element).join(' ')).to.include('Gold wins with 15 points!');
  });

  it('names the top three of five, and plots all five beside the best play', async () => {
    const element = await finished(['Red', 'Blue', 'Gold', 'Teal', 'Pink']);
    expect(findAll(element, '.places li').map(textOf)).to.eql([
      '1 Teal 20 points',
      '2 Gold 15 points',
      '3 Blue 10 points',
    ]);
    expect(element.shadowRoot.querySelector('.board').innerHTML).not.to.match(/Red|Pink/);
    expect(findAll(element, '.dots i').map(({ title }) => title)).to.eql(['0', '5', '10', '15', '20']);
    expect(markers(element)).to.eql([
      'Best play, with these dice 15',
      'Best play, on average 6.1',
      'Median of the totals 10',
    ]);
    expect(speech(element).at(-1)).to.equal(
      'Teal: 20. Gold: 15. Blue: 10. Best play, with these dice: 15. Best play, on average: 6.1. Median of the totals: 10.',
    );
    expect(textOf(find(element, '.lesson'))).to.include('not the same as the best chance to come first');
  });

  it('draws each dot and line at its value on the scale', async () => {
    const element = await finished(['Red', 'Blue', 'Gold', 'Teal', 'Pink']);
    const middleOf = (node) => (node.getBoundingClientRect().left + node.getBoundingClientRect().right) / 2;
    const ticks = findAll(element, '.axis span');
    expect(ticks.map(textOf)).to.eql(['0', '5', '10', '15', '20']);
    findAll(element, '.dots i').forEach((dot, at) => expect(middleOf(dot)).to.be.closeTo(middleOf(ticks[at]), 1));
    const line = parseFloat(getComputedStyle(find(element, '.median'), '::before').left);
    expect(line + part(element, 'chart').getBoundingClientRect().left).to.be.closeTo(middleOf(ticks[2]), 1);
  });

  it('leaves the best play’s score out if real dice stopped too soon', async () => {
    const element = await finished([], { 'real-dice': '' });
    expect(markers(element)).to.eql(['Best play, on average 6.1']);
    expect(textOf(find(element, '.lesson'))).to.include('stopped too soon');
  });

  it('copies the numbers in the list’s order, with names as text, and does not show them', async () => {
    const element = await finished(['=Red', 'Blue', 'Gold', 'Teal']);
    expect(await copied(element)).to.eql([
      'Name\tTotal\tRound 1',
      "'=Red\t5\t5",
      'Blue\t10\t10',
      'Gold\t15\t15',
      'Teal\t0\t0',
      '',
      'Median of the totals\t7.5\t',
      '"Best play, with these dice"\t15\t15',
      '"Best play, on average"\t6.12',
    ]);
    expect(find(element, '.csv').hidden).to.equal(true);
  });

  it('asks a class before a new game clears its results, and does not ask a family', async () => {
    for (const [players, phase] of [
      [[], 'won'],
      [FORTY.slice(0, 5), 'won'],
      [FORTY.slice(0, 4), 'ready'],
    ]) {
      const element = await finished(players, { 'real-dice': '' });
      await activate(part(element, 'new-game'));
      expect(element.game.phase).to.equal(phase);
      if (phase === 'won') await activate(buttonNamed(element, 'Play again'));
      expect(element.game.phase).to.equal('ready');
    }
  });

  it('shows where the best play sat in each round', async () => {
    const element = await finished(['Red', 'Blue', 'Gold', 'Teal', 'Pink']);
    await openPanel(element, 'review');
    expect(textOf(find(element, '.panel-body'))).to.include('The best play sits at 15.');
    expect([find(element, 'details').open, textOf(find(element, 'details tr:last-child'))]).to.eql([
      false,
      'Pink 0 points',
    ]);
    expect(findAll(element, '.panel .rolls span').map(({ classList }) => classList.contains('unplayed'))).to.eql([
      false,
      false,
      false,
      true,
      true,
    ]);
  });
});

describe('a party without names', () => {
  it('ends a round at a press', async () => {
    const element = await mount(TAG);
    expect(element.pass()).to.equal(false);
    await roll(element, 3, 4, 6, 6);
    expect(element.pass(3)).to.equal(false);
    expect(status(element)).to.equal('Sit down to bank 7, or stay standing.');
    await activate(part(element, 'pass'));
    expect(element.game).to.deep.include({ round: 2, running: 0, names: [], scores: [] });
    expect(details(element, 'pass')).to.eql([{ player: null, banked: 7 }]);
  });

  it('plots the totals as they are typed, and its keys make no moves', async () => {
    const element = await finished([], { seed: 'totals' });
    part(element, 'totals').focus();
    for (const key of ['r', 'u', 's', ' ', '5', 'Enter', '0']) await press(key);
    expect([element.game.phase, status(element)]).to.eql(['won', 'rus wins with 5 points!']);
    expect(markers(element).at(-1)).to.equal('Median of the totals 2.5');
    expect(speech(element).join()).not.to.include('Median');
    await press('Tab');
    expect(speech(element).at(-1)).to.include('Median of the totals: 2.5.');
  });

  it('questions a total that these dice cannot give', async () => {
    const element = await finished([], { 'real-dice': '' });
    await type(part(element, 'totals'), '5 55');
    expect(textOf(find(element, '#totals-error'))).to.equal(
      'Check 55: with these dice, nobody could score more than 5.',
    );
  });

  it('keeps the totals through a reload, but not for the next game', async () => {
    const attributes = { 'real-dice': '', 'storage-key': '7B', rounds: 1 };
    const before = await finished([], attributes);
    await type(part(before, 'totals'), '5, 0,');
    before.remove();
    const element = await mount(TAG, attributes);
    expect(part(element, 'totals').value).to.equal('5, 0,');
    element.newGame();
    await roll(element, 6, 6);
    expect(part(element, 'totals').value).to.equal('');
  });
});
