import { html, nothing, type TemplateResult } from 'lit';
import { isComputer } from '../../../core/seats.js';
import { playerName } from '../../../ui/table/player-name.js';
import { arrivingPoints } from '../../../ui/table/effects.js';
import { closingOutcome } from '../game.js';
import { endsTurn, isBust, type Outcome, type Seat } from '../rules.js';
import type { SixesView } from './view.js';
import { howItPlays } from './sentences.js';

const TURNS_LISTED = 8;

function turnInBrief({ t }: SixesView, { result, points }: Outcome): string {
  if (result === 'six') return points ? t('sixLost', { count: points }) : t('sixOnly');
  if (result === 'seven') return points ? t('sevenLost', { count: points }) : t('sevenOnly');
  return t('banked', { count: points });
}

/** Newest first. A narrow board has room for the newest alone. */
function recentTurns(view: SixesView, seat: Seat): TemplateResult {
  const turns = view.game.history.filter((outcome) => outcome.before.active === seat && endsTurn(outcome));
  return html`
    <ol class="recent" part="recent">
      ${turns
        .slice(-TURNS_LISTED)
        .reverse()
        .map((outcome) => html`<li class=${isBust(outcome) ? 'danger' : ''}>${turnInBrief(view, outcome)}</li>`)}
    </ol>
  `;
}

export function player(view: SixesView, seat: Seat): TemplateResult {
  const { t, summary, game } = view;
  const active = summary.active === seat;
  const computer = isComputer(game, seat);
  const closing = active ? closingOutcome(view) : undefined;
  const lost = closing && isBust(closing) ? closing.points : 0;
  const running = active ? summary.running : 0;
  const signed = (points: number): string => t.number(points, { signDisplay: 'always' });
  const width = (points: number): string => `width:${Math.min(100, (100 * points) / summary.goal)}%`;
  const winsBefore =
    closing?.result === 'won' ? t('wins', { count: Math.max(0, summary.wins[seat] - 1) }) : nothing;
  const arriving = closing && !isBust(closing) ? arrivingPoints(signed(closing.points), game.history.length) : null;
  return html`
    <div class="player ${seat ? 'second' : ''} ${active ? 'active' : ''}" part="player ${active ? 'active' : ''}" aria-current=${active}>
      ${playerName(view, seat, { active, computer })}
      <p class="about">
        ${computer ? html`<span part="level">${howItPlays(view)}</span> \u00b7` : null} <span part="wins" data-was=${winsBefore}>${t('wins', { count: summary.wins[seat] })}</span>
      </p>
      <p class="points">
        <b part="score" data-was=${closing ? t.number(closing.before.scores[seat]) : nothing}>${t.number(summary.scores[seat])}</b>
        ${running ? html`<span dir="ltr">${signed(running)}</span>` : null}
      </p>
      <div class="track" part="track">
        <i .style=${width(summary.scores[seat])}></i><i class="risk ${lost ? 'danger' : ''}" .style=${width(running || lost)}></i>
      </div>
      ${recentTurns(view, seat)}${arriving}
    </div>
  `;
}
