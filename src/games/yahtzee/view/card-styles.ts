import { css } from 'lit';
import { cellStyles } from './cell-styles.js';
import { labelStyles } from './label-styles.js';

const tableStyles = css`
  .card {
    container: card / inline-size;
    display: grid;
    grid-template: auto 1fr / repeat(2, minmax(0, 1fr));
    column-gap: min(1em, 2.4cqi);
    --column: calc(var(--cell) * 1.1);
    --open-tile: color-mix(in srgb, var(--ink) 5%, transparent);
    /* Rows are lower than a cell only where the board would otherwise scroll. */
    --lowest-row: max(30px, 2.1em);
  }
  /* A mouse can do with narrow cells. */
  @media (pointer: fine), (pointer: none) {
    .fit-fill .card {
      --cell: 2.5em;
    }
  }
  .card.triple {
    --column: min(var(--cell), 13.6cqi);
  }
  .owner {
    grid-column: 1 / -1;
    display: flex;
    justify-content: space-between;
    align-items: baseline;
    gap: 1em;
    padding-inline: 0.15em;
    line-height: 1.15;
  }
  .owner b {
    color: var(--seat);
    font-size: 0.85em;
  }
  /* Rows are flex boxes, because WebKit's table layout keeps stale column widths when a container query changes. */
  .card :is(table, tbody) {
    display: flex;
    flex: 1;
    flex-direction: column;
  }
  .card thead {
    display: block;
  }
  .card tr {
    display: flex;
  }
  .card .row {
    /* A change in one cell then lays out one row. */
    contain: size layout;
    flex: 1 0 var(--lowest-row);
  }
  .row + .row,
  .total {
    margin-top: -1px;
    border-top: 1px solid var(--line);
  }
  .card :is(th, td) {
    display: flex;
    align-items: center;
    padding: 0;
  }
  .card tr > :is(.shown, .other) {
    flex: none;
    flex-direction: column;
    justify-content: center;
    width: var(--column);
    white-space: nowrap;
  }
  .card th:first-child {
    container: label / inline-size;
    flex: 1;
    min-width: 0;
    font-weight: 400;
    text-align: start;
  }
  /* The size of the other small print, since each further size is a font that a browser must set up. */
  th div,
  th > .unseen {
    font-size: 0.8em;
    line-height: 1.1;
    hyphens: auto;
  }
  thead .name {
    max-width: 100%;
    color: var(--soft);
    font-size: 0.72em;
    line-height: 1.2;
  }
  .lone thead .name {
    height: 0;
  }
  thead .shown .name {
    color: var(--seat);
  }
`;

const sumStyles = css`
  .sum td > span:first-child {
    font-size: 0.8em;
  }
  .sum small {
    color: var(--soft);
  }
  .track {
    width: 80%;
    height: 0.3em;
  }
  .card .total {
    display: none;
    padding-top: 0.35em;
  }
  .total,
  .total div {
    font-weight: 700;
  }
`;

/** By the card's width, and in forced colours. */
const adaptations = css`
  @container card (width < 25.5em) or (width < 390px) {
    .card:not(.triple) thead {
      position: absolute;
      width: 1px;
      height: 1px;
      overflow: hidden;
      clip-path: inset(50%);
    }
    .card:not(.duel) tr > .other,
    .other :is(.open, .offer, .filled small) {
      display: none;
    }
    /* One rival's figures stand small beside the card, in the colour of the name above them. */
    .duel tr > .other.other {
      order: 1;
      width: 2.5em;
      font-size: 0.78em;
    }
    .other :is(.filled, span),
    .rival {
      color: var(--soft);
      font-weight: 400;
    }
    .other.second :is(.filled, span),
    .rival.second {
      color: var(--second);
    }
    .sum .other > span:first-child {
      margin-bottom: 0.15em;
      font-size: 0.9em;
      line-height: 1;
    }
  }
  @container card (width < 18.7em) or (width < 270px) {
    .card.duel tr > .other,
    .rival {
      display: none;
    }
  }
  @container card (width >= 25.5em) and (width >= 390px) {
    /* The columns give way before the rows' names do. */
    .card table {
      --column: clamp(var(--cell), (50cqi - 5.05em) / var(--columns), var(--widest-column, 3.5em));
    }
    .duel table {
      --widest-column: 4.4em;
    }
    .card:not(.triple, .duel) thead .name {
      font-size: min(0.72em, var(--column) / 4.8);
    }
    .duel thead .name {
      font-size: min(0.72em, var(--column) / 6.25);
    }
    .rival {
      display: none;
    }
  }
  @container card (width >= 28em) {
    th div {
      font-size: 0.9em;
    }
  }
  @media (forced-colors: active) {
    .open,
    .offer,
    .filled {
      border-color: Canvas;
    }
    .card .best,
    .shown .source {
      outline: 2px solid Highlight;
    }
  }
`;

export const cardStyles = [tableStyles, labelStyles, sumStyles, cellStyles, adaptations];
