import { entryForKey } from '../../../core/real-dice.js';
import { isComputer, isSameName } from '../../../core/seats.js';
import { textButton, wordedToolButton } from '../../../ui/controls/buttons.js';
import { confirmation } from '../../../ui/panels/questions.js';
import { rulesList } from '../../../ui/panels/rules.js';
import { selectField, settingsForm, textField } from '../../../ui/panels/settings.js';
import { COMMON_MESSAGES } from '../../../i18n/messages.js';
import { sentences } from '../../../i18n/translator.js';
import type { Panel, Presentation } from '../../../ui/view.js';
import { lastOutcome } from '../game.js';
import { namesAgainst } from '../options.js';
import { RULE_SETS } from '../rule-sets.js';
import { facesOf, MAX_GOAL, SEATS, type Pair } from '../rules.js';
import { winsOf } from '../wins.js';
import { inWordsOf } from './wording.js';
import { board } from './board.js';
import type { Sixes } from '../definition.js';
import { hasOthersWins, personAt, type SixesView } from './view.js';
import { SIXES_MESSAGES } from './messages.js';
import { diceReport, reviewPanel } from './review-panel.js';
import { narrate, rolled, status } from './sentences.js';

function settings(view: SixesView): Panel {
  const { t, options, game, panels } = view;
  const computer = options.opponent === 'computer';
  const hasWins = Object.values(view.tally).flatMap(winsOf).some(Boolean);
  const terms = [
    textField(view, 'goal', t('goal'), { note: t('goalNote'), error: t('goalError', { count: MAX_GOAL }) }),
    selectField(view, 'opponent', t('opponent')),
    computer && !options.strategy ? selectField(view, 'difficulty', t('difficulty')) : null,
  ];
  const fields = [
    terms,
    namesAgainst(options).map((name, seat) => {
      const label = t('player', { count: seat + 1 });
      const first = panels.drafts.get('playerOne') ?? options.playerOne ?? '';
      const warning = (text: string): string | false =>
        seat === 1 && isSameName(text, first) && t('sameName', { name: first });
      return textField(view, name, label, {
        placeholder: computer ? t(seat ? 'computer' : 'you') : label,
        warning,
      });
    }),
  ];
  const waiting = (['goal', 'opponent', 'difficulty'] as const).some((name) => options[name] !== game[name]);
  const clear = hasWins && textButton(t('clearWins'), () => panels.show('clear'));
  const offer =
    hasOthersWins(view) && !(waiting && game.started) ? { words: t('othersWins'), button: clear } : undefined;
  return settingsForm(view, fields, waiting, !offer && clear, offer);
}

export const SIXES_PRESENTATION: Presentation<Sixes> = {
  messages: { sixes: SIXES_MESSAGES, common: COMMON_MESSAGES },
  wording: (t, { rules }) => inWordsOf(rules, t, SIXES_MESSAGES),
  names: (source) => SEATS.map((seat) => personAt(source, seat).name),
  restartTool: ({ t, options, newGame }) => options.retry && wordedToolButton('retry', t('tryAgain'), newGame),
  subtitle: ({ t, game }) => t('firstTo', { count: game.goal }),
  board,
  narrate,

  lastEntry(view) {
    const outcome = lastOutcome(view.game)!;
    const total = view.t('reachesGoal', {
      count: outcome.after.scores[outcome.after.active],
      goal: view.game.goal,
    });
    return { dice: facesOf(outcome.move as Pair), words: sentences(rolled(view, outcome), total) };
  },

  moveForKey(key, { game }) {
    if (RULE_SETS[game.rules].passKeys.includes(key)) return { type: 'PASS' };
    if (!game.realDice) return null;
    return key === 'u' ? { type: 'UNDO' } : entryForKey(key);
  },

  states: ({ game, phase, summary }) => [
    summary.active ? 'player-two' : 'player-one',
    isComputer(game, summary.active) && 'computer',
    phase === 'busted' && lastOutcome(game)!.result,
  ],

  panel(view, name) {
    const { t } = view;
    if (name === 'settings') return settings(view);
    if (name === 'review') return { title: status(view), body: reviewPanel(view) };
    if (name === 'rules')
      return {
        title: t(name),
        body: [rulesList(view, t('rulesText', { count: view.game.goal })), diceReport(view)],
      };
    return {
      title: t('clearWins'),
      body: confirmation(view, t('clearQuestion'), t('cancel'), t('clearWins'), view.clearTally),
    };
  },
};
