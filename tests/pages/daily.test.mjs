import assert from 'node:assert/strict';
import { test } from 'node:test';
import { solve } from '../../dist/esm/engine.js';
import { solve as solveYahtzee } from '../../dist/esm/yahtzee-engine.js';
import { HELD_DATE, PLAYER } from '../support/daily.mjs';
import { axeViolations, gameIn, TAGS, untilPhase, usePages } from '../support/pages.mjs';

const { url, open, newPage } = await usePages();

const NOON = '2026-12-26T12:00';
/** Storage is full while `isFull` is set. */
const FILLABLE = `const { setItem } = Storage.prototype;
  Storage.prototype.setItem = function (...entry) { if (window.isFull) throw new Error('Full'); setItem.apply(this, entry); }`;

function openDaily(tag, { attributes = '', now = NOON, before = '', ...options } = {}) {
  return open(
    `<meta charset="utf-8"><script>localStorage.now ??= '${now}'; errors = []; addEventListener('game-error', ({ detail }) => errors.push(detail.code))</script>
    ${HELD_DATE}${PLAYER}<script>${before}</script>
    <script src="/dist/${tag}.js"></script><${tag} id="game" daily pace="instant" goal="30" ${attributes}></${tag}>`,
    options,
  );
}

/** Moves the clock, and gives the last `game.daily` that was sent. Reading `game` would make it catch up. */
const dailyAt = (page, now) =>
  page.evaluate(async (time) => {
    let { daily } = window.game.game;
    addEventListener('game-change', ({ detail }) => (daily = detail.game.daily));
    localStorage.now = time;
    window.tick();
    await new Promise((resolve) => setTimeout(resolve));
    return daily;
  }, now);

const day = (date, counts, streak) => ({ date: `2026-12-${date}`, counts, streak });
const textOf = async (page, part) => (await page.locator(`[part~=${part}]`).innerText()).replace(/\s+/g, ' ');
const begin = (page) => page.evaluate('game.roll()').then(() => untilPhase(page, ['choosing']));
const ready = (page) => page.locator('[part~=share][aria-disabled=false]').waitFor();

