import { expect } from 'chai';
import { createTranslator } from '../../src/i18n/translator.js';
import { toCsv } from '../../src/ui/sharing/csv.js';
import { Experiment } from '../../src/lab/compare/experiment.js';
import { luckRange } from '../../src/lab/compare/luck.js';
import { LAB_MESSAGES } from '../../src/lab/messages.js';
import { TimeLeft } from '../../src/lab/work/time-left.js';
import { decimalsFor, verdict } from '../../src/lab/picker/strategy-names.js';
import { simulate } from '../../src/games/sixes/engine.js';
import { finish, sixesTo } from '../support/charts.js';

describe('the time left', () => {
  it('goes by the pace after the first second, once there are two seconds of it', () => {
    const timeLeft = new TimeLeft();
    const readings = [
      [5000, 0],
      [5900, 0.5],
      [6000, 0.5],
      [7900, 0.6],
      [8000, 0.625],
      [10_000, 0.75],
    ];
    expect(readings.map((reading) => timeLeft.at(...reading) ?? null)).to.eql([null, null, null, null, 6, 4]);
  });
});

describe("the lab's figures", () => {
  it('gives the range that adding up the binomial game by game gives', () => {
    for (const chance of [0, 0.01, 0.3, 0.5295, 0.99, 1]) {
      let odds = [1];
      for (let games = 1; games <= 120; games++) {
        odds = [...odds, 0].map((same, wins) => same * (1 - chance) + (odds[wins - 1] ?? 0) * chance);
        let [below, above] = [0, 0];
        const expected = [
          odds.findIndex((p) => (below += p) > 0.025),
          odds.findLastIndex((p) => (above += p) > 0.025),
        ];
        expect(luckRange(games, chance), `${games} at ${chance}`).to.eql(expected);
      }
    }
    expect(luckRange(1_000_000, 0.5)).to.eql([499_020, 500_980]);
  });

  it("plays a seed's games however they are split, and keeps few samples", async () => {
    const experiment = new Experiment({ strategies: ['3 rolls', 'easy'], ...sixesTo(20), seed: 'k' });
    for (const games of [1, 100, 10, 10_000]) finish(experiment.run(games));
    const { wins } = await simulate('3 rolls', 'easy', { goal: 20, seed: 'k', games: 10_111 });
    expect(experiment.wins).to.eql(wins);
    expect(experiment.samples).to.have.length(100 + 90 + 90 + 1);
    expect(experiment.samples.at(-1)).to.eql({ games: 10_111, wins: wins[0] });
  });

  it('keeps text as text in a CSV', () => {
    expect(toCsv([['=1+1', 'a,"b"', 'x\ny', 0.1 + 0.2, 10_000]])).to.equal(`'=1+1,"a,""b""","x\ny",0.3,10000\r\n`);
    expect(toCsv([['007', '3/4', '@a', '-x', '3 rolls', 0, 1e-7]])).to.equal(
      "'007,'3/4,'@a,'-x,3 rolls,0,0.0000001\r\n",
    );
  });

  it('writes a CSV as the spreadsheets of its language expect it', () => {
    const written = (lang) => toCsv([['a', 0.25, 1000]], lang).trim();
    expect(['de', 'fr', 'es'].map(written)).to.eql(Array(3).fill('a;"0,25";1000'));
    expect(['en', 'es-MX', 'zh', 'ar', 'ar-EG'].map(written)).to.eql(Array(5).fill('a,0.25,1000'));
  });

  it('shows enough decimals, and enough games, for a small lead to be seen', () => {
    const t = createTranslator('en', { lab: LAB_MESSAGES });
    expect([0.4965, 0.50002].map((chance) => verdict(t, chance))).to.eql([
      'B is slightly better: 50.35% to 49.65%, about 7 more wins in 1,000 games.',
      'A is slightly better: 50.002% to 49.998%, about 4 more wins in 100,000 games.',
    ]);
    expect([0.51231, 0.51234, 0.4].map((share, _, all) => decimalsFor(share, [...all, 0.4]))).to.eql([3, 3, 2]);
  });
});
