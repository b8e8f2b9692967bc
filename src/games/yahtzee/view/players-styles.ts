import { css } from 'lit';

export const playersStyles = css`
  .players {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(max(44px, 2.5em), 1fr));
    gap: min(0.5em, 0.85cqi);
  }
  .seat {
    container: seat / inline-size;
    position: relative;
  }
  .seat:has(.arriving) {
    z-index: 1;
  }
  .player {
    display: flex;
    align-items: center;
    gap: 0.35em;
    width: 100%;
    height: var(--target);
    padding: 0 0.55em;
  }
  .player b {
    position: relative;
    margin-inline-start: auto;
    font-size: 1.35em;
    line-height: 1;
  }
  .player[aria-pressed='true']:not(.active) {
    border: var(--rule) dashed var(--soft);
  }
  .player:focus-visible:not(.frame) {
    outline-offset: -1px;
  }
  .recent {
    display: none;
  }
  @container seat (max-width: 15.5em) {
    .player {
      display: grid;
      grid-template: auto auto / minmax(0, 1fr) auto;
      align-content: center;
      gap: 0 0.3em;
      line-height: 1.15;
      text-align: start;
    }
    .who {
      grid-column: 1;
      font-size: min(0.9em, 8.6cqi);
    }
    .who:nth-last-child(2),
    .player b {
      grid-row: 1 / 3;
    }
    .player b {
      grid-column: 2;
    }
  }
  /* The computer's mark leaves the line to its name: it stands by the level, and in a narrower seat on the border. */
  @container seat (9.2em < width <= 11.5em) {
    .player {
      column-gap: 0.2em;
      padding: 0 0.35em;
    }
    .player b {
      font-size: 1.15em;
    }
    .who .computer {
      position: absolute;
      top: 50%;
    }
    .about {
      padding-inline-start: 1.5em;
    }
  }
  @container seat (max-width: 9.2em) {
    .player {
      padding: 0 0.4em;
    }
    .player .who {
      grid-area: 1 / 1 / 2 / 3;
      font-size: min(0.8em, 11.4cqi);
    }
    .player b {
      grid-area: 2 / 1 / 3 / 3;
      margin: 0;
      font-size: 1.15em;
      justify-self: start;
    }
    .player .about {
      grid-area: 2 / 2;
      font-size: 0.7em;
    }
    .who .computer {
      position: absolute;
      top: -0.65em;
      left: calc(50% - 0.575em);
      border-radius: 50%;
      background: var(--paper);
    }
  }
  @container seat (max-width: 6.4em) {
    .player {
      justify-items: center;
      column-gap: 0;
      padding: 0 1px;
    }
    .player .who {
      max-width: 100%;
      gap: 0;
      font-size: 0.72em;
    }
    .player b {
      justify-self: center;
      font-size: min(1.1em, 30cqi);
    }
    /* The computer's level says more than the stump of its name would. */
    .player .about {
      grid-area: 1 / 1 / 2 / 3;
      max-width: 100%;
      font-size: min(0.7em, 21cqi);
    }
    .second .name {
      width: 0;
    }
    .who .turn,
    .second .star {
      display: none;
    }
  }
  @container game (min-width: 44em) and (min-height: 30.5em) and (min-height: 480px) {
    /* Turns that do not fit wrap out of sight. */
    .recent {
      display: flex;
      flex-wrap: wrap;
      align-content: start;
      gap: 0 1.1em;
      height: 1.7em;
      padding-inline: 0.8em;
      line-height: 1.7;
    }
    .recent li {
      display: flex;
      gap: 0.35em;
    }
    .recent span {
      overflow: hidden;
      text-overflow: ellipsis;
    }
    @container seat (width < 10em) {
      .recent {
        height: 2.4em;
        padding: 0.2em 0.4em 0;
        line-height: 1.1;
      }
      .recent li {
        display: block;
        height: 100%;
        white-space: normal;
      }
    }
  }
  /* The pad for real dice leaves an upright phone no room for a second row of players. */
  @container game (width < 36em) {
    .real-dice .players {
      grid-template-columns: repeat(auto-fit, minmax(36px, 1fr));
    }
  }
  /* On a real phone held sideways, the players make room for Roll. */
  @container game (width >= 36em) and (height < 330px) {
    .players {
      grid-template-columns: repeat(auto-fit, minmax(32px, 1fr));
      gap: 2px;
      --target: 36px;
    }
  }
`;
