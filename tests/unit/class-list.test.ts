import { expect } from 'chai';
import { LIMITS, readRows, strategyIn } from '../../src/lab/league/class-list.js';
import { draftOf } from '../../src/lab/league/draft.js';
import { checkEntries } from '../../src/lab/league/entries.js';
import { fixture } from '../support/charts.js';

const BEHIND = 'pass at 18 when behind; pass at 14';
const ASKS = 'asks';

const draft = (text, columns = {}) => draftOf(readRows(text), [], { columns, leftOut: new Set() });

/** Each line as "name=strategy", or "name?" if it is marked. */
function read(text, columns) {
  const { isReady, entries } = draft(text, columns);
  if (!isReady) return ASKS;
  return checkEntries(entries).map(({ entry, fault }) => entry.name + (fault ? '?' : `=${entry.strategy}`));
}

const reference = await fixture('class-lists');

describe('a pasted class', () => {
  for (const { case: about, text, entrants, asks } of reference) {
    it(`is read as in the reference: ${about}`, () => {
      if (asks) return expect(read(text)).to.equal(ASKS);
      const playing = read(text).filter((line) => !line.endsWith('?'));
      expect(playing).to.eql(entrants.map(({ name, strategy }) => `${name}=${strategy}`));
    });
  }

  it('is the same however it was typed or saved', () => {
    for (const text of [
      `Zoë\t20\nAna Ruiz\t${BEHIND}\n`,
      `\ufeffName,Strategy\r\nZoë,20\r\n\r\n"Ana  Ruiz","${BEHIND}"\r\n,\r\n`,
      `Zoë: 20\nAna Ruiz : ${BEHIND}`,
      `Zoë：20\nAna Ruiz，${BEHIND}`,
      `Zoë - 20\nAna Ruiz ${BEHIND}`,
      `"Zoë: 20"\nAna Ruiz: pass at 18 when behind, pass at 14`,
      `Zoë, "20"\nAna Ruiz, “${BEHIND}”`,
      `\`\`\`csv\nZoë,20\nAna Ruiz,${BEHIND}\n\`\`\``,
      `Klasse 7B;;\nStrategie;Vorname;Name\n20;Zoë;\n"${BEHIND}";Ana;Ruiz`,
      `姓名\t策略\nZoë\t20\nAna Ruiz\t"pass at 18 when behind\npass at 14"`,
      `Name;Strategie;Bewertung/10,00\nZoë;20;7,25\nAna Ruiz;"${BEHIND}";8,50`,
      `Zoë:\t20\nAna Ruiz: pass at 18 when behind,pass at 14`,
      `Name, Strategy, Why\nZoë, pass at 20, my guess: 55\nAna Ruiz, ${BEHIND}, luck`,
      `姓名，策略，理由\nZoë，20，理由：55\nAna Ruiz，${BEHIND}，`,
      `name,123: What is your strategy?,1.0\nZoë,20,1.0\nAna Ruiz,${BEHIND},1.0`,
      `Name:,Mr Fox,\nFirst name,Last initial,Strategy\nZoë,,20\nAna,Ruiz,${BEHIND}`,
      `20\tZoë\n${BEHIND}\tAna Ruiz`,
      `1\tZoë\t20\n2\tAna Ruiz\t${BEHIND}`,
      `26.12.2026, 10:15:00;Zoë;20\n26.12.2026, 10:16:30;Ana Ruiz;"${BEHIND}"`,
      `Name\tStrategy\tWhy?\nZoë\t20\t"I like it\nAna Ruiz\t${BEHIND}\t"safe" is best`,
      `Name,Strategy,Why?\nZoë,20,"Two reasons:\n\nRed: 9\nluck"\nAna Ruiz,${BEHIND},easy`,
      `1. What’s your name?,Points - Strategy,2. What is your strategy? *\nZoë,1,20\nAna Ruiz,1,${BEHIND}`,
      `"Timestamp","Username","Your name","Class","Your strategy (e.g. pass at 9)"
"2026/12/26 10:15:00 AM GMT","z@example.org","Zoë","7","20"
Ana Ruiz: ${BEHIND}`,
    ])
      expect(read(text), text).to.eql(['Zoë=pass at 20', `Ana Ruiz=${BEHIND}`]);
  });

  it('asks wherever a column could be another', () => {
    for (const text of [
      'Ana,7,20\nBen,7,luck',
      'Name,Age\nAna,12\nBen,13',
      '1\tAna\n2\tBen',
      'Ana\t1\nBen\t2\nCy\t3',
      'Name,First try,Final strategy\nAna,pass at 20,22',
      'Name,Strategy,Revised strategy\nAna,pass at 20,22',
      "Name,Your number,Partner's strategy\nAna,20,pass at 15",
      'Ana: 20, Ben: 15, Cy: 12',
      'Who,Year\nAna,7\nBen,8',
      'Student #,Who are you?,Strategy\n101,Ana,20\n102,Ben,15',
      'Name (of your teacher),Who are you?,Strategy\nOwl,Ana,20',
      'Team,Who are you?,Strategy\nOak,Ana,20',
      'Surname,Christian name,Strategy\nRuiz,Ana,20',
      'Name,Strategy (points),Answer\nAna,1,20',
      'Name,Limit,How was it?\nAna,20,Easy\nBen,15,Hard',
      'Name,Answer,Why?\nAna,20,I stop when I get 25\nBen,15,It is safe',
      'Name,Strategy confidence,Strategy tried first,Answer\nAna,3,2 rolls,pass at 20',
      'Name,Strategy,Final strategy\nAna,pass at 10,pass at 20',
      'Name\tYour name\tStrategy\nAna Ruiz\tAna\t20',
      'Timestamp,Strategy,Why?\n10/5/2026 9:10,20,It is safe\n10/5/2026 9:11,15,Luck',
      '10/5/2026\tpass at 20\tIt is safe',
      'Oak\tpass at 20\nOak\tpass at 15',
      `Zoë;pass at 20\nAna;pass at 18; pass at 14`,
    ])
      expect(read(text), text).to.equal(ASKS);
  });

  it('never joins two cells, and drops a heading that it knows only by the dates under it', () => {
    for (const separator of [',', ', ', ';', '\t']) {
      const text = 'Name|Strategy|Else\nAna|pass at 18 when behind|pass at 14\nBen|9|\nCy|12|'.replaceAll(
        '|',
        separator,
      );
      expect(read(text, { strategy: 1 }), text).to.eql(['Ana?', 'Ben=pass at 9', 'Cy=pass at 12']);
    }
    expect(read('When,Who,What\n10/5/2026,Ana,9', { name: 1, strategy: 2 })).to.eql(['Ana=pass at 9']);
  });

  it('marks a line that cannot be read, and reads the rest', () => {
    for (const separator of [': ', ',', ';', '\t']) {
      for (const [name, strategy] of [
        ['No Name', 'pas at 9'],
        ['Cy', 'my strategy is luck'],
        ['Cy', '"pass at 20'],
        ['Cy', ''],
        ['', 'pass at 9'],
      ]) {
        const text = `${name}|${strategy}\nAna|20\nBen|3 rolls`.replaceAll('|', separator);
        expect(read(text), text).to.eql([`${name}?`, 'Ana=pass at 20', 'Ben=3 rolls']);
      }
    }
    expect(read(`Year 7, Oak, Monday\n${BEHIND}\nAna: 9`)).to.eql(['Year 7?', '?', 'Ana=pass at 9']);
  });

  it('makes nothing of a part of an answer', () => {
    expect(read('Name,Strategy\nAna,pass at 20, but not when ahead\nBen,15,')).to.eql(['Ana?', 'Ben=pass at 15']);
    expect(read('Ana: roll until 6\nwhen behind pass at 25')).to.eql(['Ana?', 'when behind pass at 25?']);
  });

  it('takes no pupil for a heading, or for a title above one', () => {
    const text = 'Ann,be lucky\nStudent 1,dunno\nTeam 1,go for it\nDi,pass at 20';
    expect(read(text)).to.eql(['Ann?', 'Student 1?', 'Team 1?', 'Di=pass at 20']);
  });

  it('is refused past a limit', () => {
    const { characters, lines, columns } = LIMITS;
    for (const [piece, most] of [
      ['x', characters],
      ['x\n', lines],
      [',x', columns - 1],
    ])
      expect([most, most + 1].map((count) => !!readRows(piece.repeat(count)))).to.eql([true, false]);
  });
});

