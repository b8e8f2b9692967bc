import { css } from 'lit';

export const controlStyles = css`
  input,
  select,
  textarea {
    border: 1px solid var(--soft);
    border-radius: calc(var(--radius) * 0.7);
    background: var(--paper);
    color: inherit;
    font-weight: 700;
  }
  :focus-visible {
    outline: 3px solid var(--ink);
    outline-offset: 2px;
  }
  :is(#panel, #exact):focus-visible {
    outline: none;
  }
  .field {
    display: flex;
    align-items: center;
    gap: 0.35em;
  }
  .field span {
    color: var(--soft);
    font-size: 0.875em;
    line-height: 1.1;
  }
  .rules {
    flex-basis: 100%;
    min-width: 0;
  }
  .rules select {
    flex: 1 1 auto;
    min-width: 0;
    height: var(--target);
    padding-inline: 0.25em 0;
  }
  input {
    flex: none;
    width: 3.1em;
    padding: 0;
    text-align: center;
  }
  [aria-invalid='true'] {
    border: 2px solid var(--danger);
  }
  .mistake {
    flex-basis: 100%;
    grid-column: 1 / -1;
    color: var(--danger);
    font-size: 0.85em;
  }
  /* A field is empty for a moment whenever it is retyped, which is no mistake yet. */
  .field:focus-within + .mistake.blank {
    display: none;
  }
  .tabs {
    display: flex;
    flex-basis: 100%;
    border-radius: var(--radius);
    background: var(--tint);
  }
  .tabs button {
    flex: 1 1 auto;
    padding-inline: 0.4em;
    border: 2px solid transparent;
    color: var(--soft);
    font-weight: 700;
  }
  .tabs [aria-selected='true'] {
    border-color: var(--accent);
    background: var(--paper);
    color: var(--ink);
  }
  .sign {
    flex: none;
    width: var(--target);
    color: var(--soft);
  }
  .sign svg {
    width: 1.25em;
    fill: none;
    stroke: currentColor;
    stroke-width: 2;
    stroke-linecap: round;
    stroke-linejoin: round;
    vertical-align: middle;
  }
  code {
    font-family: ui-monospace, monospace;
    unicode-bidi: isolate;
  }
  .button {
    padding: 0.25em 0.6em;
    border: 2px solid var(--seat);
    color: var(--seat);
    font-weight: 700;
    line-height: 1.15;
  }
  .button small {
    display: block;
    font-weight: 400;
  }
  .primary {
    background: var(--accent);
    box-shadow: inset 0 -3px #0003;
    color: var(--on-accent);
  }
  .button:active {
    translate: 0 1px;
  }
  .link {
    padding-inline: 0.6em;
    color: var(--accent);
    font-size: 0.9em;
    font-weight: 700;
    text-decoration: underline;
    text-underline-offset: 0.2em;
  }
  .link[aria-expanded='true'] {
    background: var(--tint);
    color: var(--ink);
    text-decoration: none;
  }
  .link:disabled {
    color: var(--soft);
    font-weight: 400;
    text-decoration: none;
    cursor: default;
  }
  textarea {
    width: 100%;
    margin-block: 0.6em;
    padding: 0.4em;
    font: 0.8em / 1.4 ui-monospace, monospace;
    resize: vertical;
  }
  @container (max-width: 24em) {
    .tabs button {
      padding-inline: 0.1em;
      font-size: min(1em, 4.6cqi);
    }
  }
  @media (hover: hover) {
    :is(.button, .link, .sign, .tabs button):enabled:hover {
      background-image: linear-gradient(#8882, #8882);
    }
  }
  @media (forced-colors: active) {
    .tabs [aria-selected='false'] {
      border-color: Canvas;
    }
  }
`;
