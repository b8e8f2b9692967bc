// The players' names, each of which is the button that sits that player down.
import { html, nothing, type TemplateResult } from 'lit';
import { closingOutcome, gainIn } from '../game.js';
import type { PartyView } from './view.js';

/** With more, Tab passes the list in one step, and the arrow keys move within it. */
const MOST_TAB_STOPS = 8;

/** The number of columns that keeps each name about `shape` times as wide as it is high, in a square. */
const columnsFor = (count: number, shape: number): number => Math.max(1, Math.round(Math.sqrt(count / shape)));

/** A name wider than this, in em, takes a second line if it has a place to break. */
const WIDEST_LINE = 7.5;

/** A generous guess at the width of bold text, in em. */
function widthOf(text: string): number {
  const widthOfLetter = (letter: string): number =>
    /[mwMW\u2e80-\u{10ffff}]/u.test(letter) ? 1.05 : /[ijlI .']/.test(letter) ? 0.37 : letter < 'a' ? 0.8 : 0.68;
  return [...text].reduce((sum, letter) => sum + widthOfLetter(letter), 0);
}

/** What the styles need to draw a name as large as its button allows. */
function fitName(name: string): string {
  const whole = widthOf(name);
  const longestWord = Math.max(...name.split(/(?<=[ -])/).map(widthOf));
  const line = whole > WIDEST_LINE ? Math.max(longestWord, whole * 0.6) : whole;
  return `--line-width:${line};--lines:${line < whole ? 2 : 1}`;
}

function moveFocus(event: KeyboardEvent): void {
  const list = event.currentTarget as HTMLElement;
  const names = [...list.querySelectorAll('button')];
  const { gridTemplateColumns, direction } = getComputedStyle(list);
  const [down, right] = [gridTemplateColumns.split(' ').length, direction === 'rtl' ? -1 : 1];
  const step = { ArrowDown: down, ArrowUp: -down, ArrowRight: right, ArrowLeft: -right }[event.key];
  if (!step) return;
  // A slide show round the game would turn its page.
  event.stopPropagation();
  event.preventDefault();
  names[names.indexOf(event.target as HTMLButtonElement) + step]?.focus();
}

/** What a player is doing, or between rounds, what the last one brought them. */
function stateOf({ t, game, phase, summary }: PartyView, player: number): string {
  const closing = closingOutcome(game);
  const gain = gainIn(game, closing?.before.round ?? summary.round, player);
  const stands = summary.standing[player];
  if (!closing || (phase === 'busted' && !stands)) return stands ? t('standing') : t('sat', { count: gain });
  if (gain > 0) return t('gained', { count: gain });
  return gain ? t('lost', { count: -gain }) : t('noPoints');
}

function nameButton(view: PartyView, name: string, player: number): TemplateResult {
  const { t, game, phase, summary } = view;
  const [stands, score] = [summary.standing[player], summary.scores[player]];
  const move = { type: view.can({ type: 'STAND', player }) ? 'STAND' : 'SIT', player } as const;
  const press = (): void => {
    view.move(move);
    if (phase === 'rolling' && stands) view.narrator.remark(t('tooLate'), 1);
  };
  const state = stateOf(view, player);
  const isCaught = phase === 'busted' && stands;
  return html`
    <button
      type="button"
      class="seat ${stands ? 'stands' : 'sits'} ${isCaught ? 'caught' : ''}"
      part="player"
      tabindex=${player && game.names.length > MOST_TAB_STOPS ? -1 : nothing}
      aria-pressed=${!stands}
      aria-disabled=${!view.can(move)}
      .style=${fitName(name)}
      @click=${press}
    >
      <bdi part="name">${name}</bdi>
      <b part="score" aria-hidden="true" data-was=${isCaught ? t.number(game.history.at(-1)!.before.scores[player]) : nothing}>${t.number(score)}</b>
      <span class="unseen">${t('points', { count: score })}.</span>
      <small data-was=${isCaught ? t('standing') : nothing}>${state}</small>
    </button>
  `;
}

export function roster(view: PartyView): TemplateResult {
  const { names } = view.game;
  const [wide, upright] = [columnsFor(names.length, 1.3), Math.ceil(Math.sqrt(names.length))];
  const rows = Math.ceil(names.length / upright);
  return html`
    <div
      class="roster"
      role="group"
      aria-label=${view.t('names')}
      .style=${`--wide-columns:${wide};--upright-columns:${upright};--upright-rows:${rows}`}
      @keydown=${moveFocus}
    >
      ${names.map((name, player) => nameButton(view, name, player))}
    </div>
  `;
}
