import fc from 'fast-check';
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { SIXES } from '../../src/games/sixes/definition.js';
import { countWin, TALLY, winsOf } from '../../src/games/sixes/wins.js';
import { reconcile } from '../../src/features/storage/stored-game.js';
import { BEST_SCORES } from '../../src/games/yahtzee/best-scores.js';

const stored = (play, more) => ({
  play: { phase: 'choosing', opened: 5, step: 7, ...play },
  tally: TALLY.empty,
  settings: {},
  settingsAt: 0,
  writtenAt: 20,
  emptyAt: 10,
  ...more,
});

test('of two crossed plays, the later opening stands, then a win, then the one further on, then the last write', () => {
  for (const [ahead, behind] of [
    [{ opened: 6, step: 6 }, { phase: 'won' }],
    [{ phase: 'won' }, { step: 9 }],
    [{ step: 8 }, {}],
  ].map((pair) => pair.map((play) => stored(play)))) {
    assert.equal(reconcile(SIXES, ahead, behind).play, ahead.play);
    assert.equal(reconcile(SIXES, behind, ahead), ahead);
  }
  const last = stored({ phase: 'rolling' });
  assert.equal(reconcile(SIXES, stored(), last), last);
});

test('a setting and a move that cross are both kept', () => {
  const [moved, chosen] = [stored({ step: 8 }), stored({}, { settings: { pace: {} }, settingsAt: 1 })];
  for (const pair of [
    [moved, chosen],
    [chosen, moved],
  ])
    assert.deepEqual(reconcile(SIXES, ...pair), { ...chosen, play: moved.play });
});

test('nothing is put back into a record that was begun after the key was emptied', () => {
  const won = stored({ phase: 'won' });
  const [afresh, unaware] = [21, 19].map((emptyAt) => stored({}, { emptyAt }));
  assert.equal(reconcile(SIXES, won, afresh), afresh);
  assert.equal(reconcile(SIXES, won, unaware).play, won.play);
});

const withWins = (tally, name, seats) => ({
  ...tally,
  human: seats.reduce((wins, seat, at) => countWin(wins, name + at, seat), tally.human),
});

test('merged wins are the same in either order, and lower on neither side', () => {
  const seats = (maxLength) => fc.array(fc.constantFrom(0, 1), { maxLength, size: 'max' });
  fc.assert(
    fc.property(seats(130), seats(3), seats(20), (shared, few, more) => {
      const base = withWins(TALLY.empty, 'shared', shared);
      const [one, other] = [withWins(base, 'one', few), withWins(base, 'other', more)];
      const merged = TALLY.merge(one, other);
      assert.deepEqual(merged, TALLY.merge(other, one));
      assert.deepEqual(merged, TALLY.merge(merged, one));
      const all = [...shared, ...few, ...more];
      assert.deepEqual(winsOf(merged.human), [all.filter((seat) => !seat).length, all.filter(Boolean).length]);
    }),
    { seed: 67, numRuns: 40 },
  );
});

test('what either side has cleared stays cleared', () => {
  const scores = { since: 0, scores: [{ id: 'a', rules: 'house', name: null, score: 9, coached: false, at: 1 }] };
  for (const [rules, tally] of [
    [TALLY, withWins(TALLY.empty, 'a', [0, 1])],
    [BEST_SCORES, scores],
  ]) {
    const cleared = rules.clear(tally);
    assert.deepEqual([rules.merge(tally, cleared), rules.merge(cleared, tally)], [cleared, cleared]);
  }
});
