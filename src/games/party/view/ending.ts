// The ending is the lesson: who won, how the totals lie, and what the best play makes of the same dice.
import { html, type TemplateResult } from 'lit';
import { sentences } from '../../../i18n/translator.js';
import { confetti } from '../../../ui/table/effects.js';
import type { Content } from '../../../ui/view.js';
import { median, placesNamed, type Place } from '../results.js';
import { isRoll } from '../rules.js';
import { dotPlot, type Marker } from './dot-plot.js';
import { takeAway } from './numbers.js';
import { smallRolls } from './rolls.js';
import { headline, howItEnded, WINNERS_IN_HEADLINE } from './sentences.js';
import { totalsField } from './totals-field.js';
import { totalsOf, type PartyView } from './view.js';

function places({ t }: PartyView, named: Place[]): Content {
  const hasNames = named.length > 0 && named.every(({ holders }) => holders.every(({ name }) => name));
  const addsToHeadline = hasNames && (named.length > 1 || named[0].holders.length > WINNERS_IN_HEADLINE);
  if (!addsToHeadline) return null;
  const row = ({ place, score, holders }: Place): TemplateResult => html`
    <li>
      <span class="place">${t.number(place)}</span>
      <span class="holders">${t.list(holders.map(({ name }) => t.person(name!)))}</span>
      <span>${t('points', { count: score })}</span>
    </li>
  `;
  const count = named.flatMap(({ holders }) => holders).length;
  return html`<ul class="places" .style=${`--names:${count}`} part="places" aria-label=${t('topThree')}>${named.map(row)}</ul>`;
}

function lastRound(view: PartyView): TemplateResult {
  const closing = view.game.history.at(-1)!;
  const rest = isRoll(closing.move) ? null : closing.move.rest;
  return html`
    <div class="last-round">
      <p part="last-turn">${howItEnded(view, closing)}</p>
      ${rest ? html`<div class="rolls" part="rest">${smallRolls(view, rest)}</div>` : null}
    </div>
  `;
}

function markersOf({ t, review }: PartyView, scores: number[]): Marker[] {
  const values = {
    bestHere: review?.score,
    bestMean: review?.expectedScore,
    median: scores.length ? median(scores) : null,
  };
  return (['bestHere', 'bestMean', 'median'] as const).flatMap((kind) => {
    const value = values[kind];
    return typeof value === 'number' ? { kind, label: t(kind), value } : [];
  });
}

/** Says the places and the figures, once the best play is known. Totals that are being typed wait until they are done. */
export function announceEnding(view: PartyView): void {
  const { t, phase, review, narrator, panels } = view;
  if (panels.drafts.has('totals')) return;
  if (phase !== 'won' || !review) return narrator.announceIfNew(null);
  const totals = totalsOf(view);
  const named = placesNamed(totals).flatMap(({ holders }) => holders.filter(({ name }) => name));
  const markers = markersOf(
    view,
    totals.map(({ score }) => score),
  );
  narrator.announceIfNew(
    sentences(
      ...named.map(({ name, score }) => t('total', { name, count: score })),
      ...markers.map(({ label, value }) => `${label}: ${t.number(value, { maximumFractionDigits: 1 })}.`),
    ),
  );
}

function lesson(view: PartyView, scores: number[]): TemplateResult {
  const { t, review, narrator } = view;
  const range = scores.length ? t('dotRange', { low: Math.min(...scores), high: Math.max(...scores) }) : '';
  return html`
    <div class="lesson">
      ${dotPlot(t, scores, markersOf(view, scores), range)}
      <p class="note">${sentences(scores.length > 0 && t('dotPlot'), review?.score === null && t('tooSoon'), narrator.warning)}</p>
      <p>${t('meanIsNotWin')}</p>
      ${takeAway(view)}
    </div>
  `;
}

export function ending(view: PartyView): TemplateResult {
  const totals = totalsOf(view);
  const scores = totals.map(({ score }) => score);
  return html`
    <div class="ending" role="group" aria-labelledby="status" tabindex="0">
      <div class="outcome">
        <div class="podium" part="tray">
          ${confetti()}
          <p class="headline" id="status" part="status">${headline(view)}</p>
          ${places(view, placesNamed(totals))}
        </div>
        ${view.game.names.length ? null : totalsField(view)} ${lastRound(view)}
      </div>
      ${lesson(view, scores)}
    </div>
  `;
}
