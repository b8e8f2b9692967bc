import { expect } from 'chai';
import { inSlices } from '../../src/core/slices.js';
import { simulate } from '../../src/games/sixes/engine.js';
import {
  arrow,
  enter,
  expectToFit,
  gamesIn,
  mountLab,
  pressAndWait,
  pressNamed,
  reveal,
  run,
  tableOf,
  type,
  winsIn,
} from '../support/lab.js';
import {
  activate,
  click,
  create,
  find,
  findAll,
  heard,
  mount,
  part,
  press,
  sleep,
  stage,
  supply,
  textOf,
  until,
  warnings,
} from '../support/page.js';

describe('<sixes-sevens-lab>', () => {
  it('adds up runs, even quick ones, and plays the games that simulate() does', async () => {
    const lab = await mountLab();
    await click(part(lab, 'run'));
    for (const button of findAll(lab, '[part=run]').slice(1, 3)) button.click();
    await until(() => gamesIn(lab) === 111);
    const { wins } = await simulate(20, 10, { games: 111, seed: 'a' });
    expect(winsIn(lab)).to.eql(wins);
    expect((await tableOf(lab)).at(-1).slice(0, 3)).to.eql([111, ...wins].map(String));
  });

  it('keeps the exact chance back until it is asked for, and again for the next question', async () => {
    const lab = await mountLab();
    await run(lab, 100);
    await tableOf(lab);
    expect(textOf(part(lab, 'frame'))).not.to.include('52.95');
    await reveal(lab);
    expect(textOf(part(lab, 'exact'))).to.match(/52\.95%.*55\.46%.*50\.44%.*100 games.*43 to 63 wins/);
    expect(lab.shadowRoot.activeElement).to.equal(part(lab, 'exact'));
    await enter(lab, 'strategy1', 'hard');
    expect([lab.strategyTwo, textOf(part(lab, 'exact')), gamesIn(lab)]).to.eql([
      'hard',
      'Show the exact chance',
      0,
    ]);
    lab.strategyTwo = 'Hold at 10';
    await sleep();
    expect([gamesIn(lab), find(lab, '#strategy1').value, find(lab, '#count1').value]).to.eql([100, 'passAt', '10']);
  });

  it('reads numbers as people type them, and runs nothing while one is bad', async () => {
    const lab = await mountLab({ goal: '201', 'strategy-one': 'best' });
    expect([lab.goal, lab.strategyOne, warnings.length]).to.eql([50, 'pass at 20', 2]);
    await enter(lab, 'goal', ' ٣٠ ');
    await enter(lab, 'count0', 'lots');
    await run(lab, 10);
    expect([lab.goal, gamesIn(lab), lab.shadowRoot.activeElement.value]).to.eql([30, 0, 'lots']);
    expect(textOf(find(lab, '#count0-mistake'))).to.include('a whole number from 1 to 1,000');
    await arrow(lab, 'ArrowUp');
    await run(lab, 10);
    expect([lab.strategyOne, gamesIn(lab)]).to.eql(['pass at 21', 10]);
  });

  it("takes a page's function, keeps it in the menu, and says why it cannot use one", async () => {
    const own = ({ running }) => (running >= 20 ? 'pass' : 'roll');
    const lab = await mountLab({}, { strategyOne: own });
    await enter(lab, 'strategy0', 'easy');
    await enter(lab, 'strategy0', 'own');
    await reveal(lab);
    expect(textOf(part(lab, 'exact'))).to.include('52.95%');
    let asked = 0;
    lab.strategyOne = () => (asked++ % 2 ? 'roll' : 'pass');
    await sleep();
    await reveal(lab);
    expect(textOf(part(lab, 'notice'))).to.include('chooses at random');
    lab.strategyOne = () => '<b>maybe</b>';
    await sleep();
    await run(lab, 1);
    expect([textOf(part(lab, 'notice')).includes('got "<b>maybe</b>"'), gamesIn(lab)]).to.eql([true, 0]);
  });

  it('stops long work when asked, and when it leaves the page', async () => {
    let asked = 0;
    const lab = await mountLab({ goal: '200', 'strategy-two': '200' }, { strategyOne: () => (asked++, 'roll') });
    for (const stop of [() => find(lab, '[part=progress] button').click(), () => lab.remove()]) {
      asked = 0;
      findAll(lab, '[part=run]').at(-1).click();
      await until(() => asked > 0);
      stop();
      const before = asked;
      // All sliced work takes turns, so any that went on would have had some by now.
      for (let turn = 0; turn < 5; turn++) await inSlices([].values());
      expect([asked, part(lab, 'progress')]).to.eql([before, null]);
    }
  });

  it('marks the best pass-at-N, and tries it as strategy A', async () => {
    const lab = await mountLab({ 'strategy-two': 'hard' });
    await pressAndWait(lab, '#limits');
    expect(textOf(find(lab, '.plot .label'))).to.equal('Best N: 16');
    const rows = await tableOf(lab);
    expect([rows.length, rows[16], rows[20]]).to.eql([51, ['16', '47.60%'], ['20', '46.59%']]);
    await activate(find(lab, '.after button'));
    expect([lab.strategyOne, find(lab, '[aria-selected=true]').id]).to.eql(['pass at 16', 'games']);
  });

  it('pins a position by click, field or key, and keeps it while a goal is typed', async () => {
    const lab = await mountLab();
    const position = () => findAll(lab, '.scores input').map(({ value }) => Number(value));
    find(lab, '#games').focus();
    for (const key of ['ArrowLeft', 'ArrowLeft']) await arrow(lab, key);
    await until(() => part(lab, 'legend'));
    await click(part(lab, 'map'));
    for (const score of position()) expect(score).to.be.within(21, 28);
    await enter(lab, 'ownScore', '23');
    await enter(lab, 'opponentScore', '25');
    part(lab, 'map').focus();
    await arrow(lab, 'ArrowUp');
    for (const typed of ['', '6']) await enter(lab, 'goal', typed);
    await until(() => part(lab, 'legend'));
    expect([position(), findAll(lab, '[part=legend] li').map(textOf)]).to.eql([[5, 5], ['Never']]);
    await enter(lab, 'ownScore', '40');
    await enter(lab, 'goal', '60');
    await until(() => textOf(part(lab, 'advice')).includes('At 23 to 26,'));
    expect(position()).to.eql([23, 26]);
  });

  it('opens a real game against a strategy, and comes back to its results', async () => {
    const lab = await mountLab({ goal: '30', 'strategy-two': '2 rolls' });
    await run(lab, 10);
    await activate(find(lab, '#play1'));
    expect([part(lab, 'game').strategy, part(lab, 'game').game.goal]).to.eql(['2 rolls', 30]);
    await press('Enter');
    expect([gamesIn(lab), lab.shadowRoot.activeElement.id]).to.eql([10, 'play1']);
  });

  it('fits 320 px in every language, and scrolls inside a box that it fills', async () => {
    stage.style.width = '304px';
    const lab = await mountLab({ 'strategy-one': '3 rolls', goal: '30' });
    const frame = part(lab, 'frame');
    await run(lab, 10);
    await reveal(lab);
    for (const tab of ['#games', '#limits', '#map']) {
      await pressAndWait(lab, tab);
      await tableOf(lab);
      await expectToFit(lab, tab);
    }
    stage.style.height = '400px';
    lab.fit = 'fill';
    await sleep();
    frame.scrollTop = 50;
    const [arrowBox, frameBox] = [find(lab, '.more'), frame].map((node) => node.getBoundingClientRect());
    expect(arrowBox.bottom, 'the sign of more below').to.be.closeTo(frameBox.bottom, 2);
    expect([lab.offsetHeight, frame.offsetHeight, frame.scrollTop]).to.eql([400, 400, 50]);
  });
});

