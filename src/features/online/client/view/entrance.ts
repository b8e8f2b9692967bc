// The way into a room.
import { html, type TemplateResult } from 'lit';
import type { GameTypes } from '../../../../core/definition.js';
import type { Session } from '../session.js';
import { button, nameField, spaced, type Page } from './controls.js';

/** A guest who could not get in came to play with a friend, and has no use for a room of their own. */
function wayOn<T extends GameTypes>(session: Session<T>): TemplateResult {
  const { t, failure } = session;
  if (failure?.elsewhere)
    return html`<a class="action button primary" part="button" href=${failure.elsewhere} target="_blank" rel="noreferrer">${t('openOtherGame')}</a>`;
  if (failure?.room) return button(t('tryAgain'), () => session.join(failure.room!), { primary: true });
  // A failure is shown here, and sent to the page as an event.
  const invite = (): unknown => session.invite().catch(() => {});
  return button(t(session.isInviting ? 'inviting' : 'invite'), invite, { primary: true });
}

export function entrance<T extends GameTypes>(session: Session<T>): Page {
  const { t, failure } = session;
  const join = (event: SubmitEvent): void => {
    event.preventDefault();
    session.join(new FormData(event.target as HTMLFormElement).get('code') as string);
  };
  return {
    body: html`
      <p class="lead danger" role="alert">${failure && t(failure.word)}</p>
      ${failure?.room || failure?.elsewhere ? null : [html`<p>${t('pitch')}</p>`, nameField(session)]}
      <div class="actions">${wayOn(session)}</div>
      <h3><label for="code">${t('haveCode')}</label></h3>
      <form class="actions" @submit=${join}>
        <input id="code" name="code" dir="ltr" autocomplete="off" autocapitalize="characters" spellcheck="false" enterkeyhint="go" .value=${spaced(session.lastCode)} />
        <button class="button" part="button">${t('join')}</button>
      </form>
    `,
  };
}
