import { html, nothing, type TemplateResult } from 'lit';
import { messageOf } from '../../games/sixes/duel/entrants.js';
import { RandomStrategyError } from '../../games/sixes/duel/players.js';
import { TooLongError } from '../../games/sixes/duel/simulation.js';
import type { LabTranslator } from '../messages.js';
import type { LabView } from '../view.js';

function timeLeft(t: LabTranslator, seconds?: number): string {
  if (seconds === undefined) return '';
  const [count, unit] =
    seconds > 55 ? [Math.round(seconds / 60), 'minute'] : [Math.ceil(seconds / 5) * 5, 'second'];
  return t('timeLeft', { time: t.number(count, { style: 'unit', unit, unitDisplay: 'long' }) });
}

/** The progress of long work, over the chart that waits for it. With `retry`, stopped work can be started again. */
export function workStatus({ t, work, focusOn }: LabView, retry: boolean): TemplateResult | typeof nothing {
  const { status } = work;
  const button = (label: string, state: 'idle' | 'stopped'): TemplateResult => {
    const onClick = (): void => {
      work.end({ state });
      focusOn('panel');
    };
    return html`<button type="button" class="button" @click=${onClick}>${label}</button>`;
  };
  if (status.state === 'working') {
    return html`
      <div part="progress" class="status later">
        <label>${t('working')}<progress value=${status.progress}></progress><small class="note">${timeLeft(t, status.secondsLeft)}</small></label>
        ${button(t('stop'), 'stopped')}
      </div>
    `;
  }
  if (status.state !== 'stopped' || !retry) return nothing;
  return html`<div class="status"><p role="status">${t('stopped')}</p>${button(t('again'), 'idle')}</div>`;
}

export function errorText(t: LabTranslator, error: unknown): string {
  if (error instanceof TooLongError) return t('tooLong');
  if (error instanceof RandomStrategyError) return t('random');
  return t('faulty', { reason: messageOf(error) });
}

/** Why the last work could not be done. */
export function workError({ t, work: { status } }: LabView): TemplateResult | typeof nothing {
  if (status.state !== 'failed') return nothing;
  return html`<p part="notice" class="fault" role="alert">${errorText(t, status.error)}</p>`;
}