describe('what the lab says and keeps', () => {
  const copied = async (lab) => {
    await activate(part(lab, 'copy'));
    return find(lab, '.figures textarea').value;
  };

  it('says who is better, by how much, and whose each chance is', async () => {
    for (const [one, two, said] of [
      [20, 10, 'A is better: 52.95% to 47.05%, about 59 more wins in 1,000 games.'],
      ['medium', 'hard', 'B is slightly better: 50.41% to 49.59%, about 8 more wins in 1,000 games.'],
      ['1 roll', 'hard', 'B is much better: 71.05% to 28.95%, about 421 more wins in 1,000 games.'],
      ['roll', 50, 'A and B are equally good: each wins half of the games.'],
    ]) {
      const lab = await mountLab({ 'strategy-one': one, 'strategy-two': two });
      await reveal(lab);
      expect(textOf(find(lab, '.verdict'))).to.equal(said);
    }
    expect(textOf(part(stage.firstChild, 'exact'))).to.include(
      'A wins 55.46% of the games that A starts, and 50.44% of those that B starts.',
    );
  });

  it('calls a strategy by the name that the game then gives it', async () => {
    for (const strategy of ['hard', '18 when behind; 14']) {
      const lab = await mountLab({ goal: 12, 'strategy-one': strategy });
      const inLab = textOf(find(lab, '#strategy0').selectedOptions[0]);
      await activate(part(lab, 'play'));
      expect(inLab.split(' ')[0]).to.equal(textOf(part(part(lab, 'game'), 'level')));
    }
  });

  it('finishes a run of 10,000 after a change of tab, a game or another question, but not after Stop', async () => {
    const away = {
      tab: [(lab) => find(lab, '#map').click(), (lab) => find(lab, '#games').click()],
      game: [(lab) => part(lab, 'play').click(), (lab) => find(lab, '#back').click()],
      question: [(lab) => (lab.goal = 11), (lab) => (lab.goal = 12)],
      stop: [(lab) => find(lab, '[part=progress] button').click(), (lab) => (lab.goal = 12)],
    };
    for (const [way, [leave, comeBack]] of Object.entries(away)) {
      const lab = await mountLab({ goal: 12 });
      findAll(lab, '[part=run]').at(-1).click();
      await lab.updateComplete;
      leave(lab);
      await sleep();
      comeBack(lab);
      await sleep();
      await until(() => !part(lab, 'progress'));
      await run(lab, 1);
      expect(gamesIn(lab), way).to.equal(way === 'stop' ? 1 : 10_001);
    }
  });

  it('does not work Best N out again when only A changes', async () => {
    let asked = 0;
    const lab = await mountLab({ goal: 12 }, { strategyTwo: () => (asked++, 'pass') });
    await pressAndWait(lab, '#limits');
    const before = asked;
    await pressNamed(lab, 'Try it as strategy A');
    await pressAndWait(lab, '#limits');
    expect([asked, !!find(lab, '.plot')]).to.eql([before, true]);
  });

  it('remembers the N of each choice in a menu', async () => {
    const lab = await mountLab({ 'strategy-one': 17 });
    await enter(lab, 'strategy0', 'rolls');
    await enter(lab, 'count0', '5');
    const seen = [];
    for (const kind of ['hard', 'passAt', 'rolls']) {
      await enter(lab, 'strategy0', kind);
      seen.push(lab.strategyOne);
    }
    expect(seen).to.eql(['hard', 'pass at 17', '5 rolls']);
  });

  it('does not act on the first digits of a refused entry, or export while there is one', async () => {
    const lab = await mountLab({ goal: 30 });
    await type(lab, 'count1', '1500');
    expect(lab.strategyTwo).to.equal('pass at 10');
    await pressAndWait(lab, '#map');
    await type(lab, 'ownScore', '45');
    expect(textOf(part(lab, 'advice'))).to.include('At 0 to 0');
    await type(lab, 'ownScore', '4');
    await type(lab, 'goal', '250');
    await until(() => part(lab, 'legend'));
    expect([lab.goal, textOf(find(lab, '#goal-mistake'))]).to.eql([
      30,
      'Goal: enter a whole number from 1 to 200. It is still 30.',
    ]);
    expect([await copied(lab), lab.shadowRoot.activeElement.id]).to.eql(['', 'goal']);

    await type(lab, 'goal', '20');
    find(lab, '#goal').dispatchEvent(new Event('change'));
    await type(lab, 'goal', '250');
    expect(lab.goal).to.equal(20);
  });

  it('takes the width that it needs in a flex row, a table cell and a dialog, and shows what follows its tag', async () => {
    const tag = '<sixes-sevens-lab></sixes-sevens-lab>';
    stage.innerHTML = `<div style="display: flex">${tag}</div><table><tr><td>${tag}</table><dialog open>${tag}</dialog>
      <div style="display: flex; width: 300px">${tag}</div><sixes-sevens-lab /><p>After</p>`;
    await sleep();
    const widths = [...stage.querySelectorAll('sixes-sevens-lab')].map((lab) => lab.offsetWidth);
    for (const width of widths.slice(0, 3)) expect(width).to.be.above(700);
    expect([widths[3], stage.querySelector('p').offsetHeight > 0]).to.eql([300, true]);
  });
});

