import type { GameTypes } from '../../../../core/definition.js';
import type { Translator } from '../../../../i18n/translator.js';
import type { Content } from '../../../../ui/view.js';
import { html, shell } from '../borrowed.js';
import { counts, type Result } from '../statistics.js';
import type { Subject } from '../subject.js';
import { costText } from './figures.js';
import { replayButton } from './replay.js';

interface Actions {
  replay(result: Result): unknown;
  remove(result: Result): unknown;
}

const whenOf = (t: Translator, { game }: Result): string =>
  new Date(game.at).toLocaleString(t.lang, { dateStyle: 'medium', timeStyle: 'short' });

export function gameSummary<T extends GameTypes>(t: Translator, subject: Subject<T>, result: Result): Content {
  const { game, person } = result;
  const outcome = [game.seats > 1 && t(person.won ? 'gameWon' : 'gameLost'), t('points', { count: person.score })];
  const cost = person.cost === null ? '' : t('gameCost', { cost: costText(t, subject, person.cost, 'one') });
  return html`
    <p class="game-summary">
      <b>${outcome.filter(Boolean).join(' \u00b7 ')}</b>
      <span class="note">${counts(result) ? cost : t('notCounted')}</span><span class="note">${whenOf(t, result)}</span>
    </p>
  `;
}

export function gameList<T extends GameTypes>(
  t: Translator,
  subject: Subject<T>,
  results: Result[],
  actions: Actions,
): Content {
  const row = (result: Result): Content => html`
    <div class="kept-game" role="group" aria-label=${whenOf(t, result)}>
      ${gameSummary(t, subject, result)}${replayButton(t('replay'), () => actions.replay(result))}
      ${shell.toolButton('bin', 'button', t('delete'), () => actions.remove(result))}
    </div>
  `;
  return results.length ? results.map(row) : html`<p>${t('noneKept')}</p>`;
}
