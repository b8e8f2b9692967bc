import { expect } from 'chai';
import { faultInNames, namesByLine, readNames } from '../../src/games/party/names.js';
import { median, placesNamed } from '../../src/games/party/results.js';
import { readTotals } from '../../src/games/party/totals.js';

describe('a party’s names', () => {
  for (const text of [
    'Red, Blue, Sea Green',
    ' Red,Blue ,, Sea\u00a0 Green,',
    'Red\r\nBlue\r\n\r\nSea Green\r\n',
    '\ufeffRed,\nBlue,\nSea Green',
    'Red; Blue; Sea Green',
    'Red\uff0cBlue\u3001Sea Green',
    'Red\tBlue\tSea Green',
    'Name\nRed\t\nBlue\t\nSea\tGreen',
    '1. Red\n2) Blue\n3\tSea Green',
    '- Red\n\u2022 Blue\n* Sea Green',
    '"Red"\n"Blue"\n"Sea, Green"',
    'Class 7B register\n\nForename\tSurname\nRed\nBlue\nSea\tGreen\nTotal: 3',
    '1\tRed\tF\t7B\t01/02/2015\n2\tBlue\tM\t7B\t03/04/2015\n3\tSea Green\tF\t7B\t05/06/2015',
    '1,Red,7B\n2,Blue,7B\n3,Sea Green,7B',
    'Red <red@example.org>; Blue <blue@example.org>; Sea Green <green@example.org>',
    '\u201cRed, Blue, Sea Green\u201d',
  ])
    it(`are read from ${JSON.stringify(text)}`, () => {
      expect([readNames(text), namesByLine(text)]).to.eql([['Red', 'Blue', 'Sea Green'], null]);
    });

  it('keep their digits, hyphens and apostrophes', () => {
    expect(readNames("Team 2\n7B\nBlue-Green\nO'Range\n12")).to.eql([
      'Team 2',
      '7B',
      'Blue-Green',
      "O'Range",
      '12',
    ]);
  });

  it('are in doubt where lines have two parts', () => {
    expect(namesByLine('Red, Dark\nBlue, Light\nGold')).to.eql(['Red Dark', 'Blue Light', 'Gold']);
  });

  it('stop at forty, and at sixty characters', () => {
    const list = (count) => Array.from({ length: count }, (_, at) => `Player ${at}`).join('\n');
    expect([list(40), list(41), 'x'.repeat(60), 'x'.repeat(61), ','.repeat(1e6)].map(faultInNames)).to.eql([
      null,
      'tooManyNames',
      null,
      'nameTooLong',
      'listTooLong',
    ]);
  });
});

describe('a class’s totals', () => {
  const scoresIn = (text) => readTotals(text).totals.map(({ score }) => score);

  for (const text of [
    '12 0 34',
    '12,0,34',
    '12, 0, 34.',
    '12;0;34',
    '1. 12\n2. 0\n3) 34',
    '12\n0\n34\nAverage\t15.3',
    '12\t0\t34',
    'Total\r\n12\r\n0\r\n34\r\n',
    '"12"\n"0"\n"34"',
    '12.0\n0.00\n34',
    '\uff11\uff12\uff0c\uff10\uff0c\uff13\uff14',
    '\u0661\u0662\u060c \u0660\u060c \u0663\u0664',
  ])
    it(`are read from ${JSON.stringify(text)}`, () => {
      expect(readTotals(text)).to.eql({ totals: [{ score: 12 }, { score: 0 }, { score: 34 }], fault: undefined });
    });

  for (const text of [
    'Red 12, Sea Green 7',
    '1. Red-12\n2. Sea Green 7\nTotal, 19',
    'Red: 12\nSea Green - 7',
    'Name\tTotal\nRed\t12\nSea\tGreen\t7',
    'Red,12\n"Sea Green",7',
  ])
    it(`keep the names in ${JSON.stringify(text)}`, () => {
      expect(readTotals(text)).to.eql({
        totals: [
          { name: 'Red', score: 12 },
          { name: 'Sea Green', score: 7 },
        ],
        fault: undefined,
      });
    });

  it('take a number in a name for a name, where a colon or a cell says so', () => {
    expect(['Team 2: 30', 'Team 2\t30\nTeam 3\t8'].map(scoresIn)).to.eql([[30], [30, 8]]);
  });

  for (const [text, reason] of [
    ['12\n-5', 'notATotal'],
    ['12\n3.5', 'notATotal'],
    ['12\n10000', 'notATotal'],
    ['12\nabsent', 'notATotal'],
    ['12\nTeam 2 30', 'whichTotal'],
    ['12\n1\t30', 'whichTotal'],
    ['12\nRed\t5\t7\t12', 'whichTotal'],
  ])
    it(`leave out the faulty line of ${JSON.stringify(text)}, and say why`, () => {
      expect([scoresIn(text), readTotals(text).fault.reason]).to.eql([[12], reason]);
    });

  it('keep the good ones on a line with a slip, and name the slip', () => {
    for (const [text, scores, slip] of [
      ['10 20 2o 30', [10, 20, 30], '2o'],
      ['Red 10, Blue 20, Go', [10, 20], 'Go'],
    ])
      expect([scoresIn(text), readTotals(text).fault]).to.eql([scores, { reason: 'notATotal', text: slip }]);
  });

  it('stop at two hundred', () => {
    expect([200, 201].map((count) => readTotals('7 '.repeat(count)).fault?.reason)).to.eql([
      undefined,
      'tooManyTotals',
    ]);
  });

  it('have a median', () => {
    expect([[7], [30, 4, 9], [30, 4, 9, 100]].map(median)).to.eql([7, 9, 19.5]);
  });
});

describe('the places that a party names', () => {
  const named = (...scores) =>
    placesNamed(scores.map((score) => ({ score }))).map(({ place, score, holders }) => [
      place,
      score,
      holders.length,
    ]);

  it('are the winner alone among four, and the top three among five', () => {
    expect(named(5, 40, 30, 20)).to.eql([[1, 40, 1]]);
    expect(named(5, 40, 30, 20, 10)).to.eql([
      [1, 40, 1],
      [2, 30, 1],
      [3, 20, 1],
    ]);
  });

  it('are shared by equals', () => {
    expect(named(40, 40, 30, 30, 20, 5)).to.eql([
      [1, 40, 2],
      [3, 30, 2],
    ]);
  });

  it('leave two unnamed, since one would be known to be last', () => {
    expect(named(10, 8, 6, 6, 4).map(([place]) => place)).to.eql([1, 2]);
  });

  it('never include the last, unless all have won', () => {
    expect(named(40, 30, 0, 0, 0)).to.eql([
      [1, 40, 1],
      [2, 30, 1],
    ]);
    expect(named(0, 0, 0, 0, 0)).to.eql([[1, 0, 5]]);
  });
});