describe('a strategy with conditions', () => {
  const readBack = (lab) => textOf(find(lab, '#means0'));

  it('is built from menus, read back as a sentence, and played by the game', async () => {
    const lab = await mountLab({ 'strategy-two': 'hard' });
    await enter(lab, 'strategy0', 'clauses');
    await pressNamed(lab, 'Add a condition');
    await enter(lab, 'custom0-1-when', 'opponent');
    await enter(lab, 'custom0-1-when-count', '32');
    await enter(lab, 'custom0-1-do', 'roll');
    await pressNamed(lab, 'Move clause 2 up');
    expect([lab.strategyOne, lab.shadowRoot.activeElement.id, readBack(lab)]).to.eql([
      'roll when opponent 32; pass at 18 when behind; pass at 14',
      'custom0-0-when',
      'If my opponent has at least 32, keep rolling. Otherwise, if I am behind, pass at 18. Otherwise, pass at 14.',
    ]);
    await reveal(lab);
    expect(textOf(find(lab, '.headline b'))).to.equal('49.00%');
    Object.assign(lab, { rules: 'pig', lang: 'de' });
    await until(() => readBack(lab).startsWith('Wenn der Gegner mind. 32 hat'));
    expect(readBack(lab)).to.match(/Sonst halte ich bei 14\.$/);
    await activate(part(lab, 'play'));
    expect(part(lab, 'game').strategy).to.equal(lab.strategyOne);
  });

  it('keeps its menus with one clause, takes no more than eight, and fits 320 px', async () => {
    stage.style.width = '304px';
    const lab = await mountLab({ 'strategy-one': '9 when own 5; 3 rolls' });
    await pressNamed(lab, 'Remove clause 1');
    for (let clause = 0; clause < 9; clause++) await pressNamed(lab, 'Add a condition');
    expect(lab.strategyOne).to.match(/^(3 rolls when [^;]+; ){7}3 rolls$/);
    await expectToFit(lab, 'eight clauses');
  });

  it('is pasted as text, and a faulty text is named and runs nothing', async () => {
    const lab = await mountLab();
    await enter(lab, 'strategy0', 'clauses');
    await pressNamed(lab, 'Copy or paste');
    expect(find(lab, '#custom0').value).to.equal('pass at 18 when behind; pass at 14');
    await type(lab, 'custom0', '9 when ahead; 12 when losing; 14');
    await run(lab, 1);
    expect([lab.strategyOne, gamesIn(lab)]).to.eql(['pass at 18 when behind; pass at 14', 0]);
    expect(textOf(find(lab, '#custom0-mistake'))).to.match(/^Clause 2, “12 when losing”, .* Example: pass at 18/);
    await enter(lab, 'custom0', '"Hold at 9 if ahead;\n2 rolls"');
    await pressNamed(lab, 'Back to the menus');
    expect(
      findAll(lab, '.clauses :is(select, input)')
        .map(({ value }) => value)
        .join(),
    ).to.equal('ahead,passAt,9,rolls,2');

    await pressNamed(lab, 'Copy or paste');
    await enter(lab, 'custom0', 'hard');
    await pressNamed(lab, 'Back to the menus');
    expect(find(lab, '#strategy0').value).to.equal('hard');
    await enter(lab, 'strategy0', 'clauses');
    expect(lab.strategyOne).to.equal('pass at 9 when ahead; 2 rolls');
  });

  it("steers the game's computer, and a faulty one is named in the game's warning", async () => {
    for (const [startAt, banked] of [
      ['20 0', 12],
      ['0 0', 12],
      ['0 20', 24],
    ]) {
      const game = await mount('sixes-sevens', {
        strategy: '1 roll when ahead; 3 rolls',
        'start-at': startAt,
        starter: 'one',
      });
      supply(game, 6, 2, ...Array(6).fill(2));
      game.roll();
      await until(() => heard(game, 'pass').length);
      expect(game.game.scores[1], startAt).to.equal(banked);
    }
    stage.append(create('sixes-sevens', { strategy: 'pass at 18 when losing; 14' }));
    await sleep();
    expect(warnings.join()).to.match(/"pass at 18 when behind; pass at 14".*Clause 1, "pass at 18 when losing"/);
  });
});
