import { css } from 'lit';

/** The frame and its top bar. The lab takes the games' `--game-*` properties, with the same defaults. */
export const frameStyles = css`
  :host {
    display: block;
  }
  :host([hidden]),
  [hidden] {
    display: none !important;
  }
  .root {
    max-width: var(--game-max-width, 64em);
    margin-inline: auto;
    --tint: color-mix(in srgb, var(--ink) 5%, var(--paper));
  }
  /* A size container has no width of its own. This gives flex rows, table cells and dialogs one to work from. */
  .root::before {
    content: '';
    display: grid;
    grid-template-columns: minmax(240px, 56em);
  }
  .space {
    container-type: inline-size;
  }
  .seat1 {
    --seat: var(--second);
  }
  .frame {
    position: relative;
    display: flex;
    flex-direction: column;
    gap: var(--gap);
    padding: var(--edge);
    border: 1px solid var(--line);
    border-radius: calc(var(--radius) * 1.5);
    background: var(--paper);
    color: var(--ink);
    font-family: var(--game-font, system-ui, sans-serif);
    overflow-wrap: break-word;
    --lab-room: 58em;
    --edge: clamp(8px, 2.3cqi, 1.1em);
    --gap: clamp(0.45em, 1.5cqi, 0.75em);
  }
  /* Enough for the first tab in every language, so that placeholder.css can hold the room. */
  :host(:not(:state(fill))) .frame:not(.playing) {
    min-height: calc(var(--lab-room) + 1.5 * max(0px, 19em - 100cqi));
  }
  /* The game has a frame of its own, and on a phone it needs the whole width. */
  .playing {
    gap: 0;
    padding: 0;
  }
  /* The way back has to fit on the screen as well. */
  [data-top-level] .playing {
    --room-for-game: var(--game-max-height, max(280px, 100svh - var(--target) - 1em));
  }
  [data-top-level] sixes-sevens {
    --game-max-height: var(--room-for-game);
  }
  .playing sixes-sevens::part(frame) {
    border-color: transparent;
  }
  .back {
    flex: none;
    align-self: start;
    margin: 0.4em 0.6em 0;
  }
  :host(:state(fill)),
  :host(:state(fill)) :is(.root, .space, .frame) {
    height: 100%;
    max-width: none;
  }
  :host(:state(fill)) .frame {
    overflow: auto;
  }
  :host(:state(fill)) sixes-sevens {
    flex: 1 1 0;
    min-height: 20em;
  }
  /* A frame that is tall enough for the lab on a phone is taller than that phone's screen. */
  @container (max-width: 42em) {
    :host(:state(fill)) sixes-sevens {
      max-height: 34em;
    }
  }
  /* Many scrollbars are not shown, so an arrow stays at the foot of the box. At the end it slides under a cover. */
  .more,
  .frame::after {
    display: none;
    flex: none;
    height: 1.5em;
    margin: calc(-1 * var(--gap)) calc(-1 * var(--edge)) calc(-1 * var(--edge));
    pointer-events: none;
  }
  :host(:state(fill)) .more {
    position: sticky;
    bottom: calc(-1 * var(--edge));
    z-index: 2;
    display: grid;
    place-content: center;
    background: linear-gradient(transparent, var(--paper) 55%);
  }
  .more::before {
    content: '';
    width: 0.7em;
    height: 0.7em;
    border: solid var(--ink);
    border-width: 0 3px 3px 0;
    rotate: 45deg;
  }
  :host(:state(fill)) .frame:not(.playing)::after {
    content: '';
    z-index: 2;
    display: block;
    margin-top: calc(var(--edge) - var(--gap) - 1.5em);
    background: var(--paper);
  }
  .bar {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: var(--gap);
  }
  .title {
    display: flex;
    flex: 1 1 6em;
    align-items: center;
    gap: 0.5em;
    font-size: 1.1em;
    line-height: 1.1;
  }
  .title :is(game-die, sixes-sevens-die) {
    display: block;
    width: 1.6em;
    rotate: -8deg;
  }
  #panel {
    display: grid;
    flex: 1 0 auto;
    grid-template-columns: minmax(0, 1fr);
  }
  @container (min-width: 42em) {
    .frame {
      --lab-room: 39em;
    }
    .title {
      max-width: max-content;
      font-size: 1.25em;
    }
    .bar .tabs {
      flex: 1 1 auto;
      max-width: 30em;
      margin-inline: auto;
      order: 1;
    }
    .bar .field {
      order: 2;
    }
    .bar .rules {
      flex: none;
    }
    .bar .mistake {
      order: 3;
      text-align: end;
    }
  }
`;
