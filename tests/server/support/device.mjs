// A device with no screen. Like a browser, it feeds the room's moves, with their dice, to a chart of its own.
import assert from 'node:assert/strict';
import { randomUUID } from 'node:crypto';
import { EventEmitter, once } from 'node:events';
import { afterEach } from 'node:test';
import { WebSocket } from 'ws';
import { createActor, SimulatedClock } from 'xstate';
import { openRecord, readRecord, writeRecord } from '../../../src/core/record.js';
import { stateOf, withDice } from '../../../src/core/statechart.js';
import { NEW_ROOM, PING, PONG, roomAddress, VERSION } from '../../../src/features/online/protocol.js';
import { SIXES } from '../../../src/games/sixes/definition.js';
import { YAHTZEE } from '../../../src/games/yahtzee/definition.js';
import { activeSheet } from '../../../src/games/yahtzee/game.js';
import { allowedOffers } from '../../../src/games/yahtzee/rules.js';

const DEFINITIONS = { [SIXES.tag]: SIXES, [YAHTZEE.tag]: YAHTZEE };
const PATIENCE_MS = 60_000;
export const ROLL = { type: 'ROLL' };

const devices = new Set();
afterEach(() => {
  for (const device of devices) device.cut();
  devices.clear();
});

export class Device extends EventEmitter {
  /** Every message, in order. */
  heard = [];
  pongs = 0;
  isClosed = false;
  #clock = new SimulatedClock();
  #definition;
  #chart;
  #pinging;

  /** `hello` is laid over a valid one; with null, none is sent. `options` are the WebSocket's. */
  constructor(url, room, hello, options) {
    super();
    devices.add(this);
    this.url = url;
    this.hello = hello && { type: 'hello', version: VERSION, game: SIXES.tag, secret: randomUUID(), ...hello };
    this.socket = new WebSocket(roomAddress(new URL(url), room), options)
      .on('open', () => {
        if (hello) this.send(this.hello);
        this.#pinging = setInterval(() => this.send(PING), 1000);
        this.emit('change');
      })
      .on('message', (data) => {
        if (String(data) === PONG) this.pongs++;
        else this.#take(JSON.parse(data));
        this.emit('change');
      })
      .on('error', () => {})
      .on('close', () => {
        this.fallSilent();
        this.isClosed = true;
        this.emit('change');
      });
  }

  get state() {
    return stateOf(this.#chart.getSnapshot());
  }

  /** The game as its own chart has it. A win is stamped by each machine's own clock, so the tally is left out. */
  get record() {
    return JSON.parse(
      JSON.stringify({ ...writeRecord(DEFINITIONS[this.hello.game], this.state), tally: undefined }),
    );
  }

  get refusal() {
    return this.heard.find(({ type }) => type === 'refused');
  }

  get isToMove() {
    return this.state.phase !== 'won' && this.state.game.board.active === this.seat && this.seats.length > 1;
  }

  get present() {
    return this.seats.map(({ awayFor }) => awayFor === null);
  }

  send(message) {
    this.socket.send(typeof message === 'string' ? message : JSON.stringify(message));
  }

  /** Gives all that it hears in answer. The room answers in order, so a move that is always declined marks the end. */
  async ask(...messages) {
    const from = this.heard.length;
    const end = () =>
      this.heard.findIndex(({ type, number }, at) => at >= from && type === 'declined' && number === 0);
    for (const message of [...messages, { type: 'move', number: 0, event: ROLL }]) this.send(message);
    await this.until(() => end() >= 0 || this.isClosed);
    return this.heard.slice(from, end() < 0 ? undefined : end());
  }

  /** Gives the reason for which the message is declined, if it is. */
  async objectionTo(message) {
    return (await this.ask(message)).find(({ type }) => type === 'declined')?.reason;
  }

  async move(event) {
    await this.ask();
    return this.objectionTo({ type: 'move', number: this.number + 1, event });
  }

  async until(holds) {
    const signal = AbortSignal.timeout(PATIENCE_MS);
    while (!holds()) await once(this, 'change', { signal }).catch(() => assert.fail(`It never held that ${holds}`));
    return this;
  }

  opened() {
    return this.until(() => this.socket.readyState === WebSocket.OPEN);
  }

  /** Resolves once the server has let it in, or has closed the connection. */
  answered() {
    return this.until(() => this.room || this.isClosed);
  }

  /** Another connection with the same secret: a second tab, or a reload. */
  again(url = this.url, options) {
    return new Device(url, this.room, this.hello, options).answered();
  }

  fallSilent() {
    clearInterval(this.#pinging);
  }

  cut() {
    this.socket.terminate();
  }

  #take(message) {
    this.heard.push(message);
    if (message.type === 'room') {
      const { room, seat, seats, number, record } = message;
      if (record) this.#load(record);
      else assert.equal(number, this.number);
      Object.assign(this, { room, seat, seats, number });
    } else if (message.type === 'moved') this.#feed(message);
    this.emit('message', message);
  }

  #load(record) {
    const definition = (this.#definition = DEFINITIONS[record.tag]);
    this.#chart = createActor(definition.machine, { clock: this.#clock }).start();
    this.#chart.send({ type: 'LOAD', ...readRecord(definition, openRecord(record)) });
  }

  #feed({ number, event, dice = [] }) {
    assert.equal(number, ++this.number);
    assert.ok(this.#chart.getSnapshot().can(event));
    const diceToThrow = event.type === 'ROLL' ? this.#definition.multiplayer.diceToThrow(this.state.game) : 0;
    assert.equal(dice.length, diceToThrow);
    this.#chart.send(withDice(event, dice));
    while (this.#chart.getSnapshot().hasTag('automatic')) this.#clock.increment(10_000);
  }
}

export const join = (url, room, hello = {}, options) => new Device(url, room, hello, options).answered();
export const invite = (url, hello, options) => join(url, NEW_ROOM, hello, options);

/** Resolves once every device has heard all that has happened. */
export const inStep = (players) => Promise.all(players.map((player) => player.ask()));

/** Opens a room, and gives its `count` devices in order of arrival. */
export async function gather(url, count, hello = {}, options) {
  const players = [await invite(url, hello, options)];
  while (players.length < count) players.push(await join(url, players[0].room, hello, options));
  await inStep(players);
  return players;
}

/** A plain way to play either game, which uses every kind of move but Undo. */
export function nextPress({ state: { game } }) {
  const { board, held, rules } = game;
  if (!held) return board.running >= 10 ? { type: 'PASS' } : ROLL;
  if (!board.dice) return ROLL;
  if (board.rollsLeft === 2) return held[1] ? ROLL : { type: 'HOLD', index: 1 };
  const [{ row, column }] = allowedOffers(rules, activeSheet(board).cards, board.dice);
  return { type: 'SCORE', row, column };
}

/** Plays until `isDone`, or to the end of the game. */
export async function play(players, isDone = () => false) {
  await inStep(players);
  while (players[0].state.phase !== 'won' && !isDone()) {
    const mover = players.find(({ isToMove }) => isToMove);
    const number = mover.number + 1;
    mover.send({ type: 'move', number, event: nextPress(mover) });
    await Promise.all(players.map((player) => player.until(() => player.number >= number)));
  }
}
