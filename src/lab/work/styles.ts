import { css } from 'lit';

export const workStyles = css`
  .status {
    position: absolute;
    inset: 50% 1em auto;
    display: flex;
    align-items: center;
    gap: 0.75em;
    max-width: 22em;
    margin-inline: auto;
    padding: 0.6em 0.8em;
    border: 1px solid var(--line);
    border-radius: var(--radius);
    background: var(--paper);
    box-shadow: 0 0.2em 1em #0003;
    translate: 0 -50%;
  }
  .status > :first-child {
    flex: 1;
  }
  /* The line for the time left is kept from the start, so that Stop does not move. */
  .status small {
    display: block;
    min-height: 1lh;
  }
  progress {
    display: block;
    width: 100%;
    accent-color: var(--accent);
  }
  /* Most work is over before anyone could read this. */
  .later {
    animation: wait 0.3s step-end;
  }
  @keyframes wait {
    from {
      visibility: hidden;
    }
  }
  .fault {
    flex-basis: 100%;
    grid-column: 1 / -1;
    padding: 0.5em 0.7em;
    border: 1px solid;
    border-radius: var(--radius);
    color: var(--danger);
    font-size: 0.9em;
    overflow-wrap: anywhere;
  }
`;
