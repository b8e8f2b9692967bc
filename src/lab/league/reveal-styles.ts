import { css } from 'lit';

/** The teacher's two switches, and the table with its names hidden or its rows covered. */
export const revealStyles = css`
  .switches {
    display: flex;
    gap: 0 1em;
  }
  .switch {
    position: relative;
    padding-inline-start: 2.7em;
    color: var(--soft);
    font-size: 0.85em;
    line-height: 1.15;
    text-align: start;
  }
  /* The track and the knob. */
  .switch::before,
  .switch::after {
    content: '';
    position: absolute;
    inset-block: 0;
    box-sizing: border-box;
    margin-block: auto;
    border-radius: 1em;
  }
  .switch::before {
    inset-inline-start: 0;
    width: 2.2em;
    height: 1.3em;
    border: 2px solid;
  }
  .switch::after {
    inset-inline-start: 0.3em;
    height: 0;
    border: 0.35em solid;
  }
  .switch[aria-checked='true'] {
    color: var(--ink);
  }
  .switch[aria-checked='true']::before {
    border-color: var(--accent);
    background: var(--accent);
  }
  .switch[aria-checked='true']::after {
    inset-inline-start: 1.05em;
    border-width: 0.45em;
    border-color: var(--on-accent);
  }
  /* A pupil finds a row without a name by its strategy. */
  .standings .nameless {
    font-size: max(0.7em, 14px);
    font-weight: 400;
  }
  .export-note {
    margin-top: calc(-1 * var(--gap));
    text-align: center;
  }
  .reveal-box {
    --whole: calc(var(--rows) * max(46px, 2.2 * var(--standings-size)) + 4em);
    --room: 26em;
    height: min(var(--whole), var(--room));
    max-height: none;
    overflow-anchor: none;
  }
  /* Room for the bars above too, but on a low screen only for the buttons below. */
  [data-top-level] .reveal-box {
    --room: max(min(100svh - 15.5em, 72svh), min(100svh - 5em, 16em));
  }
  :host(:state(fill)) .stage > :has(.reveal-box) {
    display: flex;
    flex: 1 0 auto;
    flex-direction: column;
  }
  :host(:state(fill)) .reveal-box {
    flex: 1 0 auto;
    height: min(var(--whole), 11em);
    max-height: var(--whole);
  }
  .standings tbody .covered {
    pointer-events: none;
  }
  .standings .covered td {
    padding: 3px 6px;
    border: 0;
  }
  .covered b {
    display: grid;
    place-items: center;
    height: calc(max(44px, 2.15em) - 6px);
    border: 1px solid transparent;
    border-radius: calc(var(--radius) * 0.4);
    background: var(--tray);
    color: var(--soft);
  }
  .covered b::before {
    content: '?';
  }
  .latest:not(.picked) {
    background: color-mix(in srgb, var(--gold) 16%, var(--paper));
  }
  .reveal-bar {
    display: flex;
    justify-content: center;
    gap: 0.4em;
    margin-block: var(--gap);
  }
  #next-place {
    flex: 0 1 20em;
  }
  #show-all {
    flex: none;
  }
  .reveal-bar [aria-disabled='true'] {
    border-color: var(--line);
    box-shadow: none;
    color: var(--soft);
    text-decoration: none;
    cursor: default;
    translate: none;
  }
  #next-place[aria-disabled='true'] {
    background: var(--tint);
  }
  @container (max-width: 28em) {
    .switches {
      order: 2;
    }
  }
  @media (prefers-reduced-motion: no-preference) {
    .latest > * > * {
      animation: uncover 0.4s ease-out;
    }
  }
  @keyframes uncover {
    from {
      opacity: 0;
      transform: translateY(0.3em);
    }
  }
  @media print {
    .reveal-box {
      height: auto;
    }
  }
`;
