import { entryForKey } from '../../../core/real-dice.js';
import { COMMON_MESSAGES } from '../../../i18n/messages.js';
import { rulesList } from '../../../ui/panels/rules.js';
import type { Panel, Presentation } from '../../../ui/view.js';
import { inWordsOf } from '../../sixes/view/wording.js';
import type { Party } from '../definition.js';
import { board } from './board.js';
import { playAgainQuestion } from './frame.js';
import { PARTY_MESSAGES } from './messages.js';
import { namesPanel } from './names-panel.js';
import { reviewPanel } from './review-panel.js';
import { narrate } from './sentences.js';
import { settingsPanel } from './settings-panel.js';
import type { PartyView } from './view.js';

function rulesPanel(view: PartyView): Panel {
  const { t, game } = view;
  const rules = [t('rulesText'), t('lossRules'), t('winRule', { count: game.rounds })];
  if (game.names.length) rules.push(t('namesRule'));
  return { title: t('rules'), body: rulesList(view, rules.join('\n')) };
}

const PANELS: Record<string, (view: PartyView) => Panel> = {
  rules: rulesPanel,
  settings: settingsPanel,
  names: namesPanel,
  review: reviewPanel,
  playAgain: playAgainQuestion,
};

export const PARTY_PRESENTATION: Presentation<Party> = {
  messages: { party: PARTY_MESSAGES, common: COMMON_MESSAGES },
  wording: (t, { rules }) => inWordsOf(rules, t, PARTY_MESSAGES),
  names: ({ game }) => game.names,
  subtitle: ({ t }) => t('subtitle'),
  board,
  panel: (view, name) => PANELS[name](view),
  narrate,
  states: () => [],

  moveForKey(key, { game }) {
    if (key === 'u') return { type: 'UNDO' };
    if (key === 's') return { type: 'SIT_ALL' };
    return game.realDice ? entryForKey(key) : null;
  },
};
