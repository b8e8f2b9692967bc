import { expect } from 'chai';
import {
  activate,
  buttonNamed,
  changeSetting,
  find,
  mount,
  openPanel,
  part,
  rollAndWait,
  sleep,
  textOf,
} from '../support/page.js';

const OTHERS = 'The names have changed since the last win.';

async function redHasWon(attributes = {}) {
  const names = { 'player-one': 'Red', 'player-two': 'Blue' };
  const element = await mount('sixes-sevens', {
    goal: 2,
    opponent: 'human',
    starter: 'one',
    ...names,
    ...attributes,
  });
  element.rollDie = () => 1;
  await rollAndWait(element);
  return element;
}

async function type(element, name, value) {
  if (!find(element, `#${name}`)) await openPanel(element, 'settings');
  Object.assign(find(element, `#${name}`), { value }).dispatchEvent(new Event('input'));
  await sleep();
  return find(element, `#${name}-error`)?.textContent ?? '';
}

describe('when the names change after a game', () => {
  it('the finished game keeps its own, after a reload too, and the next takes the new ones', async () => {
    const element = await redHasWon({ 'storage-key': 'pair' });
    await changeSetting(element, 'playerOne', 'Blue');
    await changeSetting(element, 'playerTwo', 'Red');
    const reloaded = await mount('sixes-sevens', {
      'storage-key': 'pair',
      'player-one': 'Red',
      'player-two': 'Blue',
    });
    for (const shown of [element, reloaded]) {
      expect(shown.game.names).to.eql(['Red', 'Blue']);
      expect(textOf(part(shown, 'status'))).to.match(/Red wins/);
    }
    element.newGame();
    expect(element.game.names).to.eql(['Blue', 'Red']);
  });

  it('the settings offer to clear the wins, until the names are as they were', async () => {
    const element = await redHasWon();
    await changeSetting(element, 'playerTwo', 'Green');
    expect(textOf(find(element, '.pending'))).to.equal(`${OTHERS} Clear wins`);
    await changeSetting(element, 'playerTwo', 'Blue');
    expect(textOf(find(element, '.pending'))).to.equal('');
  });

  it('the next game offers it before its first roll, and asks first', async () => {
    const element = await redHasWon();
    element.newGame();
    await sleep();
    expect(part(element, 'clear-wins')).to.equal(null);
    element.playerOne = 'Green';
    await sleep();
    expect(textOf(part(element, 'last-turn'))).to.equal(OTHERS);
    await activate(part(element, 'clear-wins'));
    expect(element.game.wins).to.eql([1, 0]);
    await activate(buttonNamed(element, 'Clear wins'));
    expect([element.game.wins, part(element, 'clear-wins')]).to.eql([[0, 0], null]);
  });
});

describe('names that are probably not what was meant', () => {
  it('get a hint in Yahtzee as they are typed', async () => {
    const element = await mount('yahtzee-game');
    expect(await type(element, 'players', '4')).to.match(/^That is one player, called 4\./);
    expect(await type(element, 'players', 'Sam, Al,  sam')).to.match(/^Two players are called Sam\./);
    expect(await type(element, 'players', 'Sam, Al')).to.equal('');
  });

  it('get a hint in Sixes and Sevens', async () => {
    const element = await mount('sixes-sevens', { opponent: 'human', 'player-one': 'Sam' });
    expect(await type(element, 'playerTwo', 'SAM ')).to.match(/^Two players are called Sam\./);
    expect(await type(element, 'playerTwo', 'Sami')).to.equal('');
  });
});
