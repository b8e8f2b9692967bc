import { html, nothing, type TemplateResult } from 'lit';
import { dieTemplate } from '../../die/template.js';
import type { Work } from '../../core/slices.js';
import { sentences } from '../../i18n/translator.js';
import { RULE_SETS } from '../../games/sixes/rule-sets.js';
import { SEATS } from '../../games/sixes/rules.js';
import { xPercent } from '../charts/chart.js';
import { DataExport, termsOf, type ChartData } from '../charts/data-export.js';
import { luckRange } from './luck.js';
import { badge } from '../picker/picker.js';
import { sidePicker } from '../picker/side-picker.js';
import { workError, workStatus } from '../work/status.js';
import { SIDES } from '../sides.js';
import type { LabView, Tab } from '../view.js';
import { fullName, strategyName, verdict } from '../picker/strategy-names.js';
import { shareChart } from './share-chart.js';

const RUNS = [1, 10, 100, 10_000];
/** The run whose luck is described before any has been made. */
const TYPICAL_RUN = 100;

/** With a refused entry in a field, the results would not be those of what is on show. */
function start({ fields, work }: LabView, job: () => Work<void>): boolean {
  if (fields.focusInvalid()) return false;
  work.add(job());
  return true;
}

function runButtons(view: LabView): TemplateResult {
  const { t, experiment } = view;
  return html`
    <div class="runs" role="group" aria-labelledby="run-title">
      <b id="run-title">${t('run')}</b>
      ${RUNS.map(
        (count) =>
          html`<button type="button" part="run" class="button primary" aria-label=${t('runGames', { count })} @click=${() => start(view, () => experiment.run(count))}>${t.number(count)}</button>`,
      )}
      ${workError(view)}
    </div>
  `;
}

function scoreboard({ t, experiment: { wins, games } }: LabView): TemplateResult {
  return html`
    <div part="wins" class="scoreboard">
      ${SEATS.map(
        (seat) => html`
          <p class="seat${seat}">
            ${badge(seat)}
            <span><b>${t('wins', { count: wins[seat] })}</b> <small>${games ? t.percent(wins[seat] / games, 1) : nothing}</small></span>
          </p>
        `,
      )}
      <svg class="split" aria-hidden="true">
        <rect class="seat1" width="100%" height="100%"></rect>
        <rect class="seat0" width=${xPercent(games ? wins[0] / games : 0.5)} height="100%"></rect>
        <line x1="50%" x2="50%" y2="100%"></line>
      </svg>
    </div>
  `;
}

function emptyState({ t, rules }: LabView): TemplateResult {
  return html`
    <div class="felt">
      <div aria-hidden="true">${[4, 5].slice(0, RULE_SETS[rules].dice).map((value) => dieTemplate({ value }))}</div>
      <p>${t('guess')}</p>
    </div>
  `;
}

function lastGameLine({ t, experiment, work, focusOn }: LabView): TemplateResult {
  const { lastGame } = experiment;
  const clear = (): void => {
    work.end();
    experiment.clear();
    focusOn('panel');
  };
  const said =
    lastGame &&
    t('lastGame', {
      side: SIDES[lastGame.active],
      high: Math.max(...lastGame.scores),
      low: Math.min(...lastGame.scores),
    });
  return html`
    <div class="last-game">
      <p class="note">${said}</p>
      <button type="button" class="link" @click=${clear}>${t('clear')}</button>
    </div>
  `;
}

function exactChance(view: LabView): TemplateResult {
  const { t, experiment, focusOn } = view;
  const { exact, games, wins } = experiment;
  if (!exact) {
    const reveal = (): void => {
      if (start(view, () => experiment.reveal())) focusOn('exact');
    };
    return html`<button type="button" class="button reveal" @click=${reveal}>${t('reveal')}</button>`;
  }
  const count = games || TYPICAL_RUN;
  const [low, high] = luckRange(count, exact.overall);
  const thisRun = games > 0 && t(wins[0] >= low && wins[0] <= high ? 'usual' : 'unusual');
  return html`
    <div class="answer">
      <p class="verdict">${verdict(t, exact.overall)}</p>
      <p class="headline"><span><i class="key truth"></i> ${t('exact')}</span> <b>${t.percent(exact.overall, 2)}</b></p>
      <p class="note">${t('byStarter', { starting: t.percent(exact.starting, 2), following: t.percent(exact.following, 2) })}</p>
      <p class="headline"><span><i class="key luck"></i> ${t('luckBand')}</span></p>
      <p class="note">${sentences(t('luck', { count, low, high }), thisRun)}</p>
    </div>
  `;
}

function playButtons({ t, experiment, owners, playAgainst }: LabView): TemplateResult[] {
  return SEATS.map(
    (seat) => html`
      <button type="button" id="play${seat}" part="play" class="button seat${seat}" @click=${() => playAgainst(seat)}>
        ${t('play')} <small>${SIDES[seat]}: ${owners[seat] ? t.person(owners[seat]) : strategyName(t, experiment.contenders[seat])}</small>
      </button>
    `,
  );
}

function chartDataOf(view: LabView): ChartData {
  const { t } = view;
  const { samples, exact, contenders } = view.experiment;
  return {
    title: t('share'),
    headings: [
      t('games'),
      ...SIDES.map((side) => t('winsOf', { side })),
      t('share'),
      ...(exact ? [t('exact'), t('luckLow'), t('luckHigh')] : []),
    ],
    rows: samples.map(({ games, wins }) => [
      ...[games, wins, games - wins, wins / games],
      ...(exact ? [exact.overall, ...luckRange(games, exact.overall)] : []),
    ]),
    shares: [3, 4],
    facts: [
      ...SEATS.map((seat): [string, string] => [
        t('strategy', { side: SIDES[seat] }),
        fullName(t, contenders[seat]),
      ]),
      ...termsOf(view),
    ],
  };
}

/** Two strategies, the games between them, and the exact chance. */
export class CompareTab implements Tab {
  readonly #dataExport = new DataExport('games');

  dependencies({ experiment }: LabView): unknown[] {
    return [experiment];
  }

  /** A run that was left for another setup goes on when its own setup comes back. */
  neededWork({ experiment }: LabView): Work<void> | null {
    return experiment.pendingGames ? experiment.playPending() : null;
  }

  render(view: LabView): TemplateResult {
    const { t, experiment, work } = view;
    const { games, wins, exact, lastGame } = experiment;
    const settled = games > 0 && work.status.state !== 'working';
    const results = html`${scoreboard(view)} ${shareChart(view)} ${lastGameLine(view)}`;
    return html`
      <div class="columns games">
        <div class="controls">${SEATS.map((seat) => sidePicker(view, seat))} ${runButtons(view)}</div>
        <div class="beside">
          <div class="stage">${games || exact ? results : emptyState(view)} ${workStatus(view, false)}</div>
        </div>
        <div class="after">
          <div id="exact" part="exact" tabindex="-1" aria-live="polite">${exactChance(view)}</div>
          <div class="plays">${playButtons(view)}</div>
        </div>
        ${this.#dataExport.render(view, lastGame && [lastGame, exact], () => chartDataOf(view))}
      </div>
      <p class="unseen" role="status">${settled ? t('tally', { count: games, one: wins[0], two: wins[1] }) : nothing}</p>
    `;
  }
}
