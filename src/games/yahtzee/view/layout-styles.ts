import { css } from 'lit';

/** Where each piece of the board stands: upright, wide, or sideways. */
export const layoutStyles = css`
  .root {
    --tall: max(39.5em, 600px);
    --widest: 54em;
    --natural-width: 54em;
    --scale: max(
      min(var(--box-height) / 39.5, var(--box-width) / 20),
      min(var(--box-height) / 31, var(--box-width) / 46),
      min(var(--box-height) / 24, var(--box-width) / 40, 1em)
    );
    --action-height: 3em;
    --cell: max(40px, 2.5em);
  }
  .board {
    grid-template:
      'bar' auto
      'players' auto
      'card' minmax(min-content, max(var(--whole-card), 100cqh - 20.25em))
      'tray' minmax(max(50px, 3.2em), 1fr)
      'words' max-content
      'actions' auto
      / minmax(0, 1fr);
    gap: 0.3em;
    --pad-face: clamp(37px, 8cqh, 4em);
    --whole-card: calc(7 * var(--cell) + 1.2em);
  }
  .board:has(> .triple) {
    --whole-card: calc(7 * var(--cell) + 2.1em);
  }
  .players {
    grid-area: players;
  }
  .card,
  .shower {
    grid-area: card;
  }
  .tray {
    grid-area: tray;
  }
  .words {
    grid-area: words;
    min-height: 3.15em;
    gap: 0;
  }
  .status {
    font-size: 0.9em;
  }
  .board > .actions {
    grid-area: actions;
  }
  .real-dice > .board > .actions {
    --action-height: 2.75em;
  }
  @container game (width < 44em) or (height < 30.5em) or (height < 480px) {
    .outranked {
      position: absolute;
      width: 1px;
      height: 1px;
      overflow: hidden;
      clip-path: inset(50%);
    }
  }
  @container game (min-width: 27em) {
    .frame .board.board {
      --whole-card: calc(7 * max(44px, 2.5em) + 2.2em);
    }
  }
  /* The buttons stand beside the pad, so that the card's rows keep their height. */
  @container game (30em <= width < 44em) {
    .pad {
      flex: 0 0 60%;
      --pad-face: 2.6em;
    }
    .pad ~ .action {
      align-self: center;
    }
  }
  @container game (width < 19em) {
    .board {
      grid-template-rows: auto auto minmax(min-content, var(--whole-card)) minmax(max(50px, 3.2em), 1fr) max-content auto;
    }
  }
  @container game (min-width: 44em) and (min-height: 30.5em) and (min-height: 480px) {
    .board {
      grid-template:
        'bar bar' auto
        'players players' auto
        'card tray' minmax(7em, 1fr)
        'card words' max-content
        'card actions' auto
        / minmax(0, 1.7fr) minmax(0, 1fr);
      gap: 0.5em 1em;
      --action-height: 3.4em;
    }
    @container game (min-height: 38em) {
      .board {
        --pad-columns: 3;
        --pad-face: 4em;
      }
    }
    .words {
      min-height: 6em;
      gap: 0.2em;
    }
    .status {
      font-size: 1em;
    }
    .card tr.total {
      display: flex;
    }
  }
  /* Too low for either layout above. The card takes the whole height, and the rest is wide enough for five dice. */
  @container game (width >= 36em) and ((height < 30.5em) or (height < 480px) or ((width < 44em) and (height < 39em))) {
    .board {
      grid-template:
        'card bar' auto
        'card players' auto
        'card tray' minmax(max(50px, 3.2em), 1fr)
        'card words' max-content
        'card actions' auto
        / minmax(0, 1fr) max(246px, 41%);
      column-gap: var(--edge);
    }
    .board > .bar {
      grid-area: bar;
    }
    .title b {
      font-size: 0.88em;
    }
    .title span {
      display: block;
      margin: 0;
    }
    .card {
      margin-block: 0.6em -0.4em;
    }
    .words {
      min-height: 4.1em;
    }
    /* The pad for real dice takes the whole width, with the buttons beside it. */
    .real-dice > .board {
      grid-template-areas: 'card bar' 'card players' 'card tray' 'card words' 'actions actions';
    }
    .real-dice > .board > .card {
      margin-bottom: 0;
    }
    .real-dice > .board > .actions {
      align-items: center;
    }
    .pad {
      flex: 0 0 calc(100% - max(246px, 41%) - 0.5em);
      --pad-face: 3.1em;
    }
  }
  /* Triple's six columns are tight here, so it alone grows taller, where it may, and its tables stand in one column. */
  @container space (width < 20em) or (width < 320px) {
    .fit-auto .container:has(> * > .board > .triple) {
      --tall: calc(max(39.5em, 600px) + 7.4 * max(40px, 2.5em));
    }
    @container game (height >= 57.9em) and (height >= 890px) {
      .fit-auto .card.triple {
        grid-template: auto 1fr 1fr / minmax(0, 1fr);
        --column: calc(var(--cell) * 1.1);
      }
      .fit-auto .board:has(> .triple) {
        --whole-card: calc(14 * var(--cell) + 3em);
      }
    }
  }
`;
