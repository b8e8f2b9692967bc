import { css } from 'lit';

export const mapStyles = css`
  .scores {
    display: grid;
    grid-template-columns: 1fr 1fr;
    gap: 0.2em 0.75em;
  }
  .scores .field {
    grid-row: 1;
    justify-content: center;
    text-align: end;
  }
  #advice {
    /* The advice changes during a drag, and the map must not move from under the finger. */
    height: 6.2em;
    align-content: safe center;
    overflow: auto;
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
`;
