import { css } from 'lit';

export const bestNStyles = css`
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
  .with-field {
    grid-template-columns: 1fr auto;
    column-gap: 0.75em;
    align-items: center;
  }
  @media (forced-colors: active) {
    .plot .label {
      fill: CanvasText;
      stroke: none;
    }
  }
`;