for (const tag of TAGS) {
  test(`<${tag} daily> deals everyone the same dice, whatever the page asks, and other dice to another day or series`, async () => {
    const meddling = `opponent="${tag === 'sixes-sevens' ? 'human' : 'computer'}" difficulty="easy" strategy="3" starter="two"
      start-at="9 9" retry deal="in-order" players="Red, Blue" storage-key="k" coach`;
    const dealt = [];
    for (const options of [
      { timezoneId: 'Pacific/Kiritimati' },
      { timezoneId: 'America/Los_Angeles', now: '2026-12-26T23:59', attributes: meddling },
      { now: '2026-12-27T00:00' },
      { attributes: 'seed="club"' },
    ]) {
      const page = await openDaily(tag, options);
      if (options.attributes) await page.evaluate('game.rollDie = () => 1; 0');
      dealt.push(`${await page.evaluate('play()')}`);
      const keys = await page.evaluate('Object.keys(localStorage)');
      assert.deepEqual(
        [keys.filter((key) => !key.startsWith('sixes-sevens.daily.')), (await gameIn(page)).coached],
        [['now'], false],
      );
      await page.close();
    }
    assert.deepEqual([dealt[1], new Set(dealt).size], [dealt[0], 3]);
  });

  test(`<${tag} daily> counts one attempt, and then gives marked practice with the coach, which changes no tally`, async () => {
    const page = await openDaily(tag, { attributes: 'coach' });
    assert.match(await textOf(page, 'title'), /Dec 26/);
    await begin(page);
    const counted = await gameIn(page);
    await page.evaluate('game.newGame()');
    await assert.rejects(page.evaluate('game.load(game.save())'), /a daily game cannot be replaced/);
    await page.reload();
    const other = await openDaily(tag, { context: page.context() });
    assert.deepEqual(
      [await gameIn(page), await gameIn(other), counted.daily],
      [counted, counted, day(26, true, 0)],
    );
    await page.locator('[part=settings]').dispatchEvent('click');
    assert.equal(await page.locator('[part=coach], [part=restart], #coach, #goal, #rules, #opponent').count(), 0);
    await page.locator('[part=close]').dispatchEvent('click');

    await page.evaluate('play()');
    await other.locator('[part=streak]', { hasText: '1 day' }).waitFor();
    const [{ tally, game: record }, { daily }] = [await page.evaluate('game.save()'), await gameIn(page)];
    await page.evaluate('game.newGame()');
    assert.deepEqual([daily, (await gameIn(page)).daily], [day(26, true, 1), day(26, false, 1)]);
    assert.match(await textOf(page, 'title'), /Practice Dec 26/);
    await page.evaluate('play()');
    await page.reload();
    const practice = await page.evaluate('game.save()');
    assert.deepEqual([practice.game.moves[0], practice.tally, practice.coached], [record.moves[0], tally, true]);
    assert.equal((tally.scores ?? tally.computer.recent).length, 1);
  });

  for (const timezoneId of ['Asia/Kolkata', 'America/St_Johns']) {
    test(`<${tag} daily> in ${timezoneId} rolls over by itself, and lets a game cross midnight`, async () => {
      const page = await openDaily(tag, { timezoneId, now: '2026-12-20T23:59' });
      assert.deepEqual(await dailyAt(page, '2026-12-21T00:00'), day(21, true, 0), 'unplayed');
      await page.evaluate('play()');
      assert.deepEqual(await dailyAt(page, '2026-12-22T23:59'), day(22, true, 1), 'finished');
      await begin(page);
      assert.deepEqual(await dailyAt(page, '2026-12-23T00:01'), day(22, true, 0), 'under way');
      await page.evaluate('play()');
      await page.reload();
      assert.deepEqual(await dailyAt(page, '2026-12-23T20:00'), day(22, true, 2), 'its ending');
      assert.match(await textOf(page, 'streak'), /ready now/);
      await page.getByRole('button', { name: 'Today’s game' }).click();
      await page.evaluate('play().then(() => game.newGame())');
      await begin(page);
      assert.deepEqual(await dailyAt(page, '2026-12-24T09:00'), day(23, false, 3), 'practice under way');
      await page.evaluate('game.newGame()');
      await begin(page);
      assert.deepEqual(await dailyAt(page, '2026-12-25T23:59'), day(24, true, 0), 'left for a day');
      assert.deepEqual(await dailyAt(page, '2026-12-26T00:00'), day(26, true, 0), 'left for longer');
      await page.evaluate('play().then(() => game.newGame())');
      assert.deepEqual(await dailyAt(page, '2026-12-24T12:00'), day(24, false, 3), 'set back to the dropped date');
      assert.deepEqual(await dailyAt(page, '2026-12-22T12:00'), day(22, false, 2), 'set back to a finished date');
      assert.deepEqual(await dailyAt(page, '2026-12-25T12:00'), day(25, true, 0));
      await page.evaluate('play()');
      assert.match(await textOf(page, 'streak'), /Your streak 1 day Best streak 3 days Next game in 36 h 0 min/);
      assert.equal(await page.locator('[part=fortnight] .played').count(), 4);
    });
  }

  test(`<${tag} daily> plays with storage blocked, and says once that the streak cannot be kept`, async () => {
    const before = `now = '${NOON}'; Object.defineProperty(window, 'localStorage', { get() { throw new Error('Blocked'); } })`;
    const page = await openDaily(tag, { before });
    assert.equal(await textOf(page, 'last-turn'), 'Your streak cannot be kept in this browser.');
    assert.equal(await page.locator('[role=log] p', { hasText: 'streak' }).count(), 1);
    await page.evaluate('play().then(() => game.newGame())');
    assert.deepEqual([(await gameIn(page)).daily, await page.evaluate('errors')], [day(26, false, 1), ['storage']]);
  });

  test(`<${tag} daily> is back at its counted game, or its ending, once a wrong clock is right again`, async () => {
    const page = await openDaily(tag);
    for (const act of [() => begin(page), () => page.evaluate('play()')]) {
      await act();
      const counted = await gameIn(page);
      for (const wrong of ['2027-03-01T12:00', '2001-01-01T12:00']) {
        await dailyAt(page, wrong);
        await dailyAt(page, NOON);
        assert.deepEqual(await gameIn(page), counted, wrong);
      }
    }
  });

  test(`<${tag} daily> writes a result that met full storage once there is room`, async () => {
    const page = await openDaily(tag, { before: FILLABLE });
    await begin(page);
    await page.evaluate('isFull = true; play()');
    const [finished, { tally }] = [await gameIn(page), await page.evaluate('game.save()')];
    await page.evaluate('isFull = false; tick()');
    await page.locator('[part=streak]', { hasText: '1 day' }).waitFor();
    const other = await openDaily(tag, { context: page.context() });
    assert.deepEqual([await gameIn(other), (await other.evaluate('game.save()')).tally], [finished, tally]);
    assert.deepEqual(await dailyAt(other, '2026-12-27T12:00'), day(27, true, 1));
  });

  test(`<${tag} daily> does not write an ending that met full storage over a later one`, async () => {
    const page = await openDaily(tag, { before: FILLABLE });
    await page.evaluate(`now = '${NOON}'; isFull = true; play()`);
    const other = await openDaily(tag, { context: page.context(), before: `now = '2026-12-27T12:00'` });
    await other.evaluate('play()');
    const ending = () => Object.entries(localStorage).find(([key]) => key.endsWith('/ending'))?.[1];
    await page.waitForFunction(ending);
    await page.evaluate('isFull = false; game.game');
    assert.equal(JSON.parse(await page.evaluate(ending)).daily.date, '2026-12-27');
  });

  test(`<${tag} daily> marks a game that is yesterday's, and leads from the end of practice to the day's result`, async () => {
    const page = await openDaily(tag, { now: '2026-12-26T23:00' });
    await begin(page);
    await page.evaluate(`localStorage.now = '2026-12-27T12:00'`);
    await page.reload();
    assert.match(await textOf(page, 'title'), /Yesterday’s Dec 26/);
    assert.equal(await textOf(page, 'last-turn'), 'Finish yesterday’s game, and then play today’s.');
    await page.evaluate('play().then(() => game.newGame())');
    assert.doesNotMatch((await textOf(page, 'title')) + (await textOf(page, 'last-turn')), /yesterday/i);

    await page.evaluate('play()');
    const counted = await gameIn(page);
    await page.evaluate('game.newGame(); play()');
    await page.getByRole('button', { name: 'Today’s result' }).dispatchEvent('click');
    await page.getByText('Daily game of December 27').waitFor();
    assert.deepEqual(await gameIn(page), counted);
  });

  test(`steady taps on Roll press nothing in the ending of <${tag} daily>, and a ring waits for a key`, async () => {
    const page = await openDaily(tag, { hasTouch: true, viewport: { width: 360, height: 640 } });
    const centreOf = async (part) => {
      const { x, y, width, height } = await page.locator(`[part~=${part}]`).last().boundingBox();
      return [x + width / 2, y + height / 2];
    };
    const ring = () => page.locator('.panel-body').evaluate((body) => getComputedStyle(body).outlineStyle);
    await page.evaluate(
      'time = 1000; performance.now = () => time; navigator.share = () => (window.sent = true); 0',
    );
    const roll = await centreOf('roll');
    await page.locator('[part~=roll]').focus();
    await page.touchscreen.tap(...roll);
    await page.evaluate('play()');
    await ready(page);
    await page.locator('.panel-body').evaluate((body) => body.focus({ focusVisible: true }));
    assert.equal(await ring(), 'none');
    for (let taps = 0; taps < 4; taps++) {
      await page.evaluate('time += 900');
      await page.touchscreen.tap(...roll);
    }
    assert.deepEqual([await page.locator('.ending').count(), await page.evaluate('window.sent')], [1, undefined]);
    await page.evaluate('time += 1300');
    await page.touchscreen.tap(...(await centreOf('share')));
    assert.equal(await page.evaluate('window.sent'), true);
    await page.keyboard.press('Shift+Tab');
    assert.equal(await ring(), 'solid');
  });

  test(`<${tag} daily> reads and writes no more for a move after ten years than after one day`, async () => {
    const costs = [];
    for (const days of [1, 3653]) {
      const page = await openDaily(tag, { now: '2026-12-25T12:00' });
      await page.evaluate('play()');
      await page.evaluate((count) => {
        const key = Object.keys(localStorage).find((name) => name.endsWith('2026-12-25'));
        for (let back = 1; back < count; back++)
          localStorage[key.slice(0, -10) + new Date(Date.UTC(2026, 11, 25 - back)).toISOString().slice(0, 10)] =
            localStorage[key];
        localStorage.now = '2026-12-26T12:00';
      }, days);
      await page.reload();
      await page.evaluate(`window.calls = 0;
        for (const [owner, name] of [[Storage.prototype, 'getItem'], [Storage.prototype, 'setItem'], [Date.prototype, 'toISOString']])
          owner[name] = new Proxy(owner[name], { apply: (real, self, args) => (calls++, real.apply(self, args)) })`);
      await begin(page);
      costs.push(await page.evaluate('calls'));
      assert.equal((await gameIn(page)).daily.streak, days);
    }
    assert.ok(costs[1] < 2 * costs[0], `${costs}`);
  });

  test(`<${tag} daily> shares by the sheet, or the clipboard, or shows its text`, async () => {
    const page = await openDaily(tag, { permissions: ['clipboard-read', 'clipboard-write'] });
    const press = () => page.locator('[part~=share]').evaluate((button) => button.click());
    await page.evaluate('play()');
    await ready(page);
    assert.deepEqual(await axeViolations(page, tag), []);
    await page.evaluate(
      'navigator.share = async ({ text }) => { window.sent = text; throw new DOMException("", "AbortError") }; 0',
    );
    await press();
    const text = await page.evaluate('sent');
    const [title, date, scores, streak, choices, legend, row, link] = text.split('\n');
    assert.match(title, /^(Sixes and Sevens \(First to 30\)|Yahtzee \(Official rules\))$/);
    assert.deepEqual([date, link], ['Daily game of December 26, 2026', page.url()]);
    const { scores: both, totals, winner } = await gameIn(page);
    assert.equal(streak, 'My streak: 1 day.');
    assert.equal(
      scores,
      both
        ? `${winner ? 'Computer' : 'I'} won. Me: ${both[0]}. Computer: ${both[1]}.`
        : `Final score: ${totals[0]}.`,
    );
    assert.ok((await textOf(page, 'perfect')).includes(choices));
    const counted = [...legend.matchAll(/(\S+) (\d+) turns? with/gu)].flatMap(([, mark, count]) =>
      Array(+count).fill(mark),
    );
    assert.deepEqual([...row].sort(), counted.sort());
    assert.equal(await page.locator('.ending-foot .note').innerText(), '');

    await page.evaluate('game.requestUpdate()');
    await page.locator('[part~=copy]').dispatchEvent('click');
    await page.getByText('Copied.').waitFor();
    assert.equal(await page.evaluate('navigator.clipboard.readText()'), text);

    await page.evaluate('navigator.share = undefined; navigator.clipboard.writeText("")');
    await page.locator('[part=close]').dispatchEvent('click');
    await page.locator('[part~=result]').dispatchEvent('click');
    assert.equal(await page.locator('[part~=copy]').count(), 0);
    await press();
    await page.getByText('Copied.').waitFor();
    assert.equal(await page.evaluate('navigator.clipboard.readText()'), text);

    await page.evaluate(
      "Object.defineProperty(navigator, 'clipboard', { value: undefined }); game.newGame(); play()",
    );
    await ready(page);
    await press();
    assert.equal(
      await page.locator('.result').innerText(),
      text.replace('Daily game of', 'Practice with the dice of').replace(`${streak}\n`, ''),
    );
  });

  test(`<${tag} daily> shares no token of its page's address`, async () => {
    const page = await openDaily(tag, {
      before: "history.replaceState(null, '', '?login_token=A#access_token=B')",
    });
    const sharedLink = async () => {
      await page.locator('[part~=share]').evaluate((button) => button.click());
      return (await page.evaluate('sent')).split('\n').at(-1);
    };
    await page.evaluate('navigator.share = ({ text }) => (window.sent = text); play()');
    await ready(page);
    assert.equal(await sharedLink(), `${url}page.html`);
    await page.evaluate('game.shareUrl = "puzzles?day"; game.updateComplete');
    assert.equal(await sharedLink(), `${url}puzzles?day`);
  });

  test(`embed.html?daily plays <${tag}> in a frame, and shares a link that plays it`, async () => {
    const address = `${url}dist/embed.html?game=${tag}&daily&pace=instant&goal=9`;
    const page = await open(`<iframe src="${address}" width="400" height="600"></iframe>`);
    const frame = page.frames()[1];
    await frame.evaluate(
      `document.querySelector('${tag}').id = 'game'; ${PLAYER.replace(/<\/?script>/g, '')}; play()`,
    );
    await frame.evaluate('navigator.share = ({ text }) => (window.sent = text); 0');
    await ready(frame);
    await frame.locator('[part~=share]').evaluate((button) => button.click());
    const visitor = await newPage();
    await visitor.goto((await frame.evaluate('sent')).split('\n').at(-1));
    assert.equal((await gameIn(visitor, tag)).daily.counts, true);
  });
}

