import { css } from 'lit';

export const rosterStyles = css`
  .roster {
    display: grid;
    grid-template-columns: repeat(min(var(--upright-columns), var(--most-columns, 4)), minmax(0, 1fr));
    grid-auto-rows: minmax(44px, 1fr);
    gap: 0.3em;
    height: min(var(--upright-rows) * 5.4em, 46cqh);
    max-height: 100%;
    overflow: hidden auto;
    scrollbar-width: thin;
  }
  .seat {
    container: seat / size;
    position: relative;
    min-height: 0;
    border: var(--rule) solid transparent;
    border-radius: calc(var(--radius) * 0.7);
    line-height: 1.05;
    transition: scale 0.15s;
  }
  .seat:focus-visible:not(.frame) {
    outline: 3px solid var(--ink);
    outline-offset: -3px;
    box-shadow: inset 0 0 0 3px var(--paper);
  }
  .seat[aria-disabled='true'] {
    cursor: default;
  }
  .stands {
    background: var(--accent);
    color: var(--on-accent);
    box-shadow: inset 0 -0.15em #0003;
  }
  .sits {
    border: var(--rule) dashed var(--soft);
    color: var(--soft);
    scale: 0.94;
  }
  /* The dice tell of a loss first. */
  .frame:not([data-settling]) .caught {
    background: var(--danger);
    color: var(--paper);
  }
  .seat > * {
    position: absolute;
  }
  .seat bdi {
    inset: 2cqh 3cqw 42cqh;
    display: grid;
    place-content: safe center;
    overflow: hidden;
    overflow-wrap: normal;
    font-size: max(9px, min(92cqw / var(--line-width), 21cqw, 36cqh, 52cqh / var(--lines)));
    font-weight: 700;
  }
  .seat b {
    inset-block: auto 7cqh;
    inset-inline: 5cqw auto;
    font-size: min(17cqw, 33cqh);
  }
  .seat small {
    inset-block: auto 10cqh;
    inset-inline: 41cqw 5cqw;
    font-size: min(9.5cqw, 16cqh);
    line-height: 0.95;
    text-align: end;
  }
  .frame.frame[data-settling] .seat [data-was] {
    position: absolute;
  }
  /* There is no room for the words. The look of the name says the same. */
  @container seat (width < 110px) or (height < 52px) {
    .seat small {
      display: none;
    }
    .seat b {
      inset-block-end: 4cqh;
      inset-inline: 0;
      font-size: max(min(33cqh, 24cqw), 12px);
    }
  }
  @container game (min-width: 28em) {
    .roster {
      --most-columns: 6;
    }
  }
  @container game (min-width: 40em) {
    .roster {
      grid-area: 2 / 1 / 5;
      grid-template-columns: repeat(var(--wide-columns), minmax(0, 1fr));
      height: auto;
    }
  }
  @media (forced-colors: active) {
    .stands {
      border-color: Highlight;
    }
  }
`;
