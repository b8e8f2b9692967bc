import { css } from 'lit';
import { reviewStyles } from './review-styles.js';

const boardStyles = css`
  .root {
    --tall: 34em;
    --widest: 48em;
    --natural-width: 28em;
    /* Upright, wide, or wide and low as on a phone held sideways. */
    --scale: max(
      min(var(--box-height) / 31, var(--box-width) / 20),
      min(var(--box-height) / 26, var(--box-width) / 41),
      min(var(--box-height) / 22.5, var(--box-width) / 41, 1em)
    );
    --action-height: 3.4em;
  }
  .board {
    grid-template-rows: auto max-content minmax(4.5em, 1fr) max-content auto;
    gap: 0.5em;
  }
  .words {
    min-height: 4.55em;
  }
  .advice small {
    font-size: inherit;
  }
  .players {
    display: grid;
    grid-template-columns: repeat(2, minmax(0, 1fr));
    gap: 0.5em;
  }
  .player {
    display: grid;
    grid-template: 1.3em 1fr 2.1em auto 1.3em / minmax(0, 1fr);
    align-items: center;
    padding: 0.3em 0.55em 0.1em;
  }
  .about {
    align-self: start;
    white-space: normal;
  }
  .about span {
    display: inline-block;
  }
  .points b {
    font-size: 1.9em;
    line-height: 1;
  }
  .arriving {
    grid-area: 3 / 1 / 4;
    inset-inline: 0.6em auto;
    font-size: 1.9em;
    font-weight: 700;
  }
  .points > span {
    color: var(--seat);
    font-weight: 700;
  }
  .track {
    height: 0.55em;
  }
  .track i {
    transition: width 0.35s;
  }
  .passing .track i {
    transition-delay: calc(0.45 * var(--tempo));
  }
  .track .risk {
    background: repeating-linear-gradient(-45deg, currentColor 0 0.14em, transparent 0.14em 0.3em);
  }
  .risk.danger {
    transform-origin: left;
    animation: empty calc(0.9 * var(--tempo)) calc(0.6 * var(--tempo)) ease-in forwards;
  }
  [dir='rtl'] .risk {
    transform-origin: right;
  }
  @keyframes empty {
    to {
      scale: 0 1;
    }
  }
  .recent li + li {
    display: none;
  }
  .rollable {
    cursor: pointer;
    touch-action: manipulation;
    -webkit-tap-highlight-color: transparent;
  }
  .throw {
    bottom: 0.7em;
    gap: 3.5cqw;
    transition: transform 0.4s;
  }
  .tray:has(> .banner) .throw {
    transform: translateY(14cqh) scale(0.8);
  }
  .banner {
    top: 9cqh;
    --banner-size: min(9cqw, 15cqh, 3em);
  }
  :is(game-die, sixes-sevens-die) {
    width: min(27cqw, 54cqh);
    --tilt: -9deg;
    --swing: -1cqw;
    --scoop: 15cqh;
  }
  :is(game-die, sixes-sevens-die) + :is(game-die, sixes-sevens-die) {
    --tilt: 12deg;
    --swing: -4cqw;
  }
  .spent {
    filter: brightness(0.78);
  }
  .culprit:not(:state(tumbling)) {
    --die-pip: #c4261d;
    --die-face: #fff;
    filter: drop-shadow(0 0 0.35em #ff4a3d);
  }
  .tray.six::before {
    background: #1a0d1055;
  }
  .tray.seven::before {
    background: radial-gradient(#9c2620f0, #4d0f10f5);
  }
  .tray.seven {
    animation: shake 0.45s;
  }
  @keyframes shake {
    20%,
    60% {
      translate: -0.35em;
    }
    40%,
    80% {
      translate: 0.35em;
    }
  }
  .running {
    position: relative;
    min-width: 4em;
    margin-inline-start: 1cqw;
    padding: 0.35em 0.45em 0.4em;
    border-radius: var(--radius);
    background: var(--paper);
    box-shadow: 0 0.15em 0.5em #0004;
    font-size: min(1.15em, max(5.2cqw, 0.7em));
    line-height: 1.05;
    text-align: center;
    white-space: nowrap;
  }
  .running b {
    display: block;
    font-size: 1.9em;
  }
  .running span {
    font-size: 0.8em;
    font-weight: 600;
  }
  .running:not(.danger) span {
    color: var(--soft);
  }
  .running .draining {
    top: 100%;
    font-size: 1.6em;
    font-weight: 700;
  }
  .tray:is(.passed, .won) .running b {
    color: var(--seat);
  }
  .trail {
    position: absolute;
    inset: auto 0.5em 0.5em;
    display: flex;
    gap: 0.4em;
    font-size: min(1.4em, 6cqw, 13cqh);
  }
  .trail span {
    display: flex;
    gap: 0.12em;
  }
  .cut span:first-child {
    mask: linear-gradient(to right, transparent, #000);
  }
  @container game (width < 21em) or (40em <= width < 48em) {
    .who {
      font-size: 0.82em;
    }
  }
  @container game (max-width: 14em) {
    .players {
      grid-template-columns: minmax(0, 1fr);
    }
  }
  @container game (min-width: 40em) {
    .board {
      grid-template: auto minmax(4.5em, 1fr) max-content auto / minmax(8.8em, 1fr) minmax(0, 2.35fr) minmax(8.8em, 1fr);
      column-gap: 0.75em;
    }
    .players {
      display: contents;
    }
    .player {
      grid-area: 2 / 1 / 5;
      grid-template-rows: 1.5em 2.1em 2.9em auto minmax(0, 1fr);
      padding: 0.6em 0.7em;
    }
    .player.second {
      grid-column: 3;
    }
    .points b {
      font-size: 2.5em;
    }
    /* Turns that do not fit wrap out of sight, so that none is cut in half. */
    .recent {
      display: flex;
      flex-flow: column wrap;
      contain: size;
      align-self: stretch;
      margin-top: 0.6em;
      font-size: 0.85em;
    }
    .recent li:nth-child(n) {
      display: block;
      width: 100%;
      padding-block: 0.45em;
      white-space: normal;
      border-bottom: 1px solid color-mix(in srgb, var(--ink) 10%, transparent);
    }
  }
  /* On a phone held sideways, the pad for real dice takes the whole width, with the buttons beside it. */
  @container game (min-width: 40em) and (height < 28em) {
    .real-dice > .board .player {
      grid-row: 2 / 4;
    }
    .real-dice > .board > .actions {
      grid-column: 1 / -1;
      align-items: center;
      --pad-face: 3em;
    }
    .pad {
      flex: 0 0 54%;
    }
  }
  @media (forced-colors: active) {
    .running {
      border: 1px solid;
    }
  }
`;

export const sixesStyles = [boardStyles, reviewStyles];
