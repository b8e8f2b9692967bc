import { expect } from 'chai';
import { createActor } from 'xstate';
import * as sixes from '../../src/games/sixes/machine.js';
import * as yahtzee from '../../src/games/yahtzee/machine.js';
import { ROWS } from '../../src/games/yahtzee/scoring.js';
import {
  GAMES,
  heard,
  holdTimers,
  mount,
  mountScene,
  part,
  phaseOf,
  rollAndWait,
  sleep,
  speech,
  stage,
  supply,
  textOf,
  until,
  warnings,
} from '../support/page.js';

const TAG = 'sixes-sevens';

/** A game in which the computer starts, and every die is a two. */
async function against(strategy, attributes = {}) {
  const element = await mount(TAG, { starter: 'two', ...attributes });
  return Object.assign(element, { strategy, rollDie: () => 2 });
}

/** A strategy that answers when the test says so. */
function slow() {
  const asked = [];
  return [() => new Promise((answer) => asked.push(answer)), asked];
}

const banked = async (element) => (await rollAndWait(element)) && element.game.scores[1];

describe('a page’s own opponent', () => {
  for (const [meaning, points, spellings] of [
    ['pass at 20', 20, ['Pass at 20', ' hold  at 20 ', 'BANK AT ２０', '“stop at 20”', 'pass-at-20', '20', 20]],
    ['3 rolls', 12, ['3 rolls', '3rolls', '٣ Rolls']],
    ['1 roll', 4, ['1 roll']],
    ['easy', 8, ['Easy']],
  ]) {
    it(`plays ${meaning}, however it is typed`, async () => {
      for (const text of spellings) {
        const element = await against(text);
        expect([element.strategy, await banked(element), warnings], `${text}`).to.eql([meaning, points, []]);
      }
    });
  }

  it('keeps the last good strategy, and names what it takes', async () => {
    const element = await against('3 rolls');
    for (const text of ['pass at', 'pass at -5', '0 rolls', 'clever', {}]) element.strategy = text;
    expect([element.strategy, warnings.length]).to.eql(['3 rolls', 5]);
    expect(warnings[0]).to.include('"pass at 20" or "3 rolls"');
  });

  it('says on the board how the computer plays, and leaves difficulty and the record alone', async () => {
    const element = await against(null);
    const record = element.save();
    const said = new Set();
    for (const strategy of [null, 'easy', 'pass at 20', '3 rolls', () => 'roll']) {
      element.strategy = strategy;
      expect([element.game.difficulty, element.save()]).to.eql(['hard', record]);
      await element.updateComplete;
      said.add(textOf(part(element, 'level')));
    }
    expect([...said]).to.eql(['Hard', 'Easy', 'Passes at 20', '3 rolls a turn', 'Custom']);
  });

  it('asks a function once for each decision, after the roll’s event, and never with nothing to bank', async () => {
    const turns = [];
    const element = await against((turn) => {
      turns.push({ ...turn, heard: heard(element, 'roll').length });
      return element.game.running < 8 ? 'roll' : 'pass';
    });
    expect(await banked(element)).to.equal(8);
    expect(turns).to.eql(
      [1, 2].map((rolls) => ({ own: 0, opponent: 0, running: 4 * rolls, rolls, goal: 50, heard: rolls })),
    );
  });

  it('makes the move that it announced, whatever changes meanwhile', async () => {
    let calls = 0;
    const element = await against(() => (calls++ ? 'roll' : 'pass'), { pace: 'step' });
    element.roll();
    element.step();
    await until(() => textOf(part(element, 'status')).endsWith('will pass.'));
    Object.assign(element, { coach: 'on', strategy: 'pass at 40', pace: 'slow' });
    stage.append(element);
    await phaseOf(element, 'passing', 'rolling');
    expect([element.game.scores, calls]).to.eql([[0, 4], 1]);
    expect(speech(element).filter((line) => line.includes('will pass'))).to.have.length(1);
  });

  it('refuses people’s moves while it decides, and holds its answer while paused', async () => {
    const [strategy, asked] = slow();
    const element = await against(strategy);
    element.roll();
    await until(() => asked.length);
    expect([element.roll(), element.pass(), element.step()]).to.eql([false, false, false]);
    expect(textOf(part(element, 'status'))).to.include('is thinking');
    element.paused = true;
    const letTimePass = holdTimers();
    asked[0]('pass');
    await letTimePass();
    expect(element.game.phase).to.equal('aiThinking');
    element.paused = false;
    await phaseOf(element, 'choosing');
  });

  it('drops an answer that comes after a new or a loaded game', async () => {
    for (const replace of [(element) => element.newGame(), (element, record) => element.load(record)]) {
      const [strategy, asked] = slow();
      const element = await against(strategy);
      const record = element.save();
      element.roll();
      await until(() => asked.length);
      replace(element, record);
      element.roll();
      await until(() => asked.length === 2);
      const letTimePass = holdTimers();
      asked[0]('pass');
      await letTimePass();
      expect(element.game).to.include({ phase: 'aiThinking', running: 4 });
    }
  });

  for (const [fault, strategy] of [
    ['threw Error: Mine', () => Promise.reject(new Error('Mine'))],
    ['threw SyntaxError', () => JSON.parse('{')],
    ['gave hold, not "roll" or "pass"', () => 'hold'],
  ]) {
    it(`lets medium move when the function ${fault}`, async () => {
      const element = await against(strategy);
      expect(await banked(element)).to.equal(16);
      expect(heard(element, 'error').map(({ code }) => code)).to.eql(Array(4).fill('attribute'));
      expect(heard(element, 'error')[0].message).to.include(`strategy ${fault}`);
    });
  }

  it('does nothing when both players are people', async () => {
    const [strategy, asked] = slow();
    const element = await against(strategy, { opponent: 'human' });
    await rollAndWait(element);
    expect([asked, element.pass(), part(element, 'level')]).to.eql([[], true, null]);
  });
});

