import type { Messages } from '../../../i18n/registry.js';
import type { Translator } from '../../../i18n/translator.js';
import { RULE_SETS, type Rules } from '../rule-sets.js';

/**
 * `t`, speaking as the players of `rules` do. Asked for `pass` in Pig, it gives the message `pig.pass`, because
 * `english` has one. So the templates know one set of keys, and a rule set words only what differs.
 */
export function inWordsOf<Key extends string>(
  rules: Rules,
  t: Translator<Key>,
  english: Messages,
): Translator<Key> {
  const keyFor = (key: Key): Key =>
    RULE_SETS[rules].wording.map((prefix) => `${prefix}.${key}` as Key).find((own) => own in english) ?? key;
  return Object.assign((...[key, params]: Parameters<typeof t>) => t(keyFor(key), params), t);
}
