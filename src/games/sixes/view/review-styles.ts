import { css } from 'lit';

export const reviewStyles = css`
  .chart {
    display: flex;
    gap: 0.6em;
    height: 8em;
  }
  .chart div {
    display: grid;
    flex: none;
    align-content: space-between;
    text-align: end;
  }
  .chart svg {
    flex: 1;
    min-width: 0;
    height: 100%;
    padding: 0.55em 0.4em 0.55em 0;
    overflow: visible;
  }
  .chart path {
    fill: none;
    stroke-linecap: round;
    stroke-linejoin: round;
    vector-effect: non-scaling-stroke;
  }
  .guides {
    stroke: var(--line);
  }
  .line {
    stroke: var(--accent);
    stroke-width: 2.5;
  }
  .slip {
    stroke: var(--danger);
    stroke-width: 9;
  }
  .ledger tr:last-child > * {
    font-weight: 700;
  }
  @media (forced-colors: active) {
    .chart path {
      stroke: CanvasText;
    }
  }
`;
