import { css } from 'lit';

export const dailyStyles = css`
  .title mark,
  .ending mark {
    padding: 0 0.4em;
    border-radius: 0.4em;
    background: var(--gold);
    color: #1d2029;
    font-weight: 700;
  }
  .ending mark {
    display: inline-block;
    text-wrap: balance;
  }
  .ending {
    background: var(--paper);
  }
  /* The last move has its moment before the ending covers it. */
  .frame:not(.pace-instant) .fresh.ending {
    animation: await-ending calc(var(--tempo) * 2.4);
  }
  .frame:not(.pace-instant) .board:has(+ .fresh.ending) {
    animation: last-look calc(var(--tempo) * 2.4);
  }
  @keyframes await-ending {
    0%,
    88% {
      opacity: 0;
      pointer-events: none;
    }
  }
  @keyframes last-look {
    0%,
    100% {
      visibility: visible;
    }
  }
  .ending .panel-body {
    display: flex;
    flex-direction: column;
    padding-block: 0.5em 0.2em;
    line-height: 1.2;
    text-align: center;
  }
  .ending .result {
    text-align: start;
    white-space: pre-line;
  }
  .verdict {
    display: grid;
    flex: 1;
    gap: 0.3em;
    align-content: center;
    text-wrap: balance;
  }
  .ending dl {
    display: flex;
    gap: 0.4em;
  }
  .verdict dl div {
    flex: 1;
    min-width: 0;
    color: var(--accent);
    font-weight: 700;
  }
  .verdict dl div + div {
    color: var(--second);
  }
  .verdict dt {
    overflow: hidden;
    text-overflow: ellipsis;
    white-space: nowrap;
  }
  .verdict dd {
    font-size: min(3em, 8cqb);
    line-height: 1.1;
  }
  .streaks div {
    display: grid;
    flex: 1 1 auto;
    align-content: space-between;
    padding: 0.4em 0.3em;
    border-radius: var(--radius);
    background: var(--tray);
    overflow-wrap: normal;
  }
  .streaks dt {
    color: var(--soft);
    font-size: 0.75em;
  }
  .streaks div:last-child dd {
    white-space: nowrap;
  }
  .streaks dd {
    font-weight: 700;
  }
  .panel .fortnight {
    display: grid;
    grid-template-columns: repeat(7, minmax(0, 1fr));
    gap: 0.25em;
    padding: 0;
    list-style: none;
  }
  .panel .fortnight li {
    margin: 0;
    border: 1px dashed var(--line);
    border-radius: calc(var(--radius) * 0.6);
  }
  .panel .fortnight .played {
    border: 1px solid var(--accent);
    background: color-mix(in srgb, var(--accent) 10%, var(--paper));
    color: var(--accent);
  }
  .fortnight :is(span, small, b) {
    display: block;
    white-space: nowrap;
  }
  .fortnight small {
    color: var(--soft);
    font-size: 0.7em;
  }
  .fortnight b {
    height: 1.35em;
    font-size: 0.85em;
  }
  @container game (min-width: 34em) {
    .panel .fortnight {
      grid-template-columns: repeat(14, minmax(0, 1fr));
    }
    .ending-foot {
      grid-template-columns: 2fr 3fr;
    }
    .ending-foot .note {
      grid-column: 1 / -1;
    }
  }
`;