/** Plays a daily game by `choose`, which runs in Node on the public engine, and gives the ending's words. */
async function endingAfter(page, choose) {
  for (let game = await gameIn(page); game.phase !== 'won'; game = await gameIn(page)) {
    await page.evaluate(choose(game));
    await untilPhase(page, ['choosing', 'won']);
  }
  await ready(page);
  return textOf(page, 'perfect');
}

for (const rules of ['sixes-sevens', 'pig', 'two-dice-pig']) {
  test(`perfect play in ${rules} does as a player does who follows the engine`, async () => {
    const strategy = await solve(30, { rules });
    const page = await openDaily('sixes-sevens', { attributes: `rules="${rules}"`, now: '2026-12-30T12:00' });
    await page.evaluate('play()');
    await ready(page);
    const claim = /perfect play \w+ \d+ to \d+/.exec(await textOf(page, 'perfect'))[0];
    await page.evaluate('game.newGame()');
    const words = await endingAfter(page, ({ scores: [own, opponent], running }) => {
      const { roll, pass } = strategy.evaluate({ own, opponent, running });
      return pass > roll ? 'game.pass()' : 'game.roll()';
    });
    const { scores, winner } = await gameIn(page);
    assert.equal(claim, `perfect play ${winner ? 'lost' : 'won'} ${scores[0]} to ${scores[1]}`);
    assert.match(words, /Best choices: (\d+) of \1\./);
  });
}

