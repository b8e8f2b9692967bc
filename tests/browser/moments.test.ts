import { expect } from 'chai';
import { afterFrame } from '../../src/ui/pacing.js';
import { SIXES_SCENES, YAHTZEE_SCENES } from '../../stories/scenes.js';
import {
  activate,
  buttonNamed,
  changeSetting,
  click,
  find,
  findAll,
  GAMES,
  mount,
  mountScene,
  openPanel,
  part,
  phaseOf,
  rollAndWait,
  sleep,
  speech,
  stage,
  supply,
  textOf,
  until,
} from '../support/page.js';

const texts = (element, selector) => findAll(element, selector).map(textOf);
const words = (element, name) => part(element, name) && textOf(part(element, name));
const frames = async () => {
  for (let count = 0; count < 2; count++) await new Promise(requestAnimationFrame);
};
const playing = (element) =>
  element.shadowRoot
    .getAnimations()
    .filter(({ playState }) => playState === 'running')
    .map(({ animationName, transitionProperty }) => animationName ?? transitionProperty);

describe('the table of Sixes and Sevens', () => {
  const TAG = 'sixes-sevens';

  it('rolls when it is tapped, and lays the turn’s rolls in a trail beside the points at risk', async () => {
    const element = await mount(TAG, { starter: 'one', opponent: 'human' });
    supply(element, 1, 2, 4, 5);
    await click(part(element, 'tray'));
    await phaseOf(element, 'choosing');
    await rollAndWait(element);
    const trail = () => findAll(element, '.trail path').map((face) => face.getAttribute('d').match(/M/g).length);
    expect([trail(), textOf(find(element, '.running'))]).to.eql([[1, 2, 4, 5], '12 at risk']);
    element.pass();
    await phaseOf(element, 'choosing');
    expect(trail()).to.eql([]);
  });

  it('sends banked points from the table to the score, and drains lost ones', async () => {
    const element = await mountScene(TAG, SIXES_SCENES.passing);
    const points = find(element, '.active .arriving');
    await until(() => points.style.length);
    const start = points.getBoundingClientRect().y + parseFloat(points.style.getPropertyValue('--from-y'));
    const { top, bottom } = find(element, '.running').getBoundingClientRect();
    expect(points.dataset.points).to.equal('+19');
    expect(start).to.be.within(top, bottom);
    expect(find(await mountScene(TAG, SIXES_SCENES.six), '.draining').dataset.points).to.equal('−10');
  });

  it('sends them from the same place in a game that the page scales or zooms', async () => {
    const journeys = [];
    for (const style of ['', 'transform: scale(0.5)', 'zoom: 1.5']) {
      stage.style.cssText = `width: 400px; ${style}`;
      const element = await mountScene(TAG, SIXES_SCENES.passing);
      const points = find(element, '.arriving');
      await until(() => points.style.length);
      journeys.push(['--from-x', '--from-y'].map((name) => parseFloat(points.style.getPropertyValue(name))));
      element.remove();
    }
    for (const journey of journeys) journey.forEach((way, axis) => expect(way).to.be.closeTo(journeys[0][axis], 4));
  });

  it('marks a seven, celebrates a win, and does not celebrate a loss', async () => {
    const lost = { phase: 'won', attributes: { 'start-at': '0 45 3' }, dice: [5], move: (game) => game.pass() };
    const seen = [];
    for (const scene of [SIXES_SCENES.six, SIXES_SCENES.seven, SIXES_SCENES.won, lost]) {
      const element = await mountScene(TAG, scene);
      seen.push([words(element, 'banner'), !!part(element, 'confetti')]);
    }
    expect(seen).to.eql([
      [null, false],
      ['seven!', false],
      ['You win!', true],
      ['Computer wins!', false],
    ]);
  });

  it('does not promise the coach’s comment once the game is over', async () => {
    const element = await mount(TAG, { goal: 4, starter: 'one', coach: 'after' });
    expect(words(element, 'coach')).to.include('will comment');
    supply(element, 2, 2);
    await rollAndWait(element);
    expect([element.game.phase, words(element, 'coach')]).to.eql(['won', null]);
  });

  it('shows which seat is the computer, and a player’s own six after the computer has played', async () => {
    stage.style.width = '360px';
    const element = await mount(TAG, { 'start-at': '5 5 9', 'player-two': 'Robin', difficulty: 'easy' });
    supply(element, 6, 2, 1, 2, 4, 5);
    await rollAndWait(element);
    expect(texts(element, '.recent li')).to.eql(['Six: lost 9', 'Banked 12']);
    expect(find(element, '.recent li').offsetHeight).to.be.above(0);
    expect(textOf(find(element, '.player:has([aria-label=Computer]) .about'))).to.equal('Easy · 0 wins');
  });
});

