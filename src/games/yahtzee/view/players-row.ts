import { html, type TemplateResult } from 'lit';
import { throwsByHand } from '../../../core/real-dice.js';
import { isComputer } from '../../../core/seats.js';
import { playerName } from '../../../ui/table/player-name.js';
import { isOwn } from '../../../ui/seats.js';
import { arrivingPoints } from '../../../ui/table/effects.js';
import type { Game } from '../game.js';
import type { YahtzeeView } from './view.js';
import { pointsAdded, upperBonusOf } from './moments.js';
import { cellName } from './sentences.js';

const TURNS_LISTED = 4;

/** Whose card a person has asked to see. A roll, a hold or a row makes a new game, so the card goes back to the player to move. */
export interface CardAskedFor {
  seat?: number;
  game?: Game;
}

/** In a room, the others' moves do not take away the card that one is reading. One's own turn does, and the end. */
function readsOn(view: YahtzeeView, { game: then }: CardAskedFor): boolean {
  const { game, phase, seating } = view;
  if (!seating || then?.id !== game.id || phase === 'won' || isOwn(view)) return false;
  return !game.history.slice(then.history.length).some(({ before }) => isOwn(view, before.active));
}

/** Whose card is on show. What a person has just scored stays in view until the next dice are thrown, unless those are real. */
export function shownSeat(view: YahtzeeView, asked: CardAskedFor): number {
  const { game, phase, summary } = view;
  if (asked.game === game || readsOn(view, asked)) return asked.seat!;
  const move = game.history.at(-1);
  const justScored =
    move?.offer && phase !== 'rolling' && !isComputer(game, move.before.active) && !throwsByHand(game);
  return summary.winners[0] ?? (justScored ? move.before.active : summary.active);
}

function recentTurns(view: YahtzeeView, seat: number): TemplateResult {
  const offers = view.game.history.flatMap(({ before, offer }) => (offer && before.active === seat ? [offer] : []));
  return html`
    <ol class="recent" part="recent">
      ${offers
        .slice(-TURNS_LISTED)
        .reverse()
        .map(
          (offer) =>
            html`<li><span>${cellName(view, offer)}</span> <b>${view.t.number(pointsAdded(offer))}</b></li>`,
        )}
    </ol>
  `;
}

function player(view: YahtzeeView, seat: number, asked: CardAskedFor): TemplateResult {
  const { t, game, summary, phase } = view;
  const active = phase === 'won' ? summary.winners.includes(seat) : summary.active === seat;
  const computer = isComputer(game, seat);
  const move = game.history.at(-1);
  const gained =
    move?.offer && move.before.active === seat && pointsAdded(move.offer) + move.offer.bonus + upperBonusOf(move);
  const show = (): void => {
    Object.assign(asked, { seat, game });
    view.redraw();
  };
  const content = html`
    ${playerName(view, seat, { active, computer })}
    ${computer ? html`<span class="about" part="level">${t(game.difficulty)}</span>` : null}
    <b part="score">${t.number(summary.totals[seat])}${gained ? arrivingPoints(t.number(gained, { signDisplay: 'always' }), game.history.length) : null}</b>
  `;
  const box =
    summary.names.length === 1
      ? html`<p class="player active" part="player active">${content}</p>`
      : html`
          <button
            type="button"
            class="player ${active ? 'active' : ''}"
            part="player ${active ? 'active' : ''}"
            aria-current=${active}
            aria-pressed=${seat === shownSeat(view, asked)}
            @click=${show}
          >
            ${content}
          </button>
        `;
  return html`<div class="seat ${computer ? 'second' : ''}">${box}${recentTurns(view, seat)}</div>`;
}

export function playersRow(view: YahtzeeView, asked: CardAskedFor): TemplateResult {
  return html`<div class="players">${view.summary.names.map((_, seat) => player(view, seat, asked))}</div>`;
}
