import { expect } from 'chai';
import { readQuery } from '../../src/hosts/iframe/address.js';

function read(query) {
  const warnings = [];
  const entries = readQuery(new URL(`https://example.org/embed.html${query}`), (text) => warnings.push(text));
  return [Object.fromEntries(entries), warnings];
}

describe('the address of embed.html', () => {
  it('loses nothing after a # or an escape, and drops quotes', () => {
    for (const [query, name] of [
      ['?player-one=Red&#038;goal=75', 'Red'],
      ['?player-one=Red&#x26;goal=75', 'Red'],
      ['?player-one=O&#039;Neil&amp;#038;goal=75', "O'Neil"],
      ['?player-one=Team#1&goal=75', 'Team#1'],
      ['?player-one=A#b&#38;goal=75', 'A#b'],
      ['?goal=75&player-one=Room #4', 'Room #4'],
      ['?goal=75&player-one=C#', 'C#'],
      ['?goal=75&player-one=#one', '#one'],
      ['?goal=75&player-one=a%23b', 'a#b'],
      ['?player-one=Red&goal=75#top', 'Red'],
      ['?goal="75"&player-one=“Mary Ann”', 'Mary Ann'],
    ]) {
      expect(read(query), query).to.eql([{ 'player-one': name, goal: '75' }, []]);
    }
  });

  it('warns of a fragment that may have been meant as part of the query', () => {
    const warning = (text) => [`"${text}" is ignored. In a value, write # as %23.`];
    expect(read('?player-one=Red#top')).to.eql([{ 'player-one': 'Red' }, warning('#top')]);
    expect(read('?seed=class#1')).to.eql([{ seed: 'class' }, warning('#1')]);
    expect(read('?goal=75#coach=on')).to.eql([{ goal: '75' }, warning('#coach=on')]);
    expect(read('#top?goal=75')).to.eql([{}, []]);
  });

  it('keeps the quotes of a seed and a storage key, on which dice and saved games hang', () => {
    expect(read('?seed="a"&storageKey="b"')[0]).to.eql({ seed: '"a"', storageKey: '"b"' });
  });
});
