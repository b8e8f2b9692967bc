import { css } from 'lit';

export const leagueStyles = css`
  .league {
    display: flex;
    flex-direction: column;
    gap: var(--gap);
    --standings-size: clamp(1em, 3.2cqi, 3em);
  }
  .roster-bar {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 0 0.75em;
  }
  .roster-bar .note {
    flex: 1 1 7em;
  }
  #roster::after {
    content: '';
    display: inline-block;
    margin-inline: 0.6em 0.1em;
    border: 0.35em solid transparent;
    border-top-color: currentColor;
    border-bottom: 0;
    vertical-align: 0.12em;
  }
  #roster[aria-expanded='true']::after {
    rotate: 180deg;
  }
  .forms {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(19em, 100%), 1fr));
    gap: var(--gap) 1.5em;
  }
  .form {
    display: flex;
    flex-direction: column;
    gap: 0.4em;
  }
  .form .mistake {
    flex-basis: auto;
  }
  .form .picker .mistake {
    flex-basis: 100%;
  }
  input.name {
    flex: 1;
    min-width: 0;
    padding-inline: 0.5em;
    text-align: start;
  }
  .unread {
    overflow-wrap: anywhere;
  }
  .unread q {
    color: var(--ink);
    font-weight: 700;
  }
  :is(.unread, .entries) .link {
    display: block;
    padding-inline: 0;
    text-align: start;
  }
  .actions {
    display: flex;
    gap: 0.4em;
  }
  .actions .button {
    flex: 1;
  }
  .entries {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(min(17em, 100%), 1fr));
    gap: 0.3em;
    padding: 0;
    list-style: none;
  }
  .marked {
    grid-template-columns: minmax(0, 1fr);
  }
  .entries li {
    display: flex;
    align-items: center;
    padding-inline-start: 0.7em;
    border-radius: var(--radius);
    background: var(--tint);
  }
  .marked li {
    border: 1px solid var(--danger);
    background: none;
  }
  .entries p {
    flex: 1;
    min-width: 0;
    padding-block: 0.3em;
    overflow-wrap: anywhere;
  }
  .entries small {
    color: var(--soft);
    font-size: 0.85em;
  }
  .entries .reason {
    display: block;
    color: var(--danger);
  }
  #clear {
    align-self: end;
  }
  .league .stage {
    flex: 1 0 auto;
    min-height: 8em;
  }
  .league .status {
    top: 4em;
  }
  /* The two hints share one place, so that the table does not move between the two presses. */
  .hint {
    display: grid;
  }
  .hint p {
    grid-area: 1 / 1;
  }
  .replaced {
    visibility: hidden;
  }
  .league .links {
    border: 0;
  }
  .stale {
    opacity: 0.3;
    transition: opacity 0s 0.3s;
  }
  /* The table is read from the back of a room, so it grows with the lab. */
  .standings {
    font-size: var(--standings-size);
    line-height: 1.15;
  }
  .standings :is(th, td) {
    padding: 0.2em 0.3em;
  }
  .standings thead th {
    z-index: 1;
    background: var(--paper);
    color: var(--soft);
    font-size: max(0.55em, 12px);
  }
  .standings tr > :nth-child(1) {
    width: 2em;
    text-align: center;
  }
  .standings tr > :nth-child(2) {
    text-align: start;
    overflow-wrap: anywhere;
  }
  .standings tr > :nth-child(n + 3) {
    width: 19%;
  }
  .standings td {
    white-space: nowrap;
  }
  .standings tbody tr {
    cursor: pointer;
  }
  .standings small {
    display: block;
    color: var(--soft);
    font-size: max(0.48em, 12px);
    font-weight: 400;
  }
  .place b {
    display: inline-grid;
    place-items: center;
    min-width: 1.5em;
    height: 1.5em;
    border-radius: 1em;
  }
  .first .place b {
    background: var(--gold);
    color: #2b2200;
  }
  .standings button {
    min-height: 0;
    border-radius: 0.1em;
    text-align: start;
  }
  .standings tbody th {
    height: 44px;
  }
  .standings .split {
    display: block;
    height: 0.25em;
    margin-top: 0.1em;
  }
  .split .rest {
    fill: var(--line);
  }
  .picked {
    outline: 2px solid var(--accent);
    outline-offset: -2px;
    border-radius: calc(var(--radius) / 2);
    background: color-mix(in srgb, var(--accent) 11%, var(--paper));
  }
  @container (max-width: 28em) {
    .roster-bar .note:has(b) {
      flex-basis: 100%;
      order: 1;
      margin-top: 0.4em;
    }
    .league {
      --standings-size: 0.88em;
    }
  }
  @media (hover: hover) {
    .standings tbody tr:not(.picked):hover {
      background: var(--tint);
    }
  }
`;
