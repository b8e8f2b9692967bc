import { css } from 'lit';

export const onlineStyles = css`
  /* Until the room has answered, any score would be made up. */
  .undealt :is(.player, .card, .running, .footer, .title span, .action small) {
    visibility: hidden;
  }
  .badge {
    position: absolute;
    top: -0.6em;
    inset-inline-end: 0.5em;
    max-width: calc(100% - 0.6em);
    overflow: hidden;
    padding: 0 0.45em;
    border-radius: 1em;
    background: var(--seat);
    color: var(--paper);
    font-size: 0.68em;
    font-weight: 700;
    line-height: 1.35;
    text-overflow: ellipsis;
  }
  .badge.absent {
    background: var(--soft);
  }
  .badge .icon {
    display: none;
  }
  /* In a narrow seat the name comes first, so the badge stands above it. */
  @container seat (max-width: 9.2em) {
    .badge {
      top: auto;
      bottom: calc(100% - 0.2em);
      inset-inline: -2px;
      width: fit-content;
      max-width: calc(100% + 4px);
      margin-inline: auto;
      padding-inline: 0.35em;
      font-size: 0.6em;
      line-height: 1.25;
    }
  }
  @container seat (max-width: 4.6em) {
    .badge .icon {
      display: inline;
    }
    .badge span {
      font-size: 0;
    }
  }
  .players:has(.seat:nth-child(3)):has(.badge) {
    row-gap: 0.6em;
    margin-top: 0.35em;
  }
  .invitation {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    justify-content: center;
    gap: 0.6em 1.2em;
    text-align: center;
  }
  .invitation > div {
    flex: 1 1 14em;
  }
  .invitation :is(p + .note, .field) {
    margin-top: 0.4em;
  }
  .invitation .field {
    text-align: start;
  }
  .qr {
    width: min(12em, 50cqh);
    border-radius: 0.4em;
  }
  .code {
    font: 700 1.9em/1.1 ui-monospace, monospace;
  }
  .code,
  .link {
    -webkit-user-select: all;
    user-select: all;
  }
  .seat-choices {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(13em, 100%), 1fr));
    gap: 0.5em;
  }
  .actions > a {
    display: grid;
    place-items: center;
    border-radius: var(--radius);
    text-decoration: none;
  }
  form.actions input {
    flex: 2 1 0;
    min-width: 0;
    text-transform: uppercase;
  }
  @container game (min-width: 34em) {
    .foot:not(.ending-foot) {
      grid-template-columns: 2fr 3fr;
      align-items: center;
    }
  }
`;