describe('a strategy in a pupil’s words', () => {
  for (const [meant, ...wordings] of [
    ['pass at 20', 'I’ll stop at 20!', 'Keep rolling until I reach 20 points', 'bank once I have 20 or more'],
    ['3 rolls', 'Hold after 3 rolls', 'I always roll 3 times, then stop'],
    ['2 rolls', 'Roll twice.'],
    ['hard', 'Hard (perfect)'],
    ['roll', 'Whatever the scores, keep rolling.'],
    [BEHIND, 'If I’m behind, stop at 18, otherwise stop at 14', 'roll until 18 if I am behind; else pass at 14'],
    ['pass at 9 when own 30; pass at 14', 'pass at 9 when I have at least 30. Otherwise, pass at 14.'],
    [
      `roll when opponent 32; ${BEHIND}`,
      'If my opponent has at least 32, keep rolling. Otherwise, if I am behind, hold at 18. Otherwise, pass at 14.',
    ],
    [
      undefined,
      'roll until I get a 6',
      'never stop at 20',
      'stop at 20 or 3 rolls',
      'pass at 12,5',
      'pass at 12.5',
    ],
    [
      undefined,
      'pass at 20 when behind, 55',
      'pass at 20 otherwise 10',
      'roll 3 times until 20',
      'stop at 20. I won 5',
    ],
  ]) {
    it(`is ${meant ?? 'not guessed'} in “${wordings[0]}” and the like`, () =>
      expect(wordings.map((words) => strategyIn(words))).to.eql(wordings.map(() => meant)));
  }
});
