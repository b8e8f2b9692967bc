import { css } from 'lit';
import { cardStyles } from './card-styles.js';
import { layoutStyles } from './layout-styles.js';
import { playersStyles } from './players-styles.js';

const tableStyles = css`
  .throw {
    gap: 1.8cqw;
    will-change: opacity;
  }
  .place {
    position: relative;
    width: max(44px, min(17cqw, 74cqh));
    --tilt: -5deg;
    --swing: 2cqw;
    --scoop: 3cqh;
  }
  .place:nth-child(2n) {
    --tilt: 7deg;
    --swing: 1cqw;
  }
  .place:nth-child(3) {
    --tilt: 2deg;
  }
  .place:nth-child(5) {
    --swing: -2cqw;
  }
  @container table (aspect-ratio < 1.9) and ((height > 160px) or (width < 240px)) {
    .throw {
      flex-wrap: wrap;
      align-content: center;
      gap: 4cqw 5cqw;
      padding-inline: 6cqw;
    }
    .place {
      width: max(44px, min(25cqw, 37cqh));
    }
  }
  :is(game-die, sixes-sevens-die) {
    display: block;
    width: 100%;
  }
  .kept :is(game-die, sixes-sevens-die) {
    rotate: 0deg;
    translate: 0 5%;
  }
  .mend {
    position: absolute;
    inset: 0;
    width: 100%;
  }
  .mend:focus-visible:not(.frame) {
    outline-color: #fff;
  }
  .mark span {
    position: absolute;
    top: -0.3em;
    right: -0.3em;
    display: grid;
    place-content: center;
    width: 1.9em;
    height: 1.9em;
    border: 2px solid var(--paper);
    border-radius: 50%;
    background: var(--second);
    color: var(--paper);
    font-size: min(0.62em, 3.6cqw);
    pointer-events: none;
  }
  .mark .star {
    margin: 0;
  }
  .tray:has(> .banner) .throw {
    opacity: 0.2;
    transition: opacity 0.4s;
  }
  .banner {
    inset-block: 0;
    height: fit-content;
    --banner-size: min(8cqw, 38cqh, 2em);
  }
  .shower {
    position: relative;
    pointer-events: none;
    visibility: hidden;
    animation: pass-by 2.2s;
  }
  .shower .banner {
    --banner-size: min(2.6em, 11cqw);
    animation:
      pop 0.45s 0.1s cubic-bezier(0.2, 1.5, 0.5, 1) backwards,
      pop 0.25s 1.5s reverse forwards;
  }
  @keyframes pass-by {
    0%,
    82% {
      visibility: visible;
      opacity: 1;
    }
    to {
      opacity: 0;
    }
  }
  .new-best > *,
  .figures .new-best th:first-child {
    font-weight: 700;
  }
  mark {
    display: inline-block;
    padding: 0.05em 0.5em;
    border-radius: var(--radius);
    background: var(--gold);
    color: #2b2000;
    font-size: 0.8em;
    font-weight: 700;
  }
  @media (forced-colors: active) {
    mark {
      forced-color-adjust: none;
      background: Mark;
      color: MarkText;
    }
  }
`;

export const yahtzeeStyles = [layoutStyles, playersStyles, tableStyles, cardStyles];
