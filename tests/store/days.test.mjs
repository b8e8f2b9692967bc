import assert from 'node:assert/strict';
import { test } from 'node:test';
import { addDays, dateAt, minutesUntil } from '../../src/features/daily/calendar.js';
import { progressOn, streaksOn } from '../../src/features/daily/days.js';

const DONE = { scores: [200] };
const resultsOf = (...days) => new Map(days.map((day) => [addDays('2027-01-01', day), DONE]));

test('a streak ends today or yesterday, across a new year', () => {
  for (const [days, streak, bestStreak] of [
    [[], 0, 0],
    [[0], 1, 1],
    [[-2, -1], 2, 2],
    [[-2, -1, 0], 3, 3],
    [[-6, -5, -4, -3, -2], 0, 5],
    [[-4, -3, -2, 0], 1, 3],
    [[0, 1, 2], 1, 3],
  ]) {
    assert.deepEqual(streaksOn('2027-01-01', resultsOf(...days)), { streak, bestStreak }, `${days}`);
  }
});

test('a game that was begun and dropped uses up its date, and makes no streak', () => {
  const results = resultsOf(1).set('2027-01-01', null);
  const [{ today, nextDate }, { streak }] = [progressOn('2027-01-01', results), streaksOn('2027-01-01', results)];
  assert.deepEqual([today.counts, streak, nextDate], [false, 0, '2027-01-03']);
});

for (const [zone, now, date, hours] of [
  ['America/New_York', '2027-03-14T05:00Z', '2027-03-14', 23],
  ['Europe/Berlin', '2027-10-30T22:00Z', '2027-10-31', 25],
  ['Australia/Lord_Howe', '2027-10-02T13:30Z', '2027-10-03', 23.5],
  // The next midnight is skipped here, and the day begins at one.
  ['America/Santiago', '2027-09-04T04:00Z', '2027-09-04', 24],
  ['Pacific/Kiritimati', '2026-12-31T10:00Z', '2027-01-01', 24],
  ['Pacific/Pago_Pago', '2027-01-01T10:00Z', '2026-12-31', 1],
]) {
  test(`in ${zone}, ${date} has ${hours} hours left at ${now}`, () => {
    process.env.TZ = zone;
    const minutes = minutesUntil(addDays(date, 1), new Date(now));
    const dateAfter = (later) => dateAt(new Date(Date.parse(now) + later * 60_000));
    assert.deepEqual(
      [minutes / 60, dateAfter(0), dateAfter(minutes - 1), dateAfter(minutes)],
      [hours, date, date, addDays(date, 1)],
    );
  });
}
