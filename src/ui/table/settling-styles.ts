import { css } from 'lit';

/** The dice tell the result first. The game has moved on, but what would give it away waits for the last of them. */
export const settlingStyles = css`
  .words,
  .running > * {
    transition: opacity 0.12s;
  }
  .frame[data-settling]:not(.rolling) {
    .words,
    .running > *,
    .points > span,
    .trail span:last-child,
    .mark,
    .forbidden small,
    .action [part='coach'],
    .moving,
    .action + .action > *,
    &.won .who .star,
    &:is(.busted, .won) .active .recent {
      opacity: 0;
      transition: none;
    }
    /* A gap where these stood would give the result away too, so they read as they did before. */
    [data-was] {
      position: relative;
      -webkit-text-fill-color: transparent;
    }
    [data-was]::before {
      content: attr(data-was) / '';
      position: absolute;
      inset-inline: 0;
      white-space: nowrap;
      -webkit-text-fill-color: currentColor;
    }
    .action [data-was] {
      display: block;
    }
    .tray,
    .tray::before,
    .banner,
    .confetti,
    .confetti svg,
    .shower,
    .moving::after,
    .risk {
      animation-play-state: paused;
    }
    .throw {
      transform: none;
    }
    .track i {
      color: inherit;
      transition-delay: 0.45s;
    }
    .culprit {
      --die-pip: inherit;
      --die-face: inherit;
      filter: none;
    }
    /* Cells and buttons take a press already, but look as they did during the throw. */
    .offer {
      outline-color: transparent;
      color: transparent;
      --tile: var(--open-tile);
    }
    .action {
      border-color: var(--line);
      background: none;
      box-shadow: none;
      color: color-mix(in srgb, var(--soft) 70%, var(--paper));
    }
    .action:first-child {
      border-color: transparent;
      background: var(--tray);
    }
    @media (forced-colors: active) {
      .offer {
        opacity: 0;
      }
    }
  }
`;
