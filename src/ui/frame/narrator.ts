import type { ReactiveElement } from 'lit';
import { playSound, unlockSound, type Sound } from './sound.js';

const LINES_KEPT = 12;
/** A warning has been seen by the time that the player has pressed this often. */
const WARNING_PRESSES = 3;

interface SoundOptions {
  sound: boolean;
  muted?: boolean;
}

interface Warning {
  text: string;
  pressesLeft: number;
}

const isAudible = ({ sound, muted }: SoundOptions): boolean => sound && !muted;

/** Tells the players what has happened: in words for the screen reader's log, in sounds, and by a warning on the board. */
export class Narrator {
  readonly #host: ReactiveElement;
  readonly #unsaid: string[] = [];
  #warning: Warning | null = null;
  #remark: Warning | null = null;
  #waiting: string | null = null;
  #notice: string | null = null;
  #hasBeenPressed = false;

  constructor(host: ReactiveElement) {
    this.#host = host;
  }

  /** The warning that the board should show now. */
  get warning(): string | null {
    return this.#waiting ?? this.#onShow?.text ?? null;
  }

  /** Call during a player's press: browsers start sound only then. */
  pressed(options: SoundOptions): void {
    this.#hasBeenPressed = true;
    if (this.#onShow) this.#onShow.pressesLeft--;
    if (isAudible(options)) unlockSound();
  }

  announce([speech, sound]: [speech: string, sound?: Sound], options: SoundOptions): void {
    if (speech) this.#unsaid.push(speech);
    if (sound && this.#hasBeenPressed && isAudible(options)) playSound(sound);
  }

  /** For a fault that lasts. A later call only changes the words, as for another language. */
  warnOnce(text: string): void {
    if (!this.#warning) this.#unsaid.push(text);
    this.#warning = { pressesLeft: WARNING_PRESSES, ...this.#warning, text };
  }

  /** For something that has just happened. */
  remark(text: string, pressesLeft = WARNING_PRESSES): void {
    this.#unsaid.push(text);
    this.#remark = { text, pressesLeft };
  }

  /** For a remark that no longer holds. */
  withdraw(text: string): void {
    if (this.#remark?.text === text) this.#remark = null;
  }

  /** Says why the game stands still, for as long as it does. */
  waitFor(reason: string | null): void {
    if (reason && !this.#waiting) this.#unsaid.push(reason);
    this.#waiting = reason;
  }

  /** For words that the board shows by itself. */
  announceIfNew(notice: string | null): void {
    if (notice && notice !== this.#notice) this.#unsaid.push(notice);
    this.#notice = notice;
  }

  /** Added nodes are read once each and in order, even two alike; text that a template replaced would not be. */
  speak(): void {
    for (const text of this.#unsaid.splice(0)) {
      const log = this.#host.renderRoot.querySelector('[role=log]')!;
      log.appendChild(this.#host.ownerDocument.createElement('p')).textContent = text;
      if (log.childElementCount > LINES_KEPT) log.firstElementChild!.remove();
    }
  }

  get #onShow(): Warning | null | undefined {
    return [this.#remark, this.#warning].find((notice) => notice && notice.pressesLeft > 0);
  }
}
