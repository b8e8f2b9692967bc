import { expect } from 'chai';
import { enter, pressAndWait, pressNamed } from '../support/lab.js';
import { listed, marked, mountLeague, namesIn, openRoster, paste, rowsIn } from '../support/league.js';
import { activate, find, findAll, part, sleep, textOf, until } from '../support/page.js';

const previewOf = (lab) => findAll(lab, '[part=preview] tbody tr').map(textOf);
const alertOf = (lab) => findAll(lab, '[role=alert]').map(textOf).join();
const reportOf = (lab) => textOf(find(lab, '.roster-bar p'));
const KEYED = { goal: 4, 'storage-key': 'k' };

async function giveFile(lab, how, content) {
  const dataTransfer = new DataTransfer();
  dataTransfer.items.add(new File([content], 'class.csv'));
  const before = alertOf(lab) + previewOf(lab);
  if (how === 'drop') {
    const drop = Object.assign(new Event('drop', { bubbles: true, cancelable: true }), { dataTransfer });
    expect(part(lab, 'class-list').dispatchEvent(drop)).to.equal(false);
  } else Object.assign(find(lab, '#class-file'), { files: dataTransfer.files }).dispatchEvent(new Event('change'));
  await until(() => alertOf(lab) + previewOf(lab) !== before);
}

