import { expect } from 'chai';
import { ROWS } from '../../src/games/yahtzee/scoring.js';
import { YAHTZEE_SCENES as scenes } from '../../stories/scenes.js';
import {
  activate,
  changeSetting,
  click,
  find,
  findAll,
  heard,
  mount,
  mountScene,
  openPanel,
  part,
  phaseOf,
  press,
  rollAndWait,
  solved,
  speech,
  stage,
  supply,
  textOf,
  until,
} from '../support/page.js';

const TAG = 'yahtzee-game';
const cell = (element, row, column = 0) => find(element, `[data-row=${row}][data-column="${column}"]`);
const openCell = (element) => find(element, '[part~=cell][aria-disabled=false]');

describe('playing Yahtzee', () => {
  it('holds dice by click and by key, and throws only the others, left to right', async () => {
    const element = await mount(TAG);
    supply(element, 1, 2, 3, 4, 6, 5, 6, 1, 2, 2, 2);
    expect(element.toggleHold(0)).to.equal(false);
    await rollAndWait(element);
    const dice = findAll(element, 'game-die');
    await click(dice[1]);
    await press('4');
    expect([element.game.held, dice.map((die) => die.held)]).to.eql(
      Array(2).fill([false, true, false, true, false]),
    );
    await rollAndWait(element);
    expect(element.game).to.deep.include({ dice: [5, 2, 6, 4, 1], rollsLeft: 1 });
    await rollAndWait(element);
    expect([element.roll(), element.toggleHold(0), element.game.rollsLeft]).to.eql([false, false, 0]);
  });

  it('refuses a roll with all five held, and any cell or die that does not exist', async () => {
    const element = await mount(TAG);
    await rollAndWait(element);
    const refused = [
      element.toggleHold(5),
      element.toggleHold('1'),
      element.score('pair'),
      element.score('ones', 1),
      element.score('constructor'),
    ];
    [0, 1, 2, 3, 4].forEach((die) => element.toggleHold(die));
    expect([...refused, element.roll(), element.undo()]).not.to.include(true);
  });

  it('previews each open row, and shows progress toward the upper bonus', async () => {
    const element = await mount(TAG, { rules: 'house' });
    supply(element, 3, 4, 5, 6, 6);
    await rollAndWait(element);
    expect(findAll(element, '[part~=cell]').map(textOf).join(' ')).to.equal('0 0 3 4 5 12 0 0 0 35 0 0 24');
    await activate(cell(element, 'sixes'));
    expect(heard(element, 'score')[0]).to.include({ player: 0, row: 'sixes', column: 0, points: 12 });
    expect(element.game).to.deep.include({
      phase: 'choosing',
      dice: null,
      rollsLeft: 3,
      cards: [[{ sixes: 12 }]],
      totals: [12],
    });
    expect(textOf(find(element, '.sum td'))).to.equal('12/63');
    expect(speech(element)).to.eql([
      'You rolled 3, 4, 5, 6, and 6. 2 rolls left. Hold dice and roll again, or pick a row.',
      'You scored 12 points in Sixes. You: 12. Your turn.',
    ]);
  });

  it('says why the joker forbids a row', async () => {
    const element = await mountScene(TAG, scenes.joker);
    expect(textOf(cell(element, 'chance').closest('tr'))).to.equal('Chance Joker: use Fours');
    expect([element.score('chance'), element.score('fours'), element.game.totals]).to.eql([false, true, [170]]);
    await element.updateComplete;
    expect(textOf(part(element, 'last-turn'))).to.equal('You scored 20 points in Fours. Bonus: 100 points.');
  });

  it('undoes a row until the next roll', async () => {
    const element = await mount(TAG, { players: 'Red, Blue' });
    await rollAndWait(element);
    element.toggleHold(3);
    const before = element.game;
    element.score('chance');
    expect([element.game.active, element.undo(), element.game, element.undo()]).to.eql([1, true, before, false]);
    element.score('chance');
    await rollAndWait(element);
    expect(element.undo()).to.equal(false);
  });

  it('speaks each hold and an undo, and tells the page of them only by game-change', async () => {
    const element = await mount(TAG);
    const sent = [];
    element.dispatchEvent = ({ type }) => sent.push(type);
    supply(element, 6, 1, 4, 4, 2);
    await rollAndWait(element);
    sent.length = 0;
    for (const die of [0, 0, 3, 2]) element.toggleHold(die);
    element.score('fours');
    element.undo();
    await element.updateComplete;
    expect(speech(element).slice(1)).to.eql([
      'Keep the 6',
      'Roll all five',
      'Keep the 4',
      'Keep 4 and 4',
      'You scored 8 points in Fours. You: 8. Your turn.',
      'Undone. You rolled 6, 1, 4, 4, and 2. 2 rolls left. Hold dice and roll again, or pick a row.',
    ]);
    expect(sent.filter((type) => type !== 'game-change')).to.eql(['game-score']);
  });

  it('has the computer show its holds and its row first, and allows an undo only before its first throw', async () => {
    const element = await mount(TAG, { opponent: 'ai' });
    supply(element, 1, 1, 2, 2, 4, 6, 6, 6, 6, 1, 6);
    await rollAndWait(element);
    element.pace = 'step';
    element.score('ones');
    await element.updateComplete;
    expect([textOf(part(element, 'status')), element.undo(), element.game.dice]).to.eql([
      'Computer will roll.',
      true,
      [1, 1, 2, 2, 4],
    ]);
    expect([element.score('ones'), element.score('chance'), element.step()]).to.eql([true, false, true]);
    for (const [expected, held] of [
      ['Computer will keep 6, 6, 6, and 6 and roll.', 4],
      ['Computer will score 50 points in Yahtzee.', 4],
    ]) {
      await until(() => textOf(part(element, 'status')) === expected);
      expect([
        element.game.held.filter(Boolean).length,
        element.undo(),
        element.score('chance'),
        element.step(),
      ]).to.eql([held, false, false, true]);
    }
    expect([element.game.totals, element.game.active, element.undo()]).to.eql([[2, 50], 0, false]);
  });

  it('plays a whole game against the computer by real clicks and keys, and never loses focus', async () => {
    const element = await mount(TAG, { opponent: 'computer', seed: 'whole' });
    await click(part(element, 'roll'));
    for (let turn = 0; turn < 13; turn++) {
      await until(() => openCell(element));
      await click(openCell(element));
      await until(() => element.game.phase === 'won' || (element.game.phase === 'choosing' && !element.game.dice));
      expect(document.activeElement).to.equal(element);
      if (turn < 12) await press('r');
    }
    expect(heard(element, 'score')).to.have.length(26);
    expect(heard(element, 'won').map(({ winners }) => winners)).to.eql([[1]]);
    expect(element.undo()).to.equal(false);
  });

  it('shares a tie', async () => {
    const element = await mountScene(TAG, { ...scenes.won, dice: [1, 2, 3, 4, 5] });
    expect([element.game.winners, textOf(part(element, 'status'))]).to.eql([[0, 1], 'Red and Blue share the win!']);
  });

  it('multiplies the columns of triple, and says that its advice is an estimate', async () => {
    const element = await mount(TAG, { rules: 'Triple', coach: 'on' });
    supply(element, 2, 3, 4, 5, 6);
    await rollAndWait(element);
    await until(() => part(element, 'best'));
    expect(textOf(part(element, 'coach'))).to.match(/^Best: Score in Large straight ×3\. Estimated final score/);
    await activate(part(element, 'best'));
    expect(element.game).to.deep.include({ cards: [[{}, {}, { largeStraight: 40 }]], totals: [120] });
  });

  it('shows the best hold and the expected score', async () => {
    const element = await mount(TAG, { rules: 'house', coach: 'on' });
    supply(element, 6, 1, 6, 2, 6);
    expect([await rollAndWait(element), !!part(element, 'progress')]).to.eql([true, false]);
    await until(() => textOf(part(element, 'coach')));
    expect(textOf(part(element, 'coach'))).to.include('Best: Keep 6, 6, and 6.');
    expect(findAll(element, '.mark').map((mark) => mark.childElementCount)).to.eql([1, 0, 1, 0, 1]);
    element.newGame();
    await element.updateComplete;
    expect(textOf(part(element, 'coach'))).to.equal('Expected final score: 250.8.');
  });

  it('with coach="after", gives its verdict once the player has chosen', async () => {
    const element = await mount(TAG, { coach: 'after' });
    supply(element, 6, 6, 6, 6, 6);
    await rollAndWait(element);
    await until(() => /\d/.test(textOf(part(element, 'coach'))));
    expect(part(element, 'best')).to.equal(null);
    element.score('ones');
    await until(() =>
      /^You scored 0 points in Ones\. Scoring in Yahtzee was worth \d+\.\d more points/.test(
        textOf(part(element, 'coach')),
      ),
    );
  });

  it('with coach="after", still shows on a phone what the computer scored', async () => {
    stage.style.width = '344px';
    const element = await mount(TAG, { coach: 'after', opponent: 'computer', difficulty: 'easy' });
    await rollAndWait(element);
    element.score('chance');
    await until(() => element.game.active === 0 && /^You scored/.test(textOf(part(element, 'coach'))));
    expect(textOf(part(element, 'last-turn'))).to.match(/^Computer scored \d+ points? in /);
    expect(part(element, 'last-turn').offsetHeight).to.be.above(10);
  });

  it('keeps each number of the review on one line with its words', async () => {
    const element = await mountScene(TAG, scenes.won);
    await openPanel(element, 'review');
    await until(() => find(element, '.mistakes'));
    const [line] = findAll(element, '.panel h3 + p');
    line.style.width = '1px';
    const words = new Range();
    const text = findAll(element, '.panel h3 + p, .panel h3 + p *')
      .flatMap((node) => [...node.childNodes])
      .find(({ data }) => /\d+ of \d+/.test(data));
    const { index, 0: figure } = /\d+ of \d+/.exec(text.data);
    words.setStart(text, index);
    words.setEnd(text, index + figure.length);
    expect(words.getClientRects()).to.have.length(1);
  });

  it('coaches the game’s last turn for the win, and faults standing on a losing hand', async () => {
    const element = await mount(TAG, { players: 'Ann, Bo', coach: 'on' });
    for (const row of ROWS.filter((name) => name !== 'chance').flatMap((name) => [name, name])) {
      supply(element, 1, 2, 3, 5, 6);
      await rollAndWait(element);
      element.score(row);
    }
    supply(element, 6, 6, 6, 4, 4, 1, 1, 1, 1, 2, 4, 4, 4, 4, 5);
    await rollAndWait(element);
    element.score('chance');
    await rollAndWait(element);
    await rollAndWait(element);
    await solved(element);
    expect(textOf(part(element, 'coach'))).to.match(/^Best: Keep the 5\. Playing for the win: [\d.]+% chance\.$/);
    element.coach = 'after';
    element.score('chance');
    await element.updateComplete;
    await openPanel(element, 'review');
    await until(() => find(element, '.panel li'));
    expect(textOf(findAll(element, '.panel-body > ol').at(-1).firstElementChild)).to.match(
      /Bo scored 21 .*Better: Keep the 5, .* in place of 0%/,
    );
  });

  it('names a wait for the solver in words', async () => {
    const element = await mount(TAG, { rules: 'triple' });
    await rollAndWait(element);
    element.score('chance');
    element.coach = 'on';
    await element.updateComplete;
    expect(textOf(part(element, 'progress').labels[0])).to.equal('Working out the best moves');
  });

  it('reviews the costliest choices first, and keeps best scores by rule set with coached games marked', async () => {
    const stored = { 'storage-key': 'scores' };
    const element = await mountScene(TAG, { ...scenes.won, attributes: { coach: 'after' } }, stored);
    await openPanel(element, 'review');
    await until(() => find(element, '.panel li'));
    const costs = findAll(element, 'li .advice').map((line) => Number(textOf(line).match(/worth ([\d.]+)/)[1]));
    expect(costs)
      .to.have.length(8)
      .and.eql([...costs].sort((a, b) => b - a));
    const later = await mount(TAG, stored);
    await openPanel(later, 'rules');
    expect(textOf(part(later, 'best-scores'))).to.match(
      new RegExp(`^You \\(coached\\) New best score! ?${element.game.totals[0]}$`),
    );
    later.rules = 'house';
    later.newGame();
    await phaseOf(later, 'ready');
    expect(part(later, 'best-scores')).to.equal(null);
  });

  it('says in words, not by colour alone, that the settings have too many names', async () => {
    const element = await mount(TAG, { players: 'Red' });
    await changeSetting(element, 'players', 'a,b,c,d,e,f,g');
    expect([textOf(find(element, '#players-error')), element.game.names]).to.eql([
      'That is more than six names. Remove some.',
      ['Red'],
    ]);
  });

  it('reads a list of names as people type it, and shows any player’s card', async () => {
    const element = await mount(TAG, { players: ' A,B， C、D ,, E، F, ', opponent: 'computer' });
    element.players = 'A,B,C,D,E,F,G';
    expect(element.game.names).to.eql([...'ABCDEF', 'Computer']);
    await element.updateComplete;
    expect(heard(element, 'error')[0].message).to.include('1 to 6 names');
    await activate(findAll(element, '[part~=player]')[4]);
    expect(textOf(find(element, 'th.shown'))).to.equal('E');
  });
});
