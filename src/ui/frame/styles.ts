import { css } from 'lit';
import { controlStyles } from '../controls/styles.js';
import { panelStyles } from '../panels/styles.js';
import { rootStyles } from './root-styles.js';
import { settlingStyles } from '../table/settling-styles.js';
import { sizeStyles } from './size-styles.js';
import { tableStyles } from '../table/styles.js';

const frameStyles = css`
  .pace-slow {
    --tempo: 1.7s;
  }
  .pace-fast,
  .pace-instant {
    --tempo: 0.4s;
  }
  .second {
    --seat: var(--second);
  }
  .frame {
    position: relative;
    height: 100%;
    overflow: clip;
    border: 1px solid var(--line);
    border-radius: calc(var(--radius) * 1.5);
    background: var(--paper);
    color: var(--ink);
    font-family: var(--game-font, system-ui, sans-serif);
    outline: none;
    overflow-wrap: anywhere;
    --edge: clamp(8px, 2.3cqi, 0.9em);
  }
  .board {
    position: relative;
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    height: 100%;
    padding: 0.15em var(--edge) var(--edge);
    overflow: hidden auto;
    scrollbar-width: thin;
  }
  .board[inert] {
    visibility: hidden;
  }
  .bar,
  .tools {
    display: flex;
    align-items: center;
    justify-content: space-between;
  }
  .bar {
    grid-column: 1 / -1;
    flex-wrap: wrap;
    margin-bottom: -0.3em;
  }
  .tools {
    margin-inline: auto -6px;
  }
  .title {
    flex: 1 0 4em;
    padding-inline-start: 0.25em;
    line-height: 1.1;
  }
  .title b {
    font-size: min(1em, 4.2cqi);
  }
  .title span {
    display: block;
    color: var(--soft);
    font-size: 0.8em;
  }
  /* Its row must be max-content: an auto row would shrink to the min-height, and the words would spill. */
  .words {
    display: grid;
    align-content: center;
    gap: 0.1em;
    line-height: 1.2;
    text-align: center;
    text-wrap: balance;
  }
  .sentence {
    display: inline-block;
  }
  .status {
    font-weight: 600;
  }
  .footer,
  .note {
    color: var(--soft);
    font-size: 0.85em;
  }
  .footer {
    font-size: 0.8em;
  }
  .advice {
    color: var(--second);
    font-weight: 600;
  }
  .danger {
    color: var(--danger);
  }
  .player {
    position: relative;
    min-width: 0;
    border: var(--rule) solid transparent;
    border-radius: var(--radius);
    background: color-mix(in srgb, var(--ink) 5%, var(--paper));
    white-space: nowrap;
  }
  .player.active {
    border-color: var(--seat);
    background: color-mix(in srgb, var(--seat) 10%, var(--paper));
  }
  .who {
    display: flex;
    align-items: center;
    gap: 0.2em;
    min-width: 0;
    color: var(--seat);
  }
  .who > span {
    display: flex;
  }
  .who :is(.turn, .star) {
    margin: 0;
    font-size: 0.7em;
  }
  .name {
    font-weight: 700;
  }
  .name,
  .about,
  .recent li {
    min-width: 0;
    overflow: hidden;
    text-overflow: ellipsis;
    white-space: nowrap;
  }
  .about,
  .recent {
    color: var(--soft);
    font-size: 0.78em;
  }
  .recent {
    padding: 0;
    overflow: hidden;
    list-style: none;
  }
  .track {
    display: flex;
    overflow: hidden;
    border-radius: var(--radius);
    background: var(--game-surface, color-mix(in srgb, var(--ink) 13%, transparent));
    color: var(--seat);
  }
  .track i {
    flex: none;
    background: currentColor;
  }
  progress {
    width: 100%;
    accent-color: var(--accent);
  }
  .unseen {
    position: absolute;
    top: 0;
    width: 1px;
    height: 1px;
    overflow: hidden;
    clip-path: inset(50%);
    white-space: nowrap;
  }
  @container game (width < 20em) {
    .title {
      font-size: 0.85em;
    }
  }
  @container game (min-width: 30em) {
    .title span {
      display: inline;
      margin-inline-start: 0.3em;
    }
    .title b {
      font-size: 1.1em;
    }
  }
  @media (prefers-reduced-motion: reduce) {
    *,
    ::before,
    ::after {
      animation: none !important;
      transition: none !important;
    }
  }
  @media (forced-colors: active) {
    .player.active {
      border-color: Highlight;
    }
    .track {
      forced-color-adjust: none;
      border: 1px solid;
      background: Canvas;
    }
    .track,
    .track.track i {
      color: CanvasText;
    }
  }
`;

export const shellStyles = [
  rootStyles,
  frameStyles,
  sizeStyles,
  controlStyles,
  tableStyles,
  settlingStyles,
  panelStyles,
];