describe('a class’s list in the lab', () => {
  it('is shown before it is added, and only what is ticked is added', async () => {
    const lab = await mountLeague(KEYED);
    const text =
      'Student,Strategy\nPoints Possible,10\nAna,stop when I get 20\nBen,() => (window.ran = 1)\nAverage,15';
    expect(part(lab, 'add-list').disabled).to.equal(true);
    await enter(lab, 'class-list', text);
    for (const name of ['Points Possible', 'Average']) await activate(find(lab, `[aria-label="Add ${name}"]`));
    expect([namesIn(lab), ...previewOf(lab).slice(1, 3)]).to.eql([
      '',
      'Ana Pass at 20',
      'Ben () => (window.ran = 1) This cannot be read. You can mend it after adding.',
    ]);
    await pressAndWait(lab, '[part=add-list]');
    expect([listed(lab), reportOf(lab)]).to.eql([['Ana=pass at 20'], 'Added: 1. To mend: 1.']);
    expect(marked(lab).join()).to.match(/^Ben .* Clause 1/);
    await paste(lab, text);
    expect([namesIn(lab), reportOf(lab), window.ran]).to.eql(['Ana', 'Added: 0. Already here: 2.', undefined]);
  });

  it('asks for the columns that are in doubt, once for each form', async () => {
    const lab = await mountLeague(KEYED);
    const form = 'When,Who,Family,Year,What\n10/5/2026,Ana,Ruiz,7,20';
    const state = () => [textOf(find(lab, '.question')), part(lab, 'add-list').disabled];
    await enter(lab, 'class-list', form);
    expect(state()).to.eql(['Which column has the names? Which column has the strategies?', true]);
    expect(findAll(lab, '#name-column option').map(textOf).slice(2, 4)).to.eql(['Who (Ana)', 'Family (Ruiz)']);
    await enter(lab, 'name-column', '1');
    await enter(lab, 'lastName-column', '2');
    expect(state()).to.eql(['Which column has the strategies?', true]);
    await enter(lab, 'strategy-column', '4');
    await pressAndWait(lab, '[part=add-list]');
    await paste(lab, `${form}\n10/5/2026,Ben,Lee,7,15`);
    expect(listed(lab)).to.eql(['Ana Ruiz=pass at 20', 'Ben Lee=pass at 15']);
    await openRoster(lab);
    await enter(lab, 'class-list', 'Cy,Fox,Oak,8,9');
    expect(state()[1]).to.equal(true);
  });

  it('keeps a line that was mended from the menus, when the form is pasted again after a reload', async () => {
    const form = 'Name,Strategy\nAna,be lucky\n,12\nBen,pas at 9';
    const first = await mountLeague(KEYED);
    await paste(first, form);
    await pressNamed(first, 'Change Ana');
    expect(textOf(find(first, '.unread q'))).to.equal('be lucky');
    await enter(first, 'count2', '7');
    await pressNamed(first, 'Save');
    await pressNamed(first, 'Change pass at 12');
    await enter(first, 'entrant', 'Cy');
    await pressNamed(first, 'Save');
    await pressNamed(first, 'Change Ben');
    await pressNamed(first, 'Or mend the text');
    expect(find(first, '#custom2').value).to.equal('pas at 9');
    await enter(first, 'custom2', 'pass at 9');
    await pressNamed(first, 'Save');
    first.remove();
    const lab = await mountLeague(KEYED);
    await paste(lab, form);
    expect([lab.entrants, marked(lab)]).to.eql([
      [
        { name: 'Ana', strategy: 'pass at 7' },
        { name: 'Cy', strategy: 'pass at 12' },
        { name: 'Ben', strategy: 'pass at 9' },
      ],
      [],
    ]);
  });

  it('puts a pupil’s later answer in place of the earlier with one press, for good', async () => {
    const lab = await mountLeague(KEYED);
    const form = 'Ana: 20\nBen: luck\nAna: 20\nBen: 9\nana: 12';
    await paste(lab, 'Ana: 20\nBen: luck');
    await paste(lab, form);
    expect([listed(lab), reportOf(lab)]).to.eql([
      ['Ana=pass at 20', 'Ben=pass at 9'],
      'Added: 1. To mend: 1. Already here: 3.',
    ]);
    await pressNamed(lab, 'Use this answer for ana');
    await paste(lab, form);
    expect([listed(lab), marked(lab)]).to.eql([['Ana=pass at 12', 'Ben=pass at 9'], []]);
    await paste(lab, `${form}\nAna: 20`);
    await pressNamed(lab, 'Use this answer for Ana');
    expect([listed(lab), marked(lab)]).to.eql([['Ana=pass at 20', 'Ben=pass at 9'], []]);
  });

  it('opens the record of the first release, and knows its lines when they are pasted again', async () => {
    localStorage['k.lab'] = await (await fetch('/tests/fixtures/lab-v1.json')).text();
    const lab = await mountLeague(KEYED);
    expect([listed(lab), marked(lab).length, lab.goal]).to.eql([['Red=20', 'Blue=hold at 9'], 1, 6]);
    await openRoster(lab);
    expect(previewOf(lab)).to.eql(['Teal Pass after 3 rolls']);
    await paste(lab, 'Red: 20\nBlue: hold at 9\nGold: roll 3 times');
    expect([namesIn(lab), reportOf(lab), marked(lab)]).to.eql(['Red,Blue,Gold', 'Added: 1. Already here: 2.', []]);
  });

  it('marks a 61st entrant', async () => {
    const lab = await mountLeague(KEYED);
    await paste(lab, Array.from({ length: 61 }, (_, at) => `Team ${at}: 3`).join('\n'));
    expect([(await rowsIn(lab)).length, marked(lab)]).to.eql([
      60,
      ['Team 60 pass at 3 Not playing. The league is full: it takes 60 entrants.'],
    ]);
  });

  it('refuses a paste past the limit before it is in the box, and keeps what was there', async () => {
    const lab = await mountLeague(KEYED);
    const [box, long] = [part(lab, 'class-list'), 'x'.repeat(250_001)];
    const refusal = 'That is too long for a class. The most is 250,000 characters, 1,000 rows and 250 columns.';
    await enter(lab, 'class-list', 'Ana: 9');
    expect(box.dispatchEvent(new InputEvent('beforeinput', { data: long, cancelable: true }))).to.equal(false);
    await sleep();
    expect(alertOf(lab)).to.equal(refusal);
    await enter(lab, 'class-list', long);
    expect([box.value, JSON.parse(localStorage['k.lab']).pasted]).to.eql(['Ana: 9', 'Ana: 9']);
    await enter(lab, 'class-list', 'x\n'.repeat(1001));
    expect([alertOf(lab), box.value.length, part(lab, 'add-list').disabled]).to.eql([refusal, 2002, true]);
  });

  for (const how of ['choose', 'drop']) {
    it(`takes a file by ${how}, and says why one cannot be read`, async () => {
      const lab = await mountLeague(KEYED);
      await giveFile(lab, how, '\ufeffName,Strategy\r\nZoë,9\r\n');
      for (const [content, reason] of [
        [new Uint8Array([0x5a, 0x6f, 0xeb, 0x2c, 0x39]), 'class.csv cannot be read. Save it as “CSV UTF-8”'],
        ['', 'class.csv is empty.'],
        ['x'.repeat(1e6), 'too long'],
      ]) {
        await giveFile(lab, how, content);
        expect(alertOf(lab)).to.include(reason);
        expect(previewOf(lab)).to.eql(['Zoë Pass at 9']);
      }
      await giveFile(
        lab,
        how,
        Uint16Array.from('\ufeff小红\t12', (letter) => letter.charCodeAt(0)),
      );
      expect([alertOf(lab), previewOf(lab)]).to.eql(['', ['小红 Pass at 12']]);
    });
  }
});
