import { css } from 'lit';

export const classListStyles = css`
  .paste textarea {
    max-height: 16em;
    margin: 0;
  }
  .file {
    position: relative;
    display: flex;
    align-items: center;
    align-self: start;
    min-height: var(--target);
    margin-block: -0.4em;
    padding-inline: 0;
    cursor: pointer;
  }
  .file:has(:focus-visible) {
    outline: 3px solid var(--ink);
  }
  .column-menus {
    display: grid;
    grid-template-columns: repeat(2, minmax(0, 1fr));
    align-items: end;
    gap: 0.3em 0.4em;
  }
  .column-menus :last-child:is(label) {
    grid-column: 1 / -1;
  }
  .column-menus select {
    display: block;
    width: 100%;
    height: var(--target);
    padding-inline: 0.25em 0;
    font-weight: 400;
    text-overflow: ellipsis;
  }
  .question {
    font-weight: 700;
  }
  .paste .sheet {
    max-height: 20em;
    margin: 0;
  }
  .preview {
    table-layout: fixed;
    font-size: 0.9em;
  }
  .preview :is(th, td) {
    text-align: start;
    overflow-wrap: anywhere;
  }
  .preview thead th:first-child {
    width: 45%;
  }
  .preview tbody th {
    padding-block: 0;
  }
  .preview label {
    display: flex;
    align-items: center;
    gap: 0.6em;
    min-height: var(--target);
    cursor: pointer;
  }
  .preview input {
    width: 1.3em;
    min-height: 0;
    height: 1.3em;
    margin: 0;
    accent-color: var(--accent);
  }
  .preview small {
    display: block;
    color: var(--soft);
  }
  .preview .reason {
    color: var(--danger);
  }
  .left-out {
    color: var(--soft);
    text-decoration: line-through;
  }
  #add-list:disabled {
    border-color: var(--line);
    background: var(--tint);
    box-shadow: none;
    color: var(--soft);
    cursor: default;
    translate: none;
  }
`;