describe('the statechart in an element', () => {
  for (const { tag, scenes } of GAMES) {
    it(`does not stall <${tag}> when step() is called as soon as the computer’s turn begins`, async () => {
      const element = await mountScene(tag, { ...scenes.aiThinking, when: () => true });
      const taken = [];
      const step = () => element.game.phase === 'aiThinking' && taken.push(element.step());
      element.addEventListener('game-roll', step);
      Object.assign(element, { pace: 'step', paused: false });
      step();
      await phaseOf(element, 'choosing', 'won');
      expect(taken).to.include(true).and.not.include(false);
    });

    it(`makes the options of <${tag}> Lit’s reactive properties`, async () => {
      const element = await mount(tag);
      expect(element.constructor.elementProperties.get('storageKey')).to.include({ attribute: 'storage-key' });
      element.pace = 'FAST';
      expect([element.isUpdatePending, element.pace]).to.eql([true, 'fast']);
    });
  }

  for (const [tag, { gameOf, ...exports }, input, movesFor] of [
    [TAG, sixes, { goal: 40 }, (game) => [{ type: game.running > 9 ? 'PASS' : 'ROLL' }]],
    [
      'yahtzee-game',
      yahtzee,
      { players: 'A, B' },
      (game) => (game.dice ? ROWS.map((row) => ({ type: 'SCORE', row })) : [{ type: 'ROLL' }]),
    ],
  ]) {
    it(`plays the same game as <${tag}> with no element`, async () => {
      const element = await mount(tag, { ...input, seed: 'twin' });
      const actor = createActor(Object.values(exports)[0], {
        input: { ...input, seed: 'twin', pace: 'instant' },
      }).start();
      const emitted = [];
      actor.on('*', (event) => event.type.startsWith('game-') && emitted.push(event));
      while (element.game.phase !== 'won') {
        const move = movesFor(element.game).find((event) => actor.getSnapshot().can(event));
        actor.send(move);
        element[move.type.toLowerCase()](move.row);
        await phaseOf(element, 'choosing', 'won');
        await until(() => !actor.getSnapshot().hasTag('automatic'));
      }
      const { id, names } = element.game;
      expect({ ...gameOf(actor.getSnapshot()), id, names }).to.eql(element.game);
      expect(emitted.map((event) => ({ ...event, game: null }))).to.eql(
        element.heard.filter(({ type }) => type !== 'game-change').map((event) => ({ ...event, game: null })),
      );
    });
  }
});

describe('a puzzle', () => {
  it('offers Try again at any time with retry, even when locked', async () => {
    const element = await mount(TAG, { 'start-at': '23 26 10', locked: '', retry: '', pace: 'step' });
    const opening = { phase: 'choosing', scores: [23, 26], running: 10 };
    for (const move of ['roll', 'pass']) {
      element[move]();
      part(element, 'retry').click();
      expect(part(element, 'panel')).to.equal(null);
      expect(element.game).to.deep.include(opening);
    }
    element.retry = false;
    await sleep();
    expect([part(element, 'retry'), part(element, 'restart')]).to.eql([null, null]);
  });

  it('shows a notice for an impossible start-at, and lets play go on', async () => {
    for (const start of ['45 10 10', 'twenty']) {
      const element = await mount(TAG, { 'start-at': start, coach: 'after', starter: 'one' });
      expect(textOf(part(element, 'notice'))).to.include('not possible');
      element.startAt = '5 5';
      await element.updateComplete;
      expect([element.game.scores, part(element, 'notice')]).to.eql([[5, 5], null]);
      element.startAt = start;
      await element.updateComplete;
      expect(element.roll()).to.equal(true);
    }
  });
});

describe('review()', () => {
  it('gives the people’s mistakes in Sixes and Sevens, costliest first, and null when it cannot', async () => {
    const element = await mount(TAG, { 'start-at': '23 26 10', opponent: 'human' });
    supply(element, 1, 1, 5, 5, 4, 4);
    expect(await element.review()).to.equal(null);
    for (const move of ['pass', 'roll', 'pass', 'roll', 'roll']) {
      element[move]();
      await phaseOf(element, 'choosing', 'won');
    }
    element.remove();
    const { mistakes, ...rest } = await element.review();
    expect([rest, mistakes.map(Object.keys), mistakes.map(({ player }) => player)]).to.eql([
      {},
      Array(2).fill(['player', 'cost']),
      [1, 0],
    ]);
    expect(mistakes[1].cost).to.be.closeTo(0.5838140198 - 0.5369088464, 1e-8);

    const large = await mount(TAG, { goal: 201, 'start-at': '200 0' });
    supply(large, 1, 1);
    await rollAndWait(large);
    expect([large.game.phase, await large.review()]).to.eql(['won', null]);
  });

  it('gives each Yahtzee player’s mistakes in expected points', async () => {
    const { mistakes } = await (await mountScene('yahtzee-game', GAMES[1].scenes.won)).review();
    const costs = mistakes.map(({ cost }) => cost);
    expect(new Set(mistakes.map(({ player }) => player))).to.eql(new Set([0, 1]));
    expect(costs).to.eql([...costs].sort((a, b) => b - a));
    expect([costs[0] > 5, costs.at(-1) > 0]).to.eql([true, true]);
  });
});
