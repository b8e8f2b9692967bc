// Each sentence on the screen is true, and says whose number it gives.
import { expect } from 'chai';
import { playScene, SIXES_SCENES, YAHTZEE_SCENES } from '../../stories/scenes.js';
import { fixture } from '../support/charts.js';
import {
  activate,
  buttonNamed,
  changeSetting,
  find,
  findAll,
  GAMES,
  mount,
  mountScene,
  openPanel,
  part,
  phaseOf,
  rollAndWait,
  supply,
  textOf,
  until,
} from '../support/page.js';

const texts = (element, selector) => findAll(element, selector).map(textOf);

async function reviewOf(element) {
  const panel = await openPanel(element, 'review');
  await until(() => /best choices/i.test(textOf(panel)));
  return textOf(panel);
}

describe('the words of Sixes and Sevens', () => {
  const TAG = 'sixes-sevens';

  it('gives each of two people their own figure and list, and the winner’s under the result', async () => {
    const names = { opponent: 'human', 'player-one': 'Red', 'player-two': 'Blue' };
    const element = await mount(TAG, { ...names, 'start-at': '23 36 2' });
    element.pass();
    await phaseOf(element, 'choosing');
    supply(element, 4, 4, 5, 5);
    await rollAndWait(element);
    await rollAndWait(element);
    expect(await reviewOf(element)).to.match(
      /Red’s choices ?Best choices: 0 of 1\. ?Red had banked 23.*Blue’s choices ?Best choices: 1 of 1\. ?No mistakes\./,
    );
    expect(textOf(part(element, 'last-turn'))).to.equal('Congratulations! Blue’s best choices: 1 of 1.');
  });

  it('says whose figure stands under the computer’s win', async () => {
    const element = await mount(TAG, { 'start-at': '23 46 2' });
    element.rollDie = () => 4;
    element.pass();
    await until(() => /best choices/i.test(textOf(part(element, 'last-turn'))));
    expect(textOf(part(element, 'last-turn'))).to.equal('Better luck next time. Your best choices: 0 of 1.');
  });

  it('shows no mistake that is too close to show, although review() has it', async () => {
    // Rolling is better here by 0.0008 of a percentage point.
    const element = await mount(TAG, { 'start-at': '3 28 19', coach: 'after', strategy: 'pass at 99' });
    element.rollDie = () => 5;
    element.pass();
    await phaseOf(element, 'won');
    expect(await reviewOf(element))
      .to.include('1 of 1.')
      .and.include('No mistakes.');
    expect([find(element, '.slip'), (await element.review()).mistakes.length]).to.eql([null, 1]);
    expect(textOf(part(element, 'coach'))).to.include('Good choice.');
  });

  it('does not round a chance to 100%', async () => {
    const element = await mount(TAG, { 'start-at': '0 0 198', goal: 200, rules: 'pig', coach: '' });
    await until(() => part(element, 'coach'));
    expect(texts(element, '[part=coach]').at(-1)).to.match(/^99\.\d+% to win$/);
  });

  it('says that its chances assume perfect play, and only with the coach', async () => {
    const says = async (coach) =>
      textOf(part(await mount(TAG, { difficulty: 'easy', coach }), 'frame')).includes('both sides play perfectly');
    expect([await says('on'), await says('after'), await says('off')]).to.eql([true, true, false]);
  });

  it('heads and explains the table of luck', async () => {
    const element = await mountScene(TAG, SIXES_SCENES.won);
    await reviewOf(element);
    const sentence = find(element, '.ledger').previousElementSibling;
    expect(textOf(sentence.previousElementSibling)).to.equal('Luck or skill?');
    expect(textOf(sentence)).to.include(`Your chance to win began at ${textOf(find(element, '.ledger td'))}.`);
  });

  it('uses the board’s words in the rules', async () => {
    expect(textOf(await openPanel(await mount(TAG), 'rules')))
      .to.include('points at risk')
      .and.not.include('running');
  });

  it('keeps a typed name with the friend or the computer, and lets the attribute name either', async () => {
    const element = await mount(TAG, { opponent: 'human', 'storage-key': 'k' });
    const nameAgainst = async (opponent) => (
      await changeSetting(element, 'opponent', opponent),
      element.game.names[1]
    );
    await changeSetting(element, 'playerTwo', 'Blue');
    expect([await nameAgainst('computer'), find(element, '#playerTwo').value]).to.eql(['Computer', '']);
    expect((await mount(TAG, { opponent: 'human', 'storage-key': 'k' })).game.names[1]).to.equal('Computer');
    await changeSetting(element, 'playerTwo', 'Robot');
    const copy = await mount(TAG);
    copy.load(element.save());
    expect([copy.game.names[1], await nameAgainst('human'), await nameAgainst('computer')]).to.eql([
      'Robot',
      'Blue',
      'Robot',
    ]);
    element.playerTwo = 'Green';
    expect([await nameAgainst('computer'), await nameAgainst('human')]).to.eql(['Green', 'Green']);
  });

  it('keeps the name that an older release showed for the computer', async () => {
    const { stored } = await fixture('sixes-sevens-v2');
    localStorage.k = JSON.stringify({ ...stored, settings: { playerTwo: { value: 'Robot', over: 'null' } } });
    expect((await mount(TAG, { 'storage-key': 'k', paused: '' })).game.names[1]).to.equal('Robot');
  });

  it('says that Clear wins clears those against either opponent', async () => {
    const element = await mountScene(TAG, SIXES_SCENES.won);
    await openPanel(element, 'settings');
    await activate(buttonNamed(element, 'Clear wins'));
    expect(textOf(part(element, 'panel'))).to.include('both against the computer and against a friend');
  });
});

