import { css } from 'lit';

/** What the tabs share: their columns, and the boxes and notes in them. */
export const tabStyles = css`
  .columns,
  .controls,
  .after,
  .figures {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    align-content: start;
    gap: var(--gap);
  }
  .figures {
    gap: 0;
  }
  .stage {
    position: relative;
    display: flex;
    flex-direction: column;
    min-height: 17em;
  }
  .beside {
    display: flex;
    flex-direction: column;
  }
  .note {
    color: var(--soft);
    font-size: 0.85em;
  }
  .unseen,
  .mistake:not(.shown) {
    position: absolute;
    width: 1px;
    height: 1px;
    overflow: clip;
    clip-path: inset(50%);
  }
  .felt {
    display: grid;
    flex: 1;
    place-content: center;
    justify-items: center;
    gap: 1.2em;
    padding: 1em;
    border-radius: var(--radius);
    background: radial-gradient(farthest-corner at 45% 30%, #ffffff1c, #fff0 55%, #0002) var(--felt);
    box-shadow: inset 0 0.15em 0.6em #0004;
  }
  .felt p {
    max-width: 17em;
    padding: 0.6em 0.9em;
    border-radius: var(--radius);
    background: var(--paper);
    font-weight: 700;
    text-align: center;
    text-wrap: balance;
  }
  .answer {
    display: grid;
    align-content: center;
    gap: 0.2em;
    padding: 0.5em 0.7em;
    border-radius: var(--radius);
    background: var(--tint);
  }
  .intro {
    color: var(--soft);
    font-size: 0.85em;
  }
  @container (min-width: 42em) {
    .columns {
      grid-template:
        'controls stage' auto
        'after stage' 1fr
        'after figures' auto / minmax(19em, 2fr) minmax(0, 3fr);
      align-content: stretch;
      column-gap: 1.5em;
    }
    .controls {
      grid-area: controls;
    }
    .after {
      grid-area: after;
    }
    .figures {
      grid-area: figures;
    }
    .columns > :is(.stage, .beside) {
      grid-area: stage;
    }
    .columns .stage {
      min-height: 26em;
    }
    /* Beside a long list of clauses, the chart keeps its shape and stays in view, within its own column. */
    .columns:has(.editor) .stage {
      position: sticky;
      top: 0.5em;
      max-height: 32em;
    }
    .intro {
      color: inherit;
      font-size: 1em;
    }
  }
`;
