import { expect } from 'chai';
import { solve } from '../../src/games/sixes/engine.js';
import { SIXES_SCENES as scenes } from '../../stories/scenes.js';
import {
  activate,
  buttonNamed,
  changeSetting,
  click,
  create,
  find,
  findAll,
  heard,
  holdTime,
  holdTimers,
  mount,
  mountScene,
  openPanel,
  part,
  phaseOf,
  press,
  rollAndWait,
  sleep,
  solved,
  speech,
  stage,
  supply,
  textOf,
  until,
} from '../support/page.js';

const TAG = 'sixes-sevens';
const friends = { opponent: 'human', starter: 'one' };
const withoutGame = (event) => Object.fromEntries(Object.entries(event).filter(([key]) => key !== 'game'));
const notices = (element) => element.heard.filter(({ type }) => type !== 'game-change').map(withoutGame);

describe('playing Sixes and Sevens', () => {
  it('replays the game on the rules page', async () => {
    const page = await (await fetch('/docs/rules.md')).text();
    const rows = page
      .split('\n')
      .filter((line) => /^\| *\d+ /.test(line))
      .map((line) =>
        line
          .split('|')
          .slice(2, 7)
          .map((cell) => cell.trim()),
      );
    const element = await mount(TAG, {
      ...friends,
      goal: page.match(/goal of (\d+)/)[1],
      'player-one': 'Red',
      'player-two': 'Blue',
    });
    for (const [name, move, ...numbers] of rows) {
      expect(element.game.names[element.game.active]).to.equal(name);
      supply(element, ...(move.match(/\d/g) ?? []).map(Number));
      expect(move === 'passes' ? element.pass() : element.roll()).to.equal(true);
      await phaseOf(element, 'choosing', 'won');
      expect([element.game.running, ...element.game.scores]).to.eql(numbers.map(Number));
    }
    expect(notices(element).map(({ type, kind }) => kind ?? type)).to.include.members([
      'game-pass',
      'six',
      'seven',
      'game-won',
    ]);
  });

  it('waits in ready, saying who starts, until the main button', async () => {
    const letTimePass = holdTimers();
    const element = await mount(TAG, { starter: 'two', difficulty: 'easy', seed: 'a' });
    await letTimePass();
    expect([element.game.phase, textOf(part(element, 'status')), speech(element), element.heard]).to.eql([
      'ready',
      'Computer starts.',
      [],
      [],
    ]);
    expect([element.pass(), element.roll(), element.game.phase, element.roll()]).to.eql([
      false,
      true,
      'aiThinking',
      false,
    ]);
  });

  it('draws the starter once a game', async () => {
    const element = await mount(TAG, { seed: 'starters' });
    const starters = Array.from({ length: 20 }, (_, game) => {
      element.newGame();
      const { active } = element.game;
      element.goal = 60 + game;
      expect(element.game.active).to.equal(active);
      return active;
    });
    expect(starters).to.include(0).and.include(1);
  });

  it('sends the events of a game in order, each with the game of its step', async () => {
    const element = await mount(TAG, { ...friends, goal: 12 });
    supply(element, 2, 5, 6, 3, 1, 2, 1, 6, 5, 5, 1, 1);
    for (const move of ['roll', 'pass', 'roll', 'roll', 'roll', 'roll', 'roll']) {
      element[move]();
      await phaseOf(element, 'choosing', 'won');
    }
    const rolled = (player, ...dice) => ({ type: 'game-roll', player, dice });
    expect(notices(element)).to.eql([
      { type: 'game-start' },
      rolled(0, 2, 5),
      { type: 'game-pass', player: 0, banked: 7 },
      rolled(1, 6, 3),
      { type: 'game-bust', player: 1, kind: 'six', lost: 0 },
      rolled(0, 1, 2),
      rolled(0, 1, 6),
      { type: 'game-bust', player: 0, kind: 'seven', lost: 10 },
      rolled(1, 5, 5),
      rolled(1, 1, 1),
      { type: 'game-won', winner: 1 },
    ]);
    expect(heard(element, 'bust')[1].game).to.deep.include({
      phase: 'busted',
      active: 0,
      scores: [0, 0],
      running: 0,
      dice: [1, 6],
    });
    expect(heard(element, 'pass')[0].game).to.deep.include({ phase: 'passing', active: 0, scores: [7, 0] });
    expect(element.heard.at(-1)).to.eql({ type: 'game-change', game: element.game });
    expect(element.game).to.deep.include({ scores: [0, 12], wins: [0, 1], winner: 1, dice: [1, 1] });
    expect(speech(element)).to.eql([
      'Player 1 rolled 2 and 5. Running score: 7. Roll again, or pass?',
      'Player 1 banks 7 points. Player 1: 7. Player 2: 0. Player 2 to play.',
      'Player 2 rolled 6 and 3. A six ends the turn. Player 1: 7. Player 2: 0. Player 1 to play.',
      'Player 1 rolled 1 and 2. Running score: 3. Roll again, or pass?',
      'Player 1 rolled 1 and 6. Six and one! Player 1 is back to 0. Player 1: 0. Player 2: 0. Player 2 to play.',
      'Player 2 rolled 5 and 5. Running score: 10. Roll again, or pass?',
      'Player 2 rolled 1 and 1. Player 2 wins! Player 1: 0. Player 2: 12.',
    ]);
  });

  it('gives nothing away while the dice tumble', async () => {
    const element = await mountScene(TAG, { ...scenes.rolling, dice: [6, 1] });
    expect(element.game).to.deep.include({ dice: null, scores: [23, 26], running: 10 });
    expect(findAll(element, 'game-die').map((die) => die.value)).to.eql([null, null]);
    expect([textOf(part(element, 'running')), speech(element), element.roll(), element.pass()]).to.eql([
      '10',
      [],
      false,
      false,
    ]);
  });

  it('plays a whole game against the computer by real clicks', async () => {
    const element = await mount(TAG, { goal: 30, seed: 'clicks' });
    while (element.game.phase !== 'won') {
      await click(part(element, element.game.running > 9 ? 'pass' : 'roll'));
      await phaseOf(element, 'choosing', 'won');
    }
    const { wins } = element.game;
    expect(wins[0] + wins[1]).to.equal(1);
    holdTime()(650);
    await click(part(element, 'new-game'));
    expect(element.game).to.deep.include({ phase: 'ready', scores: [0, 0], wins });
  });

  it('plays a whole game between two people by real keys, and never loses focus', async () => {
    const element = await mount(TAG, { ...friends, goal: 30, seed: 'keys' });
    const button = part(element, 'roll');
    button.focus();
    for (let turn = 0; element.game.phase !== 'won'; turn++) {
      await press(element.game.running > 9 ? 'p' : ['Enter', ' ', 'r'][turn % 3]);
      await phaseOf(element, 'choosing', 'won');
      expect(element.shadowRoot.activeElement).to.equal(button);
    }
    expect(heard(element, 'pass')).not.to.have.length(0);
    await press('Tab');
    await press('Enter');
    expect([element.game.phase, element.shadowRoot.activeElement]).to.eql(['ready', part(element, 'roll')]);
  });

  it('finds the R key on a keyboard with no Latin letters', async () => {
    const element = await mount(TAG, friends);
    part(element, 'roll').dispatchEvent(new KeyboardEvent('keydown', { key: 'ق', code: 'KeyR', bubbles: true }));
    expect(element.game.phase).to.equal('rolling');
  });

  it('never skips the result in a run of presses, on either button', async () => {
    for (const name of ['roll', 'pass']) {
      const element = await mount(TAG, { 'start-at': '0 45 5' });
      const button = part(element, name);
      element.rollDie = () => 5;
      const letPass = holdTime();
      for (let presses = 0; presses < 12; presses++) {
        await click(button);
        await phaseOf(element, 'ready', 'choosing', 'won');
        letPass(300);
      }
      expect([element.game.phase, part(element, 'panel'), heard(element, 'won').length]).to.eql(['won', null, 1]);
    }
  });

  it('has the computer say each move before it makes it, and leaves its turn readable', async () => {
    const element = await mount(TAG, { starter: 'two', difficulty: 'easy', pace: 'step' });
    supply(element, 1, 2, 4, 5);
    element.roll();
    for (const expected of [
      'Computer will roll.',
      'Computer rolled 1 and 2. Computer will roll.',
      'Computer rolled 4 and 5. Computer will pass.',
    ]) {
      await phaseOf(element, 'aiThinking');
      expect([textOf(part(element, 'status')), textOf(part(element, 'roll')), element.roll()]).to.eql([
        expected,
        'Continue',
        false,
      ]);
      await activate(part(element, 'roll'));
    }
    await phaseOf(element, 'choosing');
    element.roll();
    await sleep();
    expect(textOf(part(element, 'last-turn'))).to.equal('Last turn: Computer banked 12 (1+2, 4+5).');
  });

  it('recalls a turn that ended on its first roll without saying that it lost 0', async () => {
    const element = await mount(TAG, friends);
    supply(element, 6, 3);
    await rollAndWait(element);
    expect(textOf(part(element, 'last-turn'))).to.equal('Last turn: Player 1 scored nothing (6+3).');
  });

  it('keeps the computer waiting at the step pace, until the pace changes', async () => {
    const element = await mount(TAG, { starter: 'two', pace: 'step', seed: 'a' });
    const letTimePass = holdTimers();
    element.roll();
    await letTimePass();
    expect([element.game.phase, heard(element, 'roll')]).to.eql(['aiThinking', []]);
    element.pace = 'instant';
    await phaseOf(element, 'choosing', 'won');
  });

  it('keeps wins across games, apart for each opponent, and clears them on request', async () => {
    const element = await mount(TAG, { goal: 2, starter: 'one' });
    element.rollDie = () => 1;
    const win = async () => {
      element.newGame();
      await rollAndWait(element);
      return element.game.wins[0];
    };
    expect([await win(), await win()]).to.eql([1, 2]);
    element.resetWins();
    expect([element.game.wins[0], await win()]).to.eql([0, 1]);
    element.opponent = 'human';
    expect([element.game.wins[0], element.game.opponent, await win(), element.game.opponent]).to.eql([
      1,
      'computer',
      1,
      'human',
    ]);
    element.opponent = 'computer';
    expect(await win()).to.equal(2);
  });

  it('checks start-at and goal together, in either order', async () => {
    const element = await mount(TAG);
    element.startAt = '60 10';
    element.goal = 100;
    expect(element.game).to.deep.include({ phase: 'choosing', scores: [60, 10], running: 0, active: 0 });
    element.startAt = '60 10 40';
    await sleep();
    expect(element.game.running).to.equal(0);
    expect(heard(element, 'error').map(({ message }) => message)).to.eql([
      'start-at="60 10 40" is ignored. It takes: a position not yet won, with both totals below the goal of 100.',
    ]);
  });

  it('applies a name at once, and refuses a bad goal in the settings with a reason', async () => {
    const element = await mountScene(TAG, scenes.choosing);
    await changeSetting(element, 'goal', '5000');
    await changeSetting(element, 'playerOne', ' Red ');
    expect(element.game).to.deep.include({ names: ['Red', 'Computer'], goal: 50 });
    expect(textOf(find(element, '#goal-error'))).to.equal('Enter a whole number from 1 to 1,000.');
    const other = await mount(TAG);
    other.load(element.save());
    expect(other.game.names).to.eql(['Red', 'Computer']);
  });

  it('asks before it clears the wins', async () => {
    const element = await mountScene(TAG, scenes.won);
    await openPanel(element, 'settings');
    await activate(buttonNamed(element, 'Clear wins'));
    expect(element.game.wins).to.include(1);
    await activate(buttonNamed(element, 'Clear wins'));
    expect(element.game.wins).to.eql([0, 0]);
  });
});