describe('the words of Yahtzee', () => {
  const TAG = 'yahtzee-game';
  const SOLO = { ...YAHTZEE_SCENES.won, attributes: {} };
  const POOR = { ...SOLO, dice: [1, 1, 2, 2, 4] };

  it('gives each player their own figure and list', async () => {
    const element = await mountScene(TAG, YAHTZEE_SCENES.won);
    await reviewOf(element);
    const { mistakes } = await element.review();
    const headings = findAll(element, 'h3').slice(0, 2);
    expect(headings.map(textOf)).to.eql(['Red’s choices', 'Blue’s choices']);
    headings.forEach(({ nextElementSibling: figure }, seat) => {
      const best = 13 - mistakes.filter(({ player }) => player === seat).length;
      expect(textOf(figure)).to.equal(`Best choices: ${best} of 13.`);
      expect(textOf(figure.nextElementSibling)).not.to.include(['Blue', 'Red'][seat]);
    });
  });

  it('shows no mistake that is too close to show', async () => {
    const element = await mount(TAG, { coach: 'after' });
    // Keeping the 3 and the 4 is 0.0048 points short of the best.
    supply(element, 1, 1, 3, 4, 6, 2, 2, 2);
    await rollAndWait(element);
    for (const die of [2, 3]) element.toggleHold(die);
    await rollAndWait(element);
    await until(() => textOf(part(element, 'coach')).includes('You kept'));
    expect(textOf(part(element, 'coach'))).to.include('Good choice.');
  });

  it('calls no score the best that stands below another, coached or not', async () => {
    const element = await mountScene(TAG, SOLO);
    expect(texts(element, 'mark')).to.eql(['Your best score yet!']);
    element.newGame();
    element.coach = 'after';
    await playScene(element, POOR);
    expect([element.game.coached, ...texts(element, 'mark')]).to.eql([true]);
  });

  it('credits all who tie for a record', async () => {
    const element = await mountScene(TAG, POOR, { players: 'Red, Blue' });
    await openPanel(element, 'rules');
    expect(texts(element, 'mark')).to.eql([
      'New best score for Red and Blue!',
      'New best score!',
      'New best score!',
    ]);
  });

  it('does not congratulate someone who played alone and chose badly', async () => {
    const element = await mountScene(TAG, POOR);
    await reviewOf(element);
    expect(textOf(find(element, '.lead'))).to.equal('Best choices: 0 of 13.');
  });

  it('brings back one’s own card at a hold or a roll', async () => {
    const element = await mount(TAG, { players: 'Red, Blue', pace: 'slow', rules: 'triple' });
    const shown = () => textOf(find(element, '[aria-pressed=true] [part=name]'));
    await rollAndWait(element);
    for (const move of [() => element.toggleHold(0), () => element.roll()]) {
      await activate(findAll(element, '[part~=player]')[1]);
      expect(shown()).to.equal('Blue');
      move();
      await element.updateComplete;
      expect(shown()).to.equal('Red');
    }
  });
});

for (const { tag, scenes } of GAMES) {
  describe(`the result that <${tag}> shares`, () => {
    it('names the computer’s level, and says whether the coach was on', async () => {
      const lines = [];
      for (const coach of ['off', 'after']) {
        const scene = {
          ...scenes.won,
          attributes: { starter: 'one', opponent: 'computer', difficulty: 'easy', coach },
        };
        const element = await mountScene(tag, scene);
        await reviewOf(element);
        lines.push(textOf(find(element, '.result')));
      }
      expect(lines[0]).to.match(
        /, no coach\)\. (I|Computer) won\. Me: \d+\. Best choices: \d+ of \d+\. Computer \(Easy\): \d+\.$/,
      );
      expect(lines[1]).to.include(', with the coach).');
    });
  });
}
