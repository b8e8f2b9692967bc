import { css } from 'lit';

export const endingStyles = css`
  .ending {
    display: grid;
    grid-template: max-content minmax(max-content, 1fr) / minmax(0, 1fr);
    gap: 0.5em 1em;
    overflow: hidden auto;
    /* A shadow while there is more below, as in a panel. */
    background:
      linear-gradient(transparent, var(--paper) 50%) bottom / 100% 3em local no-repeat,
      linear-gradient(transparent, #8889) center bottom 1px / 99% 1.4em no-repeat;
    scrollbar-width: thin;
  }
  .ending:focus-visible:not(.frame),
  .ending :focus-visible:not(.frame) {
    outline-offset: -3px;
  }
  .outcome,
  .lesson {
    display: flex;
    flex-direction: column;
    gap: 0.35em;
  }
  .podium {
    position: relative;
    display: grid;
    flex: 1 0 auto;
    align-content: center;
    gap: 0.45em;
    padding: 0.6em;
    overflow: clip;
    border-radius: var(--radius);
    background: var(--felt);
  }
  .headline,
  .places li {
    position: relative;
    padding: 0.25em 0.6em;
    border-radius: calc(var(--radius) * 0.6);
    box-shadow: 0 0.1em 0.3em #0005;
  }
  .headline {
    justify-self: center;
    background: var(--gold);
    color: #2b2000;
    font-size: 1.15em;
    font-weight: 700;
    line-height: 1.15;
    text-align: center;
    text-wrap: balance;
  }
  .places {
    display: grid;
    gap: 0.2em;
    padding: 0;
  }
  .places li {
    display: flex;
    align-items: baseline;
    gap: 0.6em;
    padding-block: 0.1em;
    background: var(--paper);
    /* In a class, many may share a place. */
    font-size: max(11px, clamp(0.55em, 1em - var(--names) * 0.02em, 0.9em));
    white-space: nowrap;
  }
  .place {
    color: var(--accent);
    font-weight: 700;
  }
  .holders {
    flex: 1;
    font-weight: 700;
    white-space: normal;
  }
  .ending .field {
    display: block;
  }
  .ending label {
    font-weight: 600;
  }
  .ending textarea:not([hidden]) {
    display: block;
  }
  .last-round {
    display: grid;
    justify-items: center;
    gap: 0.2em;
    padding-bottom: 2px;
    color: var(--soft);
    font-size: 0.8em;
    text-align: center;
  }
  .last-round .rolls {
    justify-content: center;
    font-size: 1.4em;
  }
  .lesson > p {
    font-size: 0.85em;
    line-height: 1.2;
  }
  .lesson > .note {
    font-size: 0.75em;
    text-align: center;
  }
  .take-away {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    column-gap: 1em;
    font-size: 0.85em;
  }
  .link {
    min-height: 44px;
    color: var(--accent);
    font-weight: 600;
    text-decoration: underline;
  }

  .plot {
    position: relative;
    display: flex;
    flex: 1 0 calc(var(--rows) * var(--row-height) + 4.2em);
    max-height: 21em;
    margin-top: auto;
    flex-direction: column;
    margin-inline: 0.9em;
    padding-top: calc(var(--rows) * var(--row-height));
    --row-height: 1.3em;
  }
  .marker {
    color: var(--ink);
    --stroke: solid;
  }
  .bestHere {
    color: var(--second);
    --stroke: dashed;
  }
  .bestMean {
    color: var(--second);
    --stroke: dotted;
  }
  .marker::before {
    content: '';
    position: absolute;
    inset: calc((var(--row) + 0.9) * var(--row-height)) auto 1.3em calc(var(--at) * 100%);
    border-left: var(--rule) var(--stroke);
    translate: -50%;
  }
  /* A label slides along its line as that nears an end, so it never leaves the plot. */
  .marker span {
    position: absolute;
    z-index: 1;
    top: calc(var(--row) * var(--row-height) / 0.8);
    left: calc(var(--at) * 100%);
    padding-inline: 0.2em;
    border-bottom: var(--rule) var(--stroke);
    background: var(--paper);
    font-size: 0.8em;
    white-space: nowrap;
    translate: calc(var(--at) * -100%);
  }
  .dots {
    container-type: size;
    position: relative;
    flex: 1;
    border-bottom: var(--rule) solid var(--soft);
  }
  .dots i {
    position: absolute;
    /* In a tall stack the dots overlap, so that they stay large enough to see. */
    bottom: calc(var(--level) * min(var(--size), (100cqh - var(--size)) / var(--levels)));
    left: calc(var(--at) * 100%);
    width: var(--size);
    aspect-ratio: 1;
    border: 1px solid var(--paper);
    border-radius: 50%;
    background: var(--accent);
    translate: -50%;
    --size: min(var(--share) * 100cqw, max(96cqh / var(--levels), 0.6em));
  }
  .axis {
    position: relative;
    height: 1.3em;
    color: var(--soft);
  }
  .axis span {
    position: absolute;
    left: calc(var(--at) * 100%);
    padding-top: 0.25em;
    background: linear-gradient(currentColor 0 0) top / 1px 0.3em no-repeat;
    font-size: 0.8em;
    white-space: nowrap;
    translate: -50%;
  }
  @container game (min-width: 40em) {
    .ending {
      grid-template: minmax(max-content, 1fr) / minmax(0, 2fr) minmax(0, 3fr);
    }
  }
  @media (forced-colors: active) {
    .podium,
    .headline {
      border: 1px solid;
    }
    .dots i {
      forced-color-adjust: none;
      background: CanvasText;
    }
  }
`;