describe('the table and card of Yahtzee', () => {
  const TAG = 'yahtzee-game';

  it('keeps a person’s card in view, with its new score, until the next dice are thrown', async () => {
    const element = await mount(TAG, { players: 'Red, Blue, Green', rules: 'triple' });
    supply(element, 2, 3, 4, 5, 6, 1, 1, 1, 1, 2);
    await rollAndWait(element);
    element.score('largeStraight', 2);
    await sleep();
    expect([...texts(element, '.owner, .latest'), words(element, 'last-turn')]).to.eql([
      'Red’s card',
      '40',
      'Red scored 120 points in Large straight ×3.',
    ]);
    await rollAndWait(element);
    expect(texts(element, '.owner, .latest')).to.eql(['Blue’s card']);
  });

  it('says why Roll is off when all five dice are held', async () => {
    const element = await mount(TAG);
    await rollAndWait(element);
    for (const die of [0, 1, 2, 3, 4]) element.toggleHold(die);
    await sleep();
    const reason = 'All five are held. Release one, or pick a row.';
    expect([words(element, 'status'), speech(element).at(-1)]).to.eql([reason, reason]);
  });

  it('gives a Yahtzee and the upper bonus their moments', async () => {
    const element = await mount(TAG, { rules: 'house' });
    const banners = [];
    for (const [row, ...dice] of [
      ['sixes', 6, 6, 6, 6, 6],
      ['fives', 5, 5, 5, 5, 1],
      ['fours', 4, 4, 4, 4, 1],
    ]) {
      supply(element, ...dice);
      await rollAndWait(element);
      banners.push(words(element, 'banner'));
      element.score(row);
      await sleep();
      banners.push(words(element, 'banner'));
    }
    expect(banners).to.eql(['Yahtzee!', null, null, null, null, 'Bonus +35!']);
    expect(speech(element)[0]).to.include('Yahtzee!');
  });

  it('does not celebrate five alike again after Undo, but does the next five', async () => {
    const element = await mount(TAG);
    element.rollDie = () => 4;
    await rollAndWait(element);
    const banners = [words(element, 'banner')];
    element.score('chance');
    await element.updateComplete;
    element.undo();
    await element.updateComplete;
    banners.push(words(element, 'banner'));
    await rollAndWait(element);
    expect([...banners, words(element, 'banner')]).to.eql(['Yahtzee!', null, 'Yahtzee!']);
  });

  it('announces and marks a new best score, and only that', async () => {
    const stored = { 'storage-key': 'best' };
    const solo = { ...YAHTZEE_SCENES.won, attributes: {} };
    const first = await mountScene(TAG, solo, stored);
    expect(speech(first).at(-1)).to.include('Your best score yet!');
    expect(texts(first, '.words mark')).to.eql(['Your best score yet!']);
    await openPanel(first, 'rules');
    expect(texts(first, '[part=best-scores] mark')).to.eql(['New best score!']);
    first.newGame();
    first.remove();
    const worse = await mountScene(TAG, { ...solo, dice: [1, 1, 2, 2, 4] }, stored);
    await openPanel(worse, 'rules');
    expect(texts(worse, 'mark')).to.eql([]);
  });
});

