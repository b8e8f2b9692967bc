import { entryForKey } from '../../../core/real-dice.js';
import { isComputer } from '../../../core/seats.js';
import { textButton } from '../../../ui/controls/buttons.js';
import { confirmation } from '../../../ui/panels/questions.js';
import { rulesList } from '../../../ui/panels/rules.js';
import { selectField, settingsForm, textField } from '../../../ui/panels/settings.js';
import { COMMON_MESSAGES } from '../../../i18n/messages.js';
import type { Content, Panel, Presentation } from '../../../ui/view.js';
import { smallStraightPoints } from '../scoring.js';
import { signKey } from './signs.js';
import { board } from './board.js';
import type { Yahtzee } from '../definition.js';
import { personAt, type YahtzeeView } from './view.js';
import type { CardAskedFor } from './players-row.js';
import { isCount, repeatedName, splitNames } from '../options.js';
import { YAHTZEE_MESSAGES } from './messages.js';
import { bestScores, estimateNote, reviewPanel } from './review-panel.js';
import { lastTurn, narrate, status } from './sentences.js';

function rules(view: YahtzeeView): Content {
  const { t, game } = view;
  const text = `${t('rulesText', { count: smallStraightPoints(game.rules) })}\n${t(`${game.rules}Text`)}`;
  return [rulesList(view, text), signKey(view), estimateNote(view), bestScores(view)];
}

function namesWarning({ t }: YahtzeeView, names: string): string | false {
  if (isCount(names)) return t('countForNames', { name: names.trim() });
  const name = repeatedName(names);
  return !!name && t('sameName', { name });
}

function settings(view: YahtzeeView): Panel {
  const { t, options, game, tally, panels } = view;
  const fields = [
    selectField(view, 'rules', t('rules')),
    textField(view, 'players', t('players'), {
      placeholder: t('you'),
      note: t('playersNote'),
      error: t('playersError'),
      warning: (text) => namesWarning(view, text),
    }),
    selectField(view, 'opponent', t('opponent')),
    options.opponent === 'computer' ? selectField(view, 'difficulty', t('difficulty')) : null,
  ];
  const waiting =
    options.rules !== game.rules ||
    options.opponent !== game.opponent ||
    options.difficulty !== game.difficulty ||
    `${splitNames(options.players)}` !== `${game.players}`;
  return settingsForm(
    view,
    fields,
    waiting,
    tally.scores.length ? textButton(t('clearScores'), () => panels.show('clear')) : null,
  );
}

/** Each element has its own, which remembers whose card its player has asked to see. */
export const yahtzeePresentation = (asked: CardAskedFor = {}): Presentation<Yahtzee> => ({
  messages: { yahtzee: YAHTZEE_MESSAGES, common: COMMON_MESSAGES },
  names: (source) => source.game.seats.map((_, seat) => personAt(source, seat).name),
  subtitle: ({ t, game }) => t(game.rules),
  board: (view) => board(view, asked),
  narrate,
  states: ({ game }) => [isComputer(game) && 'computer'],

  lastEntry: (view) => ({ dice: view.game.history.at(-1)!.before.dice ?? [], words: lastTurn(view) }),

  moveForKey(key, { game }) {
    if (key === 'u') return { type: 'UNDO' };
    if (game.realDice) return entryForKey(key);
    return /^[1-5]$/.test(key) ? { type: 'HOLD', index: Number(key) - 1 } : null;
  },

  panel(view, name) {
    const { t } = view;
    if (name === 'settings') return settings(view);
    if (name === 'review') return { title: status(view), body: reviewPanel(view) };
    if (name === 'rules') return { title: t(name), body: rules(view) };
    return {
      title: t('clearScores'),
      body: confirmation(view, t('clearQuestion'), t('cancel'), t('clearScores'), view.clearTally),
    };
  },
});
