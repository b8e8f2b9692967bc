import { css } from 'lit';
import { sixesStyles } from '../../sixes/view/styles.js';
import { endingStyles } from './ending-styles.js';
import { rosterStyles } from './roster-styles.js';

/** The table is that of the two-player game, made large enough for the back of a room. */
const boardStyles = css`
  .root {
    --tall: max(37em, 54cqi);
    --widest: 120em;
    /* As in the two-player game, but a tall box gives its room to the names before the text grows. */
    --scale: max(
      min(var(--box-height) / 31, var(--box-width) / 20, 1em),
      min(var(--box-height) / 42, var(--box-width) / 20),
      min(var(--box-height) / 26, var(--box-width) / 41),
      min(var(--box-height) / 22.5, var(--box-width) / 41, 1em)
    );
    --action-height: 3em;
  }
  .fit-auto .frame {
    font-size: max(1em, min(100cqw / 48, 100cqh / 26));
  }
  .frame .board {
    grid-template: auto minmax(7em, 1fr) max-content auto / minmax(0, 1fr);
  }
  .named .board {
    grid-template-rows: auto minmax(0, auto) minmax(7em, 1fr) max-content auto;
  }
  .frame.won .board {
    grid-template: auto minmax(0, 1fr) auto / minmax(0, 1fr);
  }
  .tool[aria-disabled='true'] {
    color: color-mix(in srgb, var(--soft) 70%, var(--paper));
    cursor: default;
  }
  .words {
    min-height: 4.4em;
  }
  .heading {
    position: absolute;
    inset: 0.4em 0.6em auto;
    display: flex;
    justify-content: space-between;
    gap: 0.5em;
    color: #fff;
    text-shadow: 0 1px 2px #000a;
    font-size: clamp(0.85em, min(5.4cqw, 10cqh), 1.7em);
    white-space: nowrap;
  }
  .throw {
    inset-block: 4cqh 0;
  }
  .tray:has(> .banner) .throw {
    transform: translateY(14cqh) scale(0.7);
  }
  .tray .banner {
    top: 19cqh;
    text-transform: none;
    --banner-size: min(9cqw, 13cqh);
  }
  :is(game-die, sixes-sevens-die) {
    width: min(25cqw, 52cqh);
  }
  .running {
    min-width: 3.6em;
    padding-inline: 0.3em;
    font-size: min(7.4cqw, 14cqh);
  }
  .running b {
    font-size: 2.2em;
  }
  .running span {
    font-size: max(0.66em, 11px);
  }
  @container table (aspect-ratio < 1) {
    .throw {
      flex-wrap: wrap;
      align-content: center;
      gap: 7cqw;
    }
    :is(game-die, sixes-sevens-die) {
      width: 37cqw;
    }
    .running {
      font-size: 9cqw;
    }
  }
  .rest {
    position: absolute;
    inset: 18cqh 4cqw 4cqh;
    display: grid;
    place-content: safe center;
    gap: 3cqh;
    color: #fff;
    text-shadow: 0 1px 2px #000a;
    font-size: clamp(0.85em, min(5.4cqw, 10cqh), 1.7em);
    text-align: center;
    animation: appear 0.35s;
  }
  .rolls {
    display: flex;
    flex-wrap: wrap;
    gap: 0.25em 0.4em;
    font-size: 1.6em;
  }
  .rest .rolls {
    justify-content: center;
    font-size: min(18cqw, 36cqh, max(70cqw / var(--faces), min(200cqw / var(--faces), 16cqh, 10cqw)));
  }
  .rolls span {
    display: flex;
    gap: 0.1em;
  }
  .rolls .losing .small-face {
    fill: #c4261d;
    box-shadow: 0 0 0 max(2px, 0.06em) #ff6a5e;
  }
  .unplayed {
    opacity: 0.4;
  }
  textarea {
    width: 100%;
    padding: 0.4em 0.6em;
    border: 1px solid var(--soft);
    border-radius: calc(var(--radius) * 0.6);
    background: var(--paper);
    color: inherit;
    font: inherit;
    resize: none;
  }
  .names .field {
    display: flex;
    flex-direction: column;
    align-items: stretch;
    height: 100%;
  }
  .names textarea {
    flex: 1;
    min-height: 4em;
    margin-top: 0.5em;
  }
  @container game (min-width: 40em) {
    .named .board {
      grid-template: auto minmax(4.5em, 1fr) max-content auto / minmax(0, 2fr) minmax(0, 2.6fr);
    }
    .crowded .board {
      grid-template-columns: minmax(0, 3fr) minmax(0, 2fr);
    }
    .named:not(.won) > .board > :is(.tray, .words, .actions) {
      grid-column: 2;
    }
    .crowded .words {
      min-height: 5.6em;
    }
    .nameless .words {
      min-height: 3em;
    }
    .nameless .status {
      font-size: 1.4em;
    }
    .nameless .actions,
    .won .actions {
      --action-height: 2.4em;
    }
  }
  /* On a phone held sideways, the pad for real dice needs the whole width. */
  @container game (min-width: 40em) and (height < 28em) {
    .named.real-dice > .board > .roster {
      grid-row: 2 / 4;
    }
    .named.real-dice:not(.won) > .board > .actions {
      grid-column: 1 / -1;
    }
  }
`;

export const partyStyles = [sixesStyles, boardStyles, rosterStyles, endingStyles];