for (const { tag, scenes, solo, setting } of GAMES) {
  describe(`a throw in <${tag}>`, () => {
    it('holds its words back while the dice settle, but not at the instant pace', async () => {
      const held = [];
      for (const pace of ['fast', 'instant']) {
        const element = await mount(tag, { ...solo, pace });
        element.roll();
        await new Promise((landed) => element.addEventListener('game-roll', landed));
        held.push(getComputedStyle(find(element, '.words')).opacity);
      }
      expect(held).to.eql(['0', '1']);
    });

    it('shows no new figure until the last die has settled', async () => {
      const element = await mount(tag, { ...solo, pace: 'normal' });
      const isSeen = (node) =>
        node.checkVisibility({ opacityProperty: true }) && getComputedStyle(node).color !== 'rgba(0, 0, 0, 0)';
      const figures = () => findAll(element, '[part~=cell], [part=running], .points > span, [part~=pass] > span');
      const moves = (die) => find(die, '.stage').matches('.tumbling, .landing');
      element.rollDie = () => 2;
      element.roll();
      await new Promise((landed) => element.addEventListener('game-roll', landed));
      const early = [];
      do {
        early.push(...figures().filter(isSeen).map(textOf));
        await new Promise(requestAnimationFrame);
      } while (findAll(element, 'game-die').some(moves));
      expect(early).to.eql([]);
      expect(figures().length).to.be.above(2);
      await until(() => figures().every(isSeen));
    });

    it('keeps the dice on a phone’s table', async () => {
      stage.style.width = '344px';
      const element = await mountScene(tag, scenes.rolling, { pace: 'normal' });
      const dice = findAll(element, 'game-die');
      await until(() => dice.every((die) => die.getAnimations().some(({ animationName }) => animationName)));
      const animations = [element, ...dice].flatMap(({ shadowRoot }) => shadowRoot.getAnimations());
      const tray = part(element, 'tray').getBoundingClientRect();
      for (let ms = 0; ms < 650; ms += 25) {
        for (const animation of animations) animation.currentTime = ms;
        for (const side of dice.flatMap((die) => findAll(die, '.cube svg'))) {
          const { top, right, bottom, left } = side.getBoundingClientRect();
          const beyond = Math.max(tray.top - top, right - tray.right, bottom - tray.bottom, tray.left - left);
          // A side's rounded corner is a little inside its box.
          expect(beyond, `at ${ms} ms`).to.be.below(3);
        }
      }
    });
  });

  describe(`a win in <${tag}>`, () => {
    it('is not played again when a parent is hidden and shown, or the game is moved', async () => {
      const element = await mountScene(tag, scenes.won);
      await until(() => findAll(element, '.arriving').every(({ style }) => style.length));
      await frames();
      expect(findAll(element, '.banner, .confetti svg').length).to.be.above(1);
      stage.style.display = 'none';
      await frames();
      stage.style.display = '';
      await frames();
      expect(playing(element)).to.eql([]);
      stage.append(element);
      await frames();
      expect(playing(element)).to.eql([]);
    });

    it('is not played late when it came out of sight, and the game is then shown and moved', async () => {
      stage.style.display = 'none';
      const element = await mountScene(tag, scenes.won);
      await afterFrame(element);
      await frames();
      stage.style.display = '';
      await frames();
      stage.append(element);
      await afterFrame(element);
      await frames();
      expect(playing(element)).to.eql([]);
    });
  });

  describe(`the panels of <${tag}>`, () => {
    it('says that a change waits for the next game without scrolling', async () => {
      stage.style.cssText = 'width: 300px; height: 300px';
      const element = await mountScene(tag, scenes.choosing, { fit: 'fill' });
      await changeSetting(element, setting[0], setting[2]);
      const note = find(element, '.pending p');
      expect(textOf(note)).to.include('next game');
      expect(note.getBoundingClientRect().bottom).to.be.below(element.getBoundingClientRect().bottom);
    });

    it('returns from a question to the settings that asked it', async () => {
      const element = await mountScene(tag, scenes.won);
      await openPanel(element, 'settings');
      await activate(find(element, '.panel-body button'));
      await activate(buttonNamed(element, 'Cancel'));
      expect(textOf(find(element, 'h2'))).to.equal('Settings');
      await activate(part(element, 'close'));
      expect(part(element, 'panel')).to.equal(null);
    });

    it('lets players turn sound on', async () => {
      const element = await mount(tag);
      await changeSetting(element, 'sound', 'on');
      expect([part(element, 'mute').getAttribute('aria-pressed'), element.sound]).to.eql(['false', false]);
    });

    it('congratulates a winner before it lists at most three choices for each person', async () => {
      const element = await mountScene(tag, scenes.won);
      await openPanel(element, 'review');
      await until(() => find(element, '.mistakes'));
      expect(textOf(find(element, '.panel-body > :first-child'))).to.match(/^Congratulations!/);
      for (const list of findAll(element, '.panel-body > .mistakes'))
        expect(list.children.length).to.be.within(1, 3);
    });
  });
}

describe('a winning throw', () => {
  it('leaves the old score, wins and Roll standing until the dice have settled, and no points fly', async () => {
    const element = await mount('sixes-sevens', { 'start-at': '43 0', pace: 'slow' });
    element.rollDie = () => 5;
    element.roll();
    await new Promise((landed) => element.addEventListener('game-won', landed));
    const standIns = () =>
      findAll(element, '.active [part=score], .active [part=wins], .action:first-child span').map(
        (node) => getComputedStyle(node, '::before').content !== 'none' && node.dataset.was,
      );
    expect([standIns(), getComputedStyle(find(element, '.arriving')).opacity]).to.eql([
      ['0 wins', '43', 'Roll'],
      '0',
    ]);
    await until(() => !standIns().some(Boolean));
  });
});
