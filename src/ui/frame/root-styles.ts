import { css } from 'lit';

/**
 * What the games and the lab share: a root that the page's text styles do not reach, the palette, and plain controls.
 * Sizes are in em, from a font size of the browser's own, so the page's root size is ignored but the visitor's is not.
 */
export const rootStyles = css`
  .root {
    all: initial;
    display: block;
    visibility: inherit;
    pointer-events: inherit;
    color-scheme: inherit;
    /* The page's font comes this far, for ::part(frame) to inherit if the page asks. */
    font-family: inherit;
    font-size: var(--game-font-size, medium);
    line-height: 1.3;
    font-variant-numeric: tabular-nums;
    -webkit-text-size-adjust: 100%;
    --paper: var(--game-background, light-dark(#fffdf8, #1a1c23));
    --tray: var(--game-surface, light-dark(#f1ece1, #272a35));
    --felt: var(--game-surface, light-dark(#0f7466, #0d5c53));
    --ink: var(--game-text, light-dark(#1d2029, #f4f1ea));
    --soft: var(--game-muted, light-dark(#575b66, #b2b6c2));
    --line: var(--game-border, light-dark(#e2dccd, #3b3f4d));
    --accent: var(--game-accent, light-dark(#0b6a61, #5ed4c3));
    --on-accent: var(--game-on-accent, light-dark(#fff, #10201e));
    --second: var(--game-second, light-dark(#6340b8, #bda6ff));
    --danger: var(--game-danger, light-dark(#b3261e, #ff9488));
    --gold: #ffd24a;
    --seat: var(--accent);
    --radius: var(--game-radius, 0.75em);
    --target: max(44px, 2.75em);
    --rule: max(2px, 0.1em);
    --tempo: 1s;
  }
  .light {
    color-scheme: light;
  }
  .dark {
    color-scheme: dark;
  }
  @media print {
    .root.root {
      color-scheme: light;
      -webkit-print-color-adjust: exact;
      print-color-adjust: exact;
    }
  }
  * {
    box-sizing: border-box;
    margin: 0;
  }
  button,
  input,
  select {
    min-height: var(--target);
    border-radius: var(--radius);
    font: inherit;
    color: inherit;
    touch-action: manipulation;
  }
  button {
    padding: 0;
    border: 0;
    background: none;
    cursor: pointer;
    -webkit-user-select: none;
    user-select: none;
    -webkit-tap-highlight-color: transparent;
  }
`;