describe('the perfect opponent and the coach', () => {
  it('always takes the better move on hard', async () => {
    const strategy = await solve(60);
    const element = stage.appendChild(create(TAG, { goal: 60, seed: 'hard', pace: 'instant' }));
    const choices = [];
    let before = element.game;
    element.addEventListener('game-change', ({ detail: { game } }) => {
      if (before.phase === 'aiThinking' && before.running) {
        const { roll, pass } = strategy.evaluate({
          own: before.scores[1],
          opponent: before.scores[0],
          running: before.running,
        });
        choices.push([game.phase, pass > roll ? 'passing' : 'rolling']);
      }
      before = game;
      if (game.phase === 'won' && choices.length < 40) element.newGame();
      else if (!(game.running && element.pass())) element.roll();
    });
    element.roll();
    await until(() => element.game.phase === 'won');
    expect(choices.map(([taken]) => taken))
      .to.eql(choices.map(([, best]) => best))
      .and.include('passing');
  });

  it('shows both chances, marks the better, and marks the game as coached', async () => {
    const element = await mount(TAG, { 'start-at': '2 29 32', coach: '' });
    await until(() => part(element, 'coach'));
    const hints = findAll(element, '[part=coach]');
    expect(hints.map(textOf)).to.eql(['49% to win', '50% to win']);
    expect(hints.map((hint) => !!hint.querySelector('[aria-label="Best move"]'))).to.eql([false, true]);
    element.pass();
    element.coach = 'off';
    expect(element.game.coached).to.equal(true);
    element.newGame();
    expect(element.game.coached).to.equal(false);
  });

  it('speaks its advice after a roll, and not when there is no choice', async () => {
    const element = await mount(TAG, { 'start-at': '23 26 3', coach: '', opponent: 'human' });
    await until(() => part(element, 'coach'));
    supply(element, 3, 4);
    await rollAndWait(element);
    element.pass();
    await element.updateComplete;
    expect(speech(element)).to.eql([
      'Player 1 rolled 3 and 4. Running score: 10. Roll again, or pass? Best move: Roll. Chance to win: Roll 58%, Pass 54%.',
      'Player 1 banks 10 points. Player 1: 33. Player 2: 26. Player 2 to play.',
    ]);
  });

  it('with coach="after", says nothing until the player has chosen', async () => {
    const element = await mount(TAG, { 'start-at': '23 26 10', coach: 'after', opponent: 'human' });
    await solved(element);
    expect(textOf(part(element, 'frame'))).not.to.include('%');
    element.pass();
    await sleep();
    expect(textOf(part(element, 'coach'))).to.equal(
      'Player 1 passed with 10 at risk. Roll was better. Chance to win was: Roll 58%, Pass 54%.',
    );
  });

  it('above goal 200, plays as medium with no coach, and says so', async () => {
    const element = await mount(TAG, { goal: 201, coach: 'on', starter: 'two' });
    element.rollDie = () => 4;
    await rollAndWait(element);
    expect([element.game.scores[1], element.game.coached, part(element, 'coach')]).to.eql([16, false, null]);
    expect(textOf(part(element, 'notice'))).to.include('Hard plays as Medium');
  });

  it('solves only when needed, with a progress bar', async () => {
    const element = await mount(TAG, { goal: 199, starter: 'one', pace: 'slow' });
    expect(part(element, 'progress')).to.equal(null);
    element.roll();
    await element.updateComplete;
    expect(part(element, 'progress').localName).to.equal('progress');
    await solved(element);
  });

  it('reviews a game within the widget’s height, with figures that add up', async () => {
    const element = await mount(TAG, { 'start-at': '23 26 10', difficulty: 'easy' });
    supply(element, 6, 1, 5, 5, 4, 4);
    element.pass();
    await phaseOf(element, 'choosing');
    await rollAndWait(element);
    await rollAndWait(element);
    const height = element.offsetHeight;
    await openPanel(element, 'review');
    await until(() => part(element, 'chart'));
    const [opening, luck, mine, theirs, result] = findAll(element, '.ledger td').map((cell) =>
      parseFloat(textOf(cell).replace('−', '-')),
    );
    expect(textOf(find(element, 'h2'))).to.equal('You win!');
    expect([opening, mine, theirs, result]).to.eql([58.4, -4.7, 0, 100]);
    expect(opening + luck + mine).to.be.closeTo(100, 1e-9);
    expect(findAll(element, '.mistakes li').map(textOf)).to.eql([
      'You had banked 23, and Computer 26. You passed with 10 at risk. Rolling would have raised the chance to win from 54% to 58%.',
    ]);
    expect(part(element, 'chart').getAttribute('aria-label')).to.include('began at 58%');
    expect(textOf(part(element, 'panel'))).to.match(
      /You ?2 ?0 \(0\.5\) ?0 \(0\.1\).*Computer ?1 ?0 \(0\.3\) ?1 \(0\.1\).*cannot see or steer/,
    );
    expect(element.offsetHeight).to.equal(height);
  });
});
