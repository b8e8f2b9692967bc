import { css } from 'lit';

/** The table and its moments. Every animation here ends by itself, and moves only transforms and opacity. */
export const tableStyles = css`
  .tray {
    container: table / size;
    position: relative;
    overflow: clip;
    border-radius: var(--radius);
    background: radial-gradient(farthest-corner at 45% 30%, #ffffff1c, #fff0 55%, #0002) var(--felt);
    box-shadow:
      inset 0 0.15em 0.6em #0004,
      inset 0 0 0 1px #0002;
    -webkit-user-select: none;
    user-select: none;
  }
  /* The light on the table changes with its mood. */
  .tray::before {
    content: '';
    position: absolute;
    inset: 0;
    opacity: 0;
  }
  .tray.moody::before {
    opacity: 1;
    animation: appear 0.35s;
  }
  .defeat::before {
    background: #171a28b8;
  }
  .triumph::before {
    background: radial-gradient(closest-side, #fffbd047, #fffbd000);
  }
  .throw {
    position: absolute;
    inset: 0;
    display: flex;
    align-items: center;
    justify-content: center;
  }
  :is(game-die, sixes-sevens-die) {
    flex: none;
    /* The colour of its focus ring, which the halo below sets off from any table. */
    color: #fff;
    rotate: var(--tilt);
    transition:
      rotate 0.2s,
      translate 0.2s;
  }
  :is(game-die, sixes-sevens-die):focus-within {
    filter: drop-shadow(0 0 1px #000);
  }
  .lie1 :where(game-die, sixes-sevens-die) {
    rotate: calc(var(--tilt) * -0.7);
  }
  .lie2 :where(game-die, sixes-sevens-die) {
    rotate: calc(var(--tilt) * 0.45);
  }
  .lie3 :where(game-die, sixes-sevens-die) {
    rotate: calc(var(--tilt) * -1.2);
  }
  :is(game-die, sixes-sevens-die):state(tumbling) {
    animation: throw calc(0.65 * var(--tempo)) ease-out;
  }
  .pace-fast .throw {
    --die-lag: -0.14s;
  }
  .frozen :is(game-die, sixes-sevens-die) {
    animation-play-state: paused;
  }
  /* Scooped up toward the player, flung across the table, and back off its far edge. */
  @keyframes throw {
    18% {
      transform: translate(var(--swing), var(--scoop)) scale(1.08);
    }
    55% {
      transform: translate(calc(var(--swing) * -0.5), -14cqh) scale(0.86);
    }
    78% {
      transform: translate(calc(var(--swing) * -0.3), -6cqh) scale(1.04);
    }
  }
  .small-face {
    display: block;
    width: 1em;
    height: 1em;
    border-radius: 22%;
    background: var(--die-face, #fffefa);
    box-shadow: 0 0 0 1px var(--die-edge, #0004);
    fill: var(--die-pip, #1d2029);
  }
  /* A bar along the table's edge, clear of the dice. It has its words too where they leave room. */
  .tray .waiting {
    position: absolute;
    z-index: 1;
    inset: 0 0 auto;
    display: flex;
    align-items: center;
    width: fit-content;
    margin-inline: auto;
    padding: 0 0.5em 1px;
    border-radius: 0 0 0.6em 0.6em;
    background: var(--paper);
    color: var(--ink);
    font-size: 0.72em;
    white-space: nowrap;
    pointer-events: none;
    /* A wait too short to notice shows nothing. */
    animation: appear 0s 0.25s backwards;
  }
  .tray .waiting span {
    width: 0;
    height: 0;
    overflow: hidden;
  }
  .tray progress {
    width: 5em;
    height: 3px;
  }
  @container table (width > 18.5em) and (height > 10em) {
    .tray:not(:has(> .banner)) .waiting span {
      width: auto;
      height: auto;
      margin-inline-end: 0.6em;
    }
    .tray:not(:has(> .banner)) progress {
      height: 1em;
    }
  }
  @keyframes appear {
    from {
      opacity: 0;
    }
  }
  .banner {
    position: absolute;
    inset-inline: 0;
    width: fit-content;
    max-width: 92%;
    margin: auto;
    padding: 0.15em 0.7em 0.2em;
    border-radius: calc(var(--radius) * 0.6);
    background: var(--gold);
    color: #2b2000;
    box-shadow:
      inset 0 -0.1em #0002,
      0 0.15em 0.4em #0005;
    /* Long words shrink before they wrap. */
    font-size: clamp(0.85em, 125cqw / (var(--letters) + 2), var(--banner-size));
    font-weight: 700;
    line-height: 1.15;
    text-align: center;
    rotate: -3deg;
    pointer-events: none;
    animation:
      pop 0.45s 0.1s cubic-bezier(0.2, 1.5, 0.5, 1) backwards,
      wait 0s 0.1s backwards;
  }
  .banner.sorry {
    background: var(--paper);
    color: var(--second);
    rotate: none;
    animation-timing-function: ease-out;
  }
  .banner.alarmed {
    background: #ffe3df;
    color: #8f130c;
    rotate: 3deg;
    text-transform: capitalize;
  }
  @keyframes pop {
    from {
      scale: 0;
    }
  }
  .confetti,
  .confetti svg {
    position: absolute;
    inset: 0;
    width: 100%;
    height: 100%;
    pointer-events: none;
  }
  .confetti {
    contain: strict;
    animation: wait 0s 0.2s backwards;
  }
  /* The frame that shows a result has enough to draw. */
  @keyframes wait {
    from {
      content-visibility: hidden;
    }
  }
  .confetti svg {
    overflow: visible;
    stroke: var(--gold);
    stroke-width: 1.8;
    animation: burst 1s 0.15s cubic-bezier(0.1, 0.8, 0.3, 1) backwards;
    --twist: -50deg;
  }
  .confetti svg:nth-child(2) {
    stroke: #ff8575;
    animation-duration: 1.3s;
    --twist: 40deg;
  }
  .confetti svg:nth-child(3) {
    stroke: #b79cff;
    animation-duration: 1.6s;
    --twist: -25deg;
  }
  .confetti svg:nth-child(4) {
    stroke: #5fdcc8;
    animation-duration: 1.9s;
    --twist: 70deg;
  }
  @keyframes burst {
    from {
      transform: translateY(-15%) rotate(var(--twist)) scale(0);
    }
    45% {
      transform: translateY(-7%) rotate(calc(var(--twist) / 8)) scale(0.95);
      animation-timing-function: ease-in-out;
    }
  }
  /* A point of no size, from which the figure is drawn. */
  .moving {
    position: absolute;
    z-index: 1;
    top: 50%;
    left: 50%;
    pointer-events: none;
  }
  :is(.draining, .arriving[style])::after {
    content: attr(data-points) / '';
    position: absolute;
    padding: 0 0.35em;
    border-radius: 1em;
    direction: ltr;
    font-size: 0.8em;
    font-style: normal;
    line-height: 1.3;
    white-space: nowrap;
    left: 0;
    transform: translate(-50%, -50%);
    opacity: 0;
  }
  .arriving[style]::after {
    background: var(--gold);
    color: #2b2000;
    box-shadow: 0 0.1em 0.3em #0005;
    animation: arrive calc(0.7 * var(--tempo)) ease-in-out;
  }
  .draining::after {
    color: #ffd5d0;
    animation: drain calc(1.2 * var(--tempo)) ease-in;
  }
  @keyframes arrive {
    0%,
    15% {
      translate: var(--from-x) var(--from-y);
      opacity: 1;
    }
    85% {
      opacity: 1;
    }
  }
  @keyframes drain {
    0%,
    50% {
      opacity: 1;
    }
    to {
      translate: 0 2.4em;
    }
  }
  @media (forced-colors: active) {
    .tray,
    .banner {
      border: 1px solid;
    }
    .tray::before,
    .confetti {
      display: none;
    }
    :is(game-die, sixes-sevens-die) {
      color: inherit;
    }
    .small-face {
      outline: 1px solid CanvasText;
      background: Canvas;
      fill: CanvasText;
    }
  }
`;
