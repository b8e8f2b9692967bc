import { css } from 'lit';

export const compareStyles = css`
  .runs {
    display: flex;
    flex-wrap: wrap;
    gap: 0.25em 0.4em;
  }
  .runs b {
    flex-basis: 100%;
    font-size: 0.9em;
  }
  .runs .button {
    flex: 1 1 auto;
    min-width: var(--target);
    border-color: transparent;
  }
  .games .stage {
    flex: 1;
  }
  .felt :is(game-die, sixes-sevens-die) {
    width: clamp(4.5em, 11cqi, 7em);
    margin-inline: 0.5em;
    rotate: -9deg;
  }
  .felt :is(game-die, sixes-sevens-die) + :is(game-die, sixes-sevens-die) {
    rotate: 12deg;
  }
  .scoreboard {
    display: flex;
    flex-wrap: wrap;
    justify-content: space-between;
    gap: 0.3em;
    margin-block: 0.2em 0.5em;
  }
  .scoreboard p {
    display: flex;
    flex: 1 1 0;
    align-items: center;
    gap: 0.4em;
    line-height: 1.1;
  }
  .scoreboard p.seat1 {
    flex-direction: row-reverse;
    text-align: end;
  }
  .scoreboard span b {
    display: block;
    font-size: clamp(1em, 3.2cqi, 1.6em);
  }
  .scoreboard small {
    color: var(--seat);
    font-weight: 700;
  }
  .luck {
    --luck: light-dark(#ffd24a66, #dfe6ff2e);
    fill: var(--luck);
    background: var(--luck);
  }
  .key.truth {
    height: 0;
    border-top: 2px dashed;
    border-radius: 0;
    vertical-align: 0.3em;
  }
  .reveal {
    width: 100%;
  }
  .last-game {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    justify-content: space-between;
  }
  .last-game .note {
    flex: 1 1 8em;
  }
  .headline {
    display: flex;
    align-items: center;
    justify-content: space-between;
    gap: 0.5em;
    font-weight: 700;
  }
  .headline span {
    font-size: 0.9em;
  }
  .headline b {
    padding: 0.05em 0.35em;
    border-radius: calc(var(--radius) / 2);
    background: var(--gold);
    color: #2b2200;
    font-size: 1.2em;
    white-space: nowrap;
  }
  .verdict {
    font-weight: 700;
  }
  :is(.note, .verdict) + .headline {
    margin-top: 0.3em;
  }
  .plays {
    display: flex;
    gap: 0.4em;
  }
  .plays .button {
    flex: 1 1 0;
    min-width: 0;
    border-width: 1px;
    font-size: 0.875em;
  }
  @container (width < 42em) {
    .games .stage {
      min-height: 19em;
    }
  }
`;
