import { expect } from 'chai';
import { DIE_MESSAGES } from '../../src/die/messages.js';
import { createTranslator } from '../../src/i18n/translator.js';
import { COMMON_MESSAGES } from '../../src/i18n/messages.js';
import { registerLocale, registry } from '../../src/i18n/registry.js';
import '../../src/i18n/locales/ar/index.js';
import '../../src/i18n/locales/de/index.js';
import '../../src/i18n/locales/es/index.js';
import '../../src/i18n/locales/fr/index.js';
import '../../src/i18n/locales/zh/index.js';
import { LAB_MESSAGES } from '../../src/lab/messages.js';
import { BACKUP_MESSAGES } from '../../src/features/backup/messages.js';
import { TRAINER_MESSAGES } from '../../src/features/trainer/client/messages.js';
import { DAILY_MESSAGES } from '../../src/features/daily/messages.js';
import { SIXES_DAILY } from '../../src/features/daily/sixes/index.js';
import { YAHTZEE_DAILY } from '../../src/features/daily/yahtzee/index.js';
import { BOARD_MESSAGES } from '../../src/features/online/messages.js';
import { ONLINE_MESSAGES } from '../../src/features/online/client/messages.js';
import { PARTY_MESSAGES } from '../../src/games/party/view/messages.js';
import { SIXES_MESSAGES } from '../../src/games/sixes/view/messages.js';
import { YAHTZEE_MESSAGES } from '../../src/games/yahtzee/view/messages.js';

const ENGLISH = {
  die: DIE_MESSAGES,
  common: { ...COMMON_MESSAGES, ...DAILY_MESSAGES, ...BOARD_MESSAGES, ...BACKUP_MESSAGES },
  sixes: { ...SIXES_MESSAGES, ...SIXES_DAILY.messages.sixes },
  yahtzee: { ...YAHTZEE_MESSAGES, ...YAHTZEE_DAILY.messages.yahtzee },
  party: PARTY_MESSAGES,
  lab: LAB_MESSAGES,
  online: ONLINE_MESSAGES,
  trainer: TRAINER_MESSAGES,
};
const translator = (lang) => createTranslator(lang, { sixes: SIXES_MESSAGES, common: COMMON_MESSAGES });
const shapeOf = (message) => [...((message.other ?? message).match(/\{\w+\}|\n/g) ?? [])].sort();

describe('locales', () => {
  for (const lang of ['ar', 'de', 'es', 'fr', 'zh']) {
    it(`has every message in ${lang}, with the same placeholders and lines, and says that it is machine-translated`, () => {
      const locale = registry.locales.get(lang);
      for (const [section, messages] of Object.entries(ENGLISH)) {
        for (const [key, message] of Object.entries(messages))
          expect(shapeOf(locale[section][key]), key).to.eql(shapeOf(message));
      }
      expect([locale.common.translation, locale.lab.translation]).not.to.include('');
    });
  }

  it('gives the trainer and the backup no key that a game has, since the first table with a key would hide the other', () => {
    const taken = Object.keys({
      ...COMMON_MESSAGES,
      ...DAILY_MESSAGES,
      ...BOARD_MESSAGES,
      ...ENGLISH.sixes,
      ...ENGLISH.yahtzee,
    });
    expect(Object.keys({ ...TRAINER_MESSAGES, ...BACKUP_MESSAGES }).filter((key) => taken.includes(key))).to.eql(
      [],
    );
  });

  it('uses each language’s plurals and numbers', () => {
    expect([1, 1000].map((count) => translator('en')('points', { count }))).to.eql(['1 point', '1,000 points']);
    expect(translator('de-DE')('points', { count: 1000 })).to.equal('1.000 Punkte');
    expect(translator('fr')('points', { count: 0 })).to.equal('0 point');
    expect(translator('ar')('wins', { count: 2 })).to.equal('فوزان');
  });

  it('counts in English just as Intl does, although it spares small numbers the cost of that', () => {
    for (const lang of ['en', 'en-IN', 'en-u-nu-arab'])
      for (const count of [0, 1, 2, 999, 1000, 100_000, 1.5]) {
        const unit = new Intl.PluralRules(lang).select(count) === 'one' ? 'point' : 'points';
        expect(translator(lang)('points', { count })).to.equal(`${count.toLocaleString(lang)} ${unit}`);
      }
  });

  it('falls back from a region to its language, and from anything else to English', () => {
    expect(['DE-at', 'de_CH', 'tlh', 'not a tag', ''].map((lang) => translator(lang)('roll'))).to.eql([
      'Würfeln',
      'Würfeln',
      'Roll',
      'Roll',
      'Roll',
    ]);
    expect(['ar-EG', 'he'].map((lang) => translator(lang).dir)).to.eql(['rtl', 'ltr']);
  });

  it('treats a name as text, even one that looks like a placeholder or runs right to left', () => {
    expect(translator('en')('banks', { name: '{points} $&', points: '3' })).to.equal('{points} $& banks 3.');
    expect(translator('en')('won', { name: 'نور' })).to.equal('\u2068نور\u2069 wins!');
  });

  it('keeps a name that ends in a digit apart from a number after it', () => {
    expect(translator('en')('standing', { you: true, own: 5, rival: 'Player 2', opponent: 12 })).to.equal(
      'You had banked 5, and Player 2: 12.',
    );
  });

  it('refuses a table that is not text, and names the message', () => {
    expect(() => registerLocale('nl', { common: { roll: 7 } })).to.throw(TypeError, 'common.roll');
    expect(() => registerLocale('nl', { common: { points: { one: 'punt' } } })).to.throw(
      TypeError,
      'common.points',
    );
  });
});
