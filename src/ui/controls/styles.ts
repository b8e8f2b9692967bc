import { css } from 'lit';

export const controlStyles = css`
  :focus-visible:not(.frame) {
    outline: 3px solid var(--ink);
    outline-offset: 2px;
  }
  .tool {
    display: grid;
    place-items: center;
    width: max(44px, min(2.3em, 11cqi));
    min-height: 44px;
    aspect-ratio: 1;
    color: var(--soft);
    font-size: min(1.2em, max(20px, 7cqi));
  }
  .tool.worded {
    width: auto;
    min-width: 44px;
    max-width: 7em;
    aspect-ratio: auto;
    padding-inline: 0.4em;
    color: var(--accent);
    font-size: 0.85em;
    font-weight: 700;
    line-height: 1.1;
  }
  .tool:focus-visible,
  .panel .panel-body:focus-visible {
    outline-offset: -3px;
  }
  /* A browser may ring whatever a script focuses, though no key has been pressed. */
  .frame:not([data-keys]) .panel .panel-body:focus-visible {
    outline: none;
  }
  .icon {
    flex: none;
    width: 1.15em;
    height: 1.15em;
    vertical-align: -0.2em;
    fill: none;
    stroke: currentColor;
    stroke-width: 2;
    stroke-linecap: round;
    stroke-linejoin: round;
  }
  .star,
  .turn {
    margin-block: -0.2em 0;
    fill: currentColor;
  }
  [dir='rtl'] .turn {
    scale: -1 1;
  }
  .actions {
    display: flex;
    gap: 0.5em;
  }
  .button {
    flex: 1 1 0;
    min-width: 0;
    padding: 0.2em 0.3em;
    border: var(--rule) solid var(--accent);
    color: var(--accent);
    font-weight: 700;
    line-height: 1.15;
  }
  .action {
    height: max(44px, var(--action-height));
    padding-block: 0;
    overflow: clip;
    line-height: 1.1;
  }
  .action small {
    display: block;
    font-size: 0.8em;
    font-weight: 400;
  }
  .primary {
    background: var(--accent);
    color: var(--on-accent);
    box-shadow:
      inset 0 -0.2em #0003,
      0 0.1em 0.3em #0002;
  }
  .button[aria-disabled='true'] {
    border-color: var(--line);
    background: none;
    box-shadow: none;
    color: color-mix(in srgb, var(--soft) 70%, var(--paper));
    cursor: default;
  }
  .primary[aria-disabled='true'] {
    border-color: transparent;
    background: var(--tray);
  }
  @media (hover: hover) {
    .tool:hover {
      background: var(--tray);
    }
    .button:hover:not([aria-disabled='true']) {
      background-image: linear-gradient(#8883, #8883);
    }
  }
  .button:active:not([aria-disabled='true']) {
    scale: 0.98;
  }
  @container game (max-width: 14em) {
    .actions {
      flex-direction: column;
    }
    .button {
      flex: none;
    }
  }
  @media (forced-colors: active) {
    .button[aria-disabled='true'] {
      border-color: GrayText;
      color: GrayText;
    }
  }
`;
