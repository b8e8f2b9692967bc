import { css } from 'lit';

/** The heads of the card's rows and columns. */
export const labelStyles = css`
  /* A row has its name, its sign, or both, as room allows. */
  .symbol {
    display: none;
    flex: none;
    justify-content: center;
    width: 1.5em;
  }
  th .small-face {
    font-size: 1.25em;
  }
  .sign {
    color: var(--soft);
    font-size: 0.75em;
    font-style: normal;
    font-weight: 700;
    white-space: nowrap;
  }
  .sign::before {
    content: attr(data-sign);
  }
  svg.sign {
    width: 2em;
    height: 1.4em;
    vertical-align: middle;
    fill: currentColor;
    stroke: currentColor;
  }
  .sign .pair {
    fill: none;
  }
  /* It stands over the signs, on the line of the card's owner. */
  .to-key {
    display: none;
    position: absolute;
    bottom: 100%;
    align-items: center;
    gap: 0.2em;
    color: var(--soft);
    font-size: 0.75em;
    white-space: nowrap;
  }
  .to-key .turn {
    margin: 0;
    font-size: 0.6em;
  }
  thead th {
    position: relative;
  }
  .triple .owner b {
    max-width: 49%;
  }
  .key span {
    display: inline-block;
    margin-inline-end: 0.8em;
  }
  .key .sign {
    color: var(--ink);
    font-size: 1em;
  }
  .forbidden th {
    color: var(--soft);
  }
  .forbidden small {
    display: none;
    color: var(--danger);
    font-size: 0.8em;
  }
  @container label (width < 4.4em) {
    .symbol {
      display: flex;
      margin: auto;
    }
    .to-key {
      display: flex;
    }
    tr:not(.total) th div {
      position: absolute;
      width: 1px;
      height: 1px;
      overflow: hidden;
      clip-path: inset(50%);
    }
  }
  @container label (width > 6.8em) {
    .symbol {
      display: flex;
      width: 1.75em;
      margin-inline-end: 0.25em;
    }
  }
  @container label (width > 9em) {
    .forbidden small {
      display: block;
    }
  }
`;
