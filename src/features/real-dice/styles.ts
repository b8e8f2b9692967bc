import { css } from 'lit';

export const realDiceStyles = css`
  .real-dice > .board > .actions {
    flex-wrap: wrap;
    row-gap: 0.3em;
  }
  .pad {
    display: grid;
    flex: 1 0 100%;
    grid-template-columns: repeat(var(--pad-columns, 6), minmax(0, 1fr));
    margin-inline: -2px;
  }
  /* The buttons touch, so that no tap falls between two. */
  .pad button {
    display: grid;
    place-items: center;
    padding: 3.5px;
  }
  .pad .small-face {
    width: 100%;
    max-width: var(--pad-face, 4em);
    height: auto;
    box-shadow:
      0 0 0 1.5px var(--accent),
      0 0.12em 0.2em #0004;
  }
  .pad :focus-visible:not(.frame) {
    outline-offset: -1px;
  }
  .pad :active .small-face {
    scale: 0.92;
  }
  .pad [aria-disabled='true'] {
    opacity: 0.35;
    cursor: default;
  }
  @container game (max-width: 14em) {
    .real-dice > .board > .actions {
      flex-wrap: nowrap;
    }
    .pad {
      flex: none;
    }
  }
  /* The place of a die that has yet to be entered. */
  .blank {
    position: relative;
    visibility: hidden;
  }
  .blank::after {
    content: '';
    position: absolute;
    inset: 6%;
    border: 2px dashed;
    border-radius: 18%;
    background: #0001;
    visibility: visible;
    opacity: 0.6;
  }
  [inert] .blank::after {
    visibility: hidden;
  }
  .entry:not([hidden]) {
    display: flex;
    gap: 0.2em;
    font-size: 2.5em;
  }
`;
