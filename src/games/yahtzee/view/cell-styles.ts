import { css } from 'lit';

export const cellStyles = css`
  /* An open cell is a tile, and a filled one is ink. A button's clear border is part of its target. */
  .open,
  .offer,
  .filled {
    display: flex;
    align-items: center;
    justify-content: center;
    width: 100%;
    height: 100%;
    max-height: max(50px, 2.9em);
    min-height: 0;
    border: 0.15em solid transparent;
    border-radius: calc(var(--radius) * 0.9);
    background: var(--tile, none) padding-box;
  }
  .open {
    --tile: var(--open-tile);
  }
  /* With real dice, a press crosses it out. */
  button.open[aria-disabled='false']::before {
    content: '';
    width: 0.9em;
    border-top: 1.5px solid var(--soft);
    opacity: 0.55;
    rotate: -45deg;
  }
  .filled {
    flex-direction: column;
    line-height: 1;
  }
  .filled small {
    color: var(--seat);
    font-size: 0.65em;
  }
  .shown .latest {
    text-decoration-line: underline;
    text-decoration-color: var(--seat);
    text-decoration-thickness: 0.14em;
    text-underline-offset: 0.25em;
  }
  .latest:has(small) {
    text-decoration: none;
  }
  .shown .source,
  .shown .earned {
    color: #2b2000;
    text-decoration: none;
    --tile: var(--gold);
    --seat: currentColor;
  }
  .shown .source.nothing {
    color: var(--ink);
    font-weight: 700;
    --tile: var(--line);
  }
  .shown .source {
    animation: pop 0.3s cubic-bezier(0.2, 1.5, 0.5, 1);
  }
  .offer {
    color: var(--seat);
    font-weight: 700;
    outline: 1.5px dashed;
    outline-offset: calc(-0.15em - 1.5px);
    --tile: color-mix(in srgb, var(--seat) 11%, transparent);
  }
  /* At a table people press a row's name as readily as its box. */
  .real-dice > .board .card:not(.triple) .offer::after {
    content: '';
    position: absolute;
    inset: 0;
  }
  .offer .star {
    font-size: 0.6em;
  }
  .nothing,
  .offer[aria-disabled='true'] {
    color: var(--soft);
    font-weight: 400;
    outline-color: color-mix(in srgb, var(--soft) 50%, transparent);
    --tile: none;
  }
  .card .best {
    color: var(--paper);
    font-weight: 700;
    outline-color: transparent;
    --tile: var(--second);
  }
  :is(.offer, .open):focus-visible:not(.frame) {
    outline-offset: -2px;
  }
  @media (hover: hover) {
    .offer[aria-disabled='false']:hover:not(:focus-visible) {
      outline: 2px solid var(--seat);
    }
  }
`;
