import { css } from 'lit';

export const chartStyles = css`
  .scoreboard {
    display: flex;
    flex-wrap: wrap;
    justify-content: space-between;
    gap: 0.3em;
    margin-block: 0.2em 0.5em;
  }
  .scoreboard p {
    display: flex;
    flex: 1 1 0;
    align-items: center;
    gap: 0.4em;
    line-height: 1.1;
  }
  .scoreboard p.seat1 {
    flex-direction: row-reverse;
    text-align: end;
  }
  .scoreboard span b {
    display: block;
    font-size: clamp(1em, 3.2cqi, 1.6em);
  }
  .scoreboard small {
    color: var(--seat);
    font-weight: 700;
  }
  .split {
    flex: 0 0 100%;
    width: 100%;
    height: 0.55em;
    border-radius: 1em;
    fill: var(--accent);
    stroke-width: 2;
  }
  .split .seat1 {
    fill: var(--second);
  }
  .split line {
    stroke: var(--paper);
  }
  [dir='rtl'] .split {
    scale: -1 1;
  }
  .chart {
    display: flex;
    flex: 1;
    flex-direction: column;
    -webkit-user-select: none;
    user-select: none;
  }
  .y-title,
  .x-title {
    color: var(--soft);
    font-size: 0.8em;
    font-weight: 700;
  }
  .x-title {
    padding-left: 2em;
    text-align: center;
  }
  .plot {
    position: relative;
    flex: 1;
    min-height: 8em;
    margin: 0.7em 1.2em 1.4em 2.5em;
  }
  .plot svg {
    overflow: visible;
  }
  .plot > svg {
    position: absolute;
    width: 100%;
    height: 100%;
  }
  .plot text {
    fill: var(--soft);
    font-size: 0.75em;
  }
  .x-tick {
    text-anchor: middle;
  }
  .y-tick {
    text-anchor: end;
  }
  .grid {
    stroke: var(--line);
  }
  .even {
    stroke: var(--soft);
  }
  .area {
    fill: var(--seat);
    opacity: 0.2;
  }
  .line {
    fill: none;
    stroke: var(--accent);
    stroke-width: 2.5;
    stroke-linejoin: round;
    vector-effect: non-scaling-stroke;
  }
  .point {
    fill: var(--accent);
    stroke: var(--paper);
    stroke-width: 1.5;
  }
  .luck {
    --luck: light-dark(#ffd24a66, #dfe6ff2e);
    fill: var(--luck);
    background: var(--luck);
  }
  .truth,
  .pin {
    stroke: var(--ink);
    stroke-width: 1.5;
    stroke-dasharray: 5 4;
  }
  .pin {
    stroke-width: 1;
  }
  .key {
    display: inline-block;
    width: 1.1em;
    height: 1.1em;
    border-radius: 0.25em;
    vertical-align: -0.2em;
    forced-color-adjust: none;
  }
  .key.truth {
    height: 0;
    border-top: 2px dashed;
    border-radius: 0;
    vertical-align: 0.3em;
  }
  .best {
    fill: var(--gold);
    stroke: #8a6a00;
  }
  .plot .label {
    fill: var(--ink);
    stroke: var(--paper);
    stroke-width: 5;
    stroke-linejoin: round;
    paint-order: stroke;
    font-size: 0.9em;
    font-weight: 700;
  }
  .star {
    width: 1.1em;
    vertical-align: -0.15em;
    fill: var(--gold);
    stroke: #8a6a00;
  }
  .slides {
    cursor: ew-resize;
    touch-action: pan-y pinch-zoom;
  }
  .map .chart {
    display: block;
    flex: none;
    width: 100%;
    max-width: 29em;
    margin-inline: auto;
  }
  .map .plot {
    aspect-ratio: 1;
    margin-left: 1.9em;
    background: var(--tint);
    cursor: crosshair;
    touch-action: pan-y pinch-zoom;
  }
  .cells {
    shape-rendering: crispEdges;
  }
  .never {
    fill: light-dark(#dcd8ce, #34373f);
  }
  .cross {
    stroke: var(--ink);
    opacity: 0.4;
  }
  .halo,
  .ring {
    fill: none;
    stroke: #14161c;
    stroke-width: 5.5;
  }
  .ring {
    stroke: #fff;
    stroke-width: 2.5;
  }
  .legend {
    font-size: 0.85em;
  }
  .legend ul {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(6.2em, 1fr));
    gap: 0.3em;
    margin-top: 0.3em;
    padding: 0;
    list-style: none;
  }
  .sheet {
    max-height: 16em;
    margin-top: 0.3em;
    overflow: auto;
    border: 1px solid var(--line);
    border-radius: calc(var(--radius) * 0.7);
  }
  table {
    width: 100%;
    border-spacing: 0;
    font-size: 0.85em;
  }
  caption {
    padding: 0.4em 0.6em;
    font-weight: 700;
    text-align: start;
  }
  th,
  td {
    padding: 0.25em 0.6em;
    border-bottom: 1px solid var(--line);
    text-align: end;
  }
  thead th {
    position: sticky;
    top: 0;
    background: var(--tint);
    vertical-align: bottom;
  }
  @media (forced-colors: active) {
    .plot text,
    .plot .label,
    .point {
      fill: CanvasText;
      stroke: none;
    }
    .line,
    .truth,
    .even,
    .pin {
      stroke: CanvasText;
    }
  }
`;
