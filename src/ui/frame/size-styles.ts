import { css } from 'lit';

/**
 * How large a game is. Each game sets `--tall`, its height; `--widest`; and `--scale`, the largest font size at which
 * it fits a box of `--box-width` by `--box-height`. Inside, the table takes whatever height the other rows leave.
 */
export const sizeStyles = css`
  :host {
    display: block;
  }
  :host(:state(fill)) {
    display: flex;
    flex-direction: column;
    height: 100%;
  }
  :host([hidden]) {
    display: none !important;
  }
  .fit-auto.root {
    max-width: var(--game-max-width, var(--widest));
    margin-inline: auto;
    /* Only a lack of height makes the text smaller. */
    --box-width: max(100cqi, 20em);
    --box-height: var(--game-max-height, 999em);
  }
  /* A frame may take its height from the game, so there the game cannot take its own from the frame. */
  .fit-auto[data-top-level] {
    --box-height: var(--game-max-height, max(280px, 100svh));
  }
  .fit-auto .space {
    display: flex;
    flex-direction: column;
    max-height: var(--box-height);
  }
  .fit-auto .container {
    min-height: 0;
    font-size: clamp(0.8em, var(--scale), 1em);
  }
  /* A size container has no width of its own. This gives flex rows and table cells one to work from. */
  .root::before {
    content: '';
    display: grid;
    grid-template-columns: minmax(240px, var(--natural-width));
  }
  .space {
    container: space / inline-size;
  }
  .container {
    container: game / size;
    /* docs/theming.md promises this formula. A narrow game needs more lines for its words. */
    height: calc(var(--tall) + 1.5 * max(0px, 19em - 100cqi));
  }
  .fit-fill.root {
    position: relative;
    flex: auto;
    height: 100%;
    min-height: 0;
    --box-width: 100cqw;
    --box-height: 100cqh;
  }
  /* For a page that gives the tag no height. */
  .fit-fill::before {
    height: var(--tall);
    max-height: 100%;
  }
  .fit-fill .space {
    container-type: size;
    position: absolute;
    inset: 0;
  }
  .fit-fill .container {
    height: 100%;
    font-size: max(0.8em, var(--scale));
  }
`;
