import { css } from 'lit';

export const panelStyles = css`
  .panel {
    position: absolute;
    inset: 0;
    display: flex;
    flex-direction: column;
    --margin: max(min(1em, 4cqi), 50cqi - 18em);
  }
  .panel .bar {
    flex-wrap: nowrap;
    margin: 0;
    padding-block: 0.15em;
    padding-inline: var(--margin) calc(var(--edge) - 6px);
    border-bottom: 1px solid var(--line);
  }
  .panel .tool {
    flex: none;
  }
  h2 {
    font-size: 1.1em;
  }
  h3 {
    font-size: 1em;
  }
  .panel-body {
    flex: 1;
    overflow: auto;
    padding: 0.75em var(--margin);
    border-radius: 0 0 calc(var(--radius) * 1.5) calc(var(--radius) * 1.5);
    /* A shadow at each edge with more beyond it. Covers that scroll with the text hide it at the ends. */
    background:
      linear-gradient(var(--paper) 50%, transparent) top / 100% 3em local no-repeat,
      linear-gradient(transparent, var(--paper) 50%) bottom / 100% 3em local no-repeat,
      linear-gradient(#8886, transparent) top / 100% 1em no-repeat,
      linear-gradient(transparent, #8889) bottom / 100% 1.4em no-repeat;
    scrollbar-width: thin;
  }
  .pending {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 0.4em 0.75em;
    padding-inline: var(--margin);
  }
  .pending:has(button) {
    padding-block: 0.5em;
    border-top: 1px solid var(--line);
    background: var(--tray);
  }
  .pending p {
    flex: 3 1 9em;
    font-size: 0.9em;
  }
  .pending .button {
    flex: 1 1 7em;
  }
  .foot {
    display: grid;
    gap: 0.4em;
    padding: 0 var(--margin) var(--edge);
  }
  .foot .note {
    min-height: 1.2em;
    line-height: 1.2;
    text-align: center;
  }
  .foot .actions .action {
    height: var(--target);
  }
  .share {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 0.4em 0.75em;
    padding: 0.6em 0.75em;
    border-radius: var(--radius);
    background: var(--tray);
  }
  .share .result {
    flex: 9 1 9em;
    font-size: 0.85em;
    -webkit-user-select: all;
    user-select: all;
  }
  .share .button {
    flex: 1 1 7em;
  }
  .share .note {
    flex-basis: 100%;
  }
  .share .note:empty {
    margin-top: -0.47em;
  }
  .unbroken {
    white-space: nowrap;
  }
  .lead {
    font-size: 1.1em;
    font-weight: 600;
  }
  .mistakes ::marker {
    color: var(--danger);
    font-weight: 700;
  }
  .mistakes .advice {
    display: block;
  }
  .panel-body > * + *:not(:empty),
  .panel li + li {
    margin-top: 0.55em;
  }
  .panel-body > * + h3:not(:empty) {
    margin-top: 1.1em;
  }
  .panel :is(ul, ol) {
    padding-inline-start: 1.5em;
  }
  summary {
    min-height: var(--target);
    align-content: center;
    color: var(--accent);
    cursor: pointer;
  }
  .field {
    display: grid;
    grid-template-columns: minmax(0, 2fr) minmax(0, 3fr);
    align-items: center;
    column-gap: 0.6em;
  }
  .field .note:not(:empty) {
    margin-top: 0.3em;
  }
  .field .note {
    grid-column: 1 / -1;
  }
  input,
  select {
    width: 100%;
    height: var(--target);
    padding: 0 0.6em;
    border: 1px solid var(--soft);
    background: var(--paper);
  }
  ::placeholder {
    color: var(--soft);
    opacity: 1;
  }
  [aria-invalid='true'] {
    border: 2px solid var(--danger);
  }
  table {
    width: 100%;
    border-collapse: collapse;
    font: inherit;
    color: inherit;
  }
  .figures :is(th, td) {
    padding: 0.3em 0.2em;
    border-bottom: 1px solid var(--line);
    text-align: end;
    overflow-wrap: normal;
  }
  .figures th:first-child {
    font-weight: 400;
    text-align: start;
    overflow-wrap: anywhere;
  }
  @container game (max-width: 16em) {
    .field {
      display: block;
    }
  }
`;
