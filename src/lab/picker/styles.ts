import { css } from 'lit';

export const pickerStyles = css`
  .picker {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 0.2em 0.4em;
    padding: 0.4em 0.4em 0.3em;
    border-radius: var(--radius);
    background: color-mix(in srgb, var(--seat) 11%, var(--paper));
  }
  .picker select {
    flex: 1 1 0;
    min-width: 0;
    height: var(--target);
    padding-inline: 0.25em 0;
    font-weight: 400;
    text-overflow: ellipsis;
  }
  .picker .note {
    flex-basis: 100%;
    padding-inline: 0.2em;
  }
  .owner {
    flex-basis: 100%;
    padding-inline: 0.2em;
    overflow-wrap: anywhere;
  }
  .editor {
    display: flex;
    flex: 0 0 100%;
    flex-wrap: wrap;
    justify-content: space-between;
    min-width: 0;
  }
  .editor .link {
    padding-inline: 0.2em;
  }
  .editor textarea {
    margin-block: 0.2em;
  }
  .clauses {
    flex: 0 0 100%;
    min-width: 0;
    padding: 0;
    list-style: none;
  }
  .clauses li {
    margin-bottom: 0.3em;
  }
  .clause-head,
  .clause-part {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 0 0.4em;
  }
  .clause-head b {
    flex: 1;
    padding: 0.3em 0.2em;
  }
  .clause-head .sign {
    min-height: 2.25em;
  }
  .clause-part + .clause-part {
    margin-top: 0.3em;
  }
  .picker .read-back {
    padding: 0.5em 0.6em;
    border-radius: calc(var(--radius) * 0.7);
    background: var(--paper);
    color: inherit;
    font-size: 0.95em;
  }
  .picker:has(textarea[aria-invalid='true']) .read-back {
    display: none;
  }
  .badge {
    display: grid;
    flex: none;
    place-items: center;
    width: 1.6em;
    height: 1.6em;
    border-radius: 50%;
    background: var(--seat);
    color: var(--on-accent);
  }
  @container (max-width: 24em) {
    .clause-part .field span {
      display: none;
    }
  }
`;
