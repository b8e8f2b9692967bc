import { css } from 'lit';

export const chartStyles = css`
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
  .links {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    justify-content: center;
    gap: 0 0.4em;
    border-top: 1px solid var(--line);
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
