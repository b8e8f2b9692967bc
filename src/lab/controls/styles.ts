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
  .picker {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 0.2em 0.4em;
    padding: 0.4em 0.4em 0.3em;
    border-radius: var(--radius);
    background: color-mix(in srgb, var(--seat) 11%, var(--paper));
  }
  .picker select {
    flex: 1 1 0;
    min-width: 0;
    height: var(--target);
    padding-inline: 0.25em 0;
    font-weight: 400;
    text-overflow: ellipsis;
  }
  .picker .note {
    flex-basis: 100%;
    padding-inline: 0.2em;
  }
  .owner {
    flex-basis: 100%;
    padding-inline: 0.2em;
    overflow-wrap: anywhere;
  }
  .editor {
    display: flex;
    flex: 0 0 100%;
    flex-wrap: wrap;
    justify-content: space-between;
    min-width: 0;
  }
  .editor .link {
    padding-inline: 0.2em;
  }
  .editor textarea {
    margin-block: 0.2em;
  }
  .clauses {
    flex: 0 0 100%;
    min-width: 0;
    padding: 0;
    list-style: none;
  }
  .clauses li {
    margin-bottom: 0.3em;
  }
  .clause-head,
  .clause-part {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 0 0.4em;
  }
  .clause-head b {
    flex: 1;
    padding: 0.3em 0.2em;
  }
  .clause-head .sign {
    min-height: 2.25em;
  }
  .clause-part + .clause-part {
    margin-top: 0.3em;
  }
  .picker .read-back {
    padding: 0.5em 0.6em;
    border-radius: calc(var(--radius) * 0.7);
    background: var(--paper);
    color: inherit;
    font-size: 0.95em;
  }
  .picker:has(textarea[aria-invalid='true']) .read-back {
    display: none;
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
  .badge {
    display: grid;
    flex: none;
    place-items: center;
    width: 1.6em;
    height: 1.6em;
    border-radius: 50%;
    background: var(--seat);
    color: var(--on-accent);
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
  .runs {
    display: flex;
    flex-wrap: wrap;
    gap: 0.25em 0.4em;
  }
  .runs b {
    flex-basis: 100%;
    font-size: 0.9em;
  }
  .runs .button {
    flex: 1 1 auto;
    min-width: var(--target);
    border-color: transparent;
  }
  .reveal {
    width: 100%;
  }
  .plays {
    display: flex;
    gap: 0.4em;
  }
  .plays .button {
    flex: 1 1 0;
    min-width: 0;
    border-width: 1px;
    font-size: 0.875em;
  }
  .scores {
    display: grid;
    grid-template-columns: 1fr 1fr;
    gap: 0.2em 0.75em;
  }
  .scores .field {
    grid-row: 1;
    justify-content: center;
    text-align: end;
  }
  .links,
  .last-game {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    justify-content: space-between;
  }
  .links {
    justify-content: center;
    gap: 0 0.4em;
    border-top: 1px solid var(--line);
  }
  .last-game .note {
    flex: 1 1 8em;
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
  .back {
    flex: none;
    align-self: start;
    margin: 0.4em 0.6em 0;
  }
  textarea {
    width: 100%;
    margin-block: 0.6em;
    padding: 0.4em;
    font: 0.8em / 1.4 ui-monospace, monospace;
    resize: vertical;
  }
  .status {
    position: absolute;
    inset: 50% 1em auto;
    display: flex;
    align-items: center;
    gap: 0.75em;
    max-width: 22em;
    margin-inline: auto;
    padding: 0.6em 0.8em;
    border: 1px solid var(--line);
    border-radius: var(--radius);
    background: var(--paper);
    box-shadow: 0 0.2em 1em #0003;
    translate: 0 -50%;
  }
  .status > :first-child {
    flex: 1;
  }
  /* The line for the time left is kept from the start, so that Stop does not move. */
  .status small {
    display: block;
    min-height: 1lh;
  }
  progress {
    display: block;
    width: 100%;
    accent-color: var(--accent);
  }
  /* Most work is over before anyone could read this. */
  .later {
    animation: wait 0.3s step-end;
  }
  @keyframes wait {
    from {
      visibility: hidden;
    }
  }
  @container (max-width: 24em) {
    .clause-part .field span {
      display: none;
    }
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
