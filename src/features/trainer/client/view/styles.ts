import { lazy } from '../../../../core/once.js';
import { css } from '../borrowed.js';

export const trainerStyles = lazy(
  () => css`
    .link {
      color: var(--accent);
      font-size: 0.9em;
      text-decoration: underline;
    }
    .overview .foot {
      display: flex;
      padding-top: 0.4em;
    }
    .tabs {
      display: flex;
      border-bottom: 1px solid var(--line);
    }
    .tabs button {
      flex: 1;
      border-bottom: 3px solid transparent;
      border-radius: 0;
      color: var(--soft);
    }
    .tabs [aria-pressed='true'] {
      border-color: var(--accent);
      color: var(--accent);
      font-weight: 700;
    }
    .bars {
      display: grid;
      grid-template-columns: auto minmax(2em, 1fr) auto;
      align-items: center;
      gap: 0 0.6em;
      font-size: 0.9em;
    }
    .bars .track {
      width: 100%;
      height: 0.7em;
    }
    .bars small {
      font-weight: 400;
    }
    .totals {
      display: flex;
      gap: 0.4em;
      text-align: center;
    }
    .plot {
      display: grid;
      grid-template: 3.5em 3.5em / auto 1fr;
      column-gap: 0.5em;
      text-align: end;
    }
    .plot span + span {
      align-self: end;
    }
    .plot div,
    .scrubber {
      position: relative;
    }
    .plot div {
      grid-area: 1 / 2 / 3;
      margin: 0.5em 0.3em;
      border-bottom: 1px solid var(--line);
    }
    .plot small {
      position: absolute;
      inset-inline: 0;
      border-bottom: 1px dashed;
      color: var(--second);
      font-size: 0.7em;
      text-align: start;
    }
    :is(.plot, .scrubber) :is(svg, input) {
      position: absolute;
      inset: 0;
      width: 100%;
      height: 100%;
      overflow: visible;
    }
    :is(.plot, .scrubber) path {
      fill: none;
      stroke: var(--accent);
      stroke-width: 2.5;
      stroke-linecap: round;
      stroke-linejoin: round;
      vector-effect: non-scaling-stroke;
    }
    .plot path.dots {
      stroke: var(--soft);
      stroke-width: 5;
      opacity: 0.5;
    }
    .example {
      padding: 0.6em 0.75em 0;
      border-radius: var(--radius);
      background: var(--tray);
    }
    .example p + p,
    .example div + p {
      margin-top: 0.4em;
      font-size: 0.9em;
    }
    .hand,
    .hand span,
    .kept-game {
      display: flex;
      align-items: center;
      gap: 0.6em;
    }
    .hand span {
      gap: 0.15em;
      font-size: 1.6em;
    }
    .game-summary {
      display: grid;
      flex: 1;
    }
    .on-board .panel-body {
      padding: 0;
      background: none;
    }
    .on-board .bar {
      padding: 0;
      border: 0;
      margin-bottom: -0.3em;
    }
    .on-board .title {
      min-width: 0;
    }
    .on-board .title.title > * {
      display: block;
      margin: 0;
      overflow: hidden;
      line-height: 1.2;
      text-overflow: ellipsis;
      white-space: nowrap;
    }
    .on-board .recent,
    .on-board .recent li {
      margin-top: 0;
      padding-inline: 0;
    }
    .on-board .about {
      visibility: hidden;
    }
    .on-board [part~='undo'] {
      display: none;
    }
    .on-board .words {
      min-height: 4.7em;
    }
    .ranking {
      max-width: 24em;
      margin-inline: auto;
      font-size: 0.8em;
      text-align: start;
    }
    .ranking td {
      padding: 0.05em 0.3em;
    }
    .ranking td:last-child {
      text-align: end;
      white-space: nowrap;
    }
    .ranking td:first-child {
      width: 1.8em;
      text-align: center;
    }
    .taken {
      background: var(--tray);
      color: var(--danger);
    }
    .ranking .right {
      color: inherit;
      font-weight: 700;
    }
    .scrubber {
      flex: 0 1 max(3.5em, 70% - 8em);
      height: 44px;
      margin-inline: 0.5em;
      border-radius: 0.3em;
    }
    .scrubber:has(:focus-visible) {
      outline: 3px solid var(--ink);
    }
    .scrubber svg {
      padding-block: 8px;
    }
    .scrubber input {
      padding: 0;
      opacity: 0;
      cursor: ew-resize;
    }
    .scrubber path.cursor {
      stroke: var(--ink);
      stroke-width: 2;
    }
    .scrubber path.slips {
      stroke: var(--danger);
      stroke-width: 5;
    }
  `,
);
