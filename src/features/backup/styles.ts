import { css } from 'lit';

export const backupStyles = css`
  textarea {
    display: block;
    width: 100%;
    height: 4.5em;
    margin-top: 0.55em;
    padding: 0.4em 0.6em;
    border: 1px solid var(--soft);
    border-radius: var(--radius);
    background: var(--paper);
    color: inherit;
    font: inherit;
    resize: none;
  }
  .backup input[hidden] {
    display: none;
  }
`;