test('perfect play in Yahtzee does as a player does who follows the engine, and holds the leftmost of equal dice', async () => {
  const coach = await solveYahtzee('house');
  const page = await openDaily('yahtzee-game', { attributes: 'rules="house"' });
  const words = await endingAfter(page, ({ dice, held, rollsLeft, cards }) => {
    if (!dice) return 'game.roll()';
    const { row, hold } = coach.advise({ card: cards[0][0], dice, rollsLeft });
    if (row) return `game.score('${row}')`;
    const count = (face, places) => places.filter((place) => dice[place] === face).length;
    const kept = [0, 1, 2, 3, 4].filter((place) => hold[place]);
    const wanted = dice.map(
      (face, place) => dice.slice(0, place).filter((other) => other === face).length < count(face, kept),
    );
    return `${wanted.map((want, place) => (want === held[place] ? '' : `game.toggleHold(${place});`)).join('')}game.roll()`;
  });
  assert.match(
    words,
    new RegExp(
      ` With the same dice, perfect play scored ${(await gameIn(page)).totals[0]}\\. Best choices: (\\d+) of \\1\\.$`,
    ),
  );
});

test('in Triple Yahtzee, and above goal 200, the ending claims no perfect play', async () => {
  for (const [tag, setUp, expected] of [
    [
      'yahtzee-game',
      "game.rules = 'triple'",
      /the coach scored \d[\d,]+\. In this game it can only estimate\. Choices as good as the coach’s/,
    ],
    [
      'sixes-sevens',
      "game.rules = 'pig'; game.goal = 201",
      /\d Above goal 200, the best moves are not known, so your choices are not judged\. ?$/,
    ],
  ]) {
    const page = await openDaily(tag);
    await page.evaluate(`${setUp}; play()`);
    await ready(page);
    assert.match(await textOf(page, 'perfect'), expected);
  }
});
