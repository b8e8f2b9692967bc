import { noProgress, readProgress, writeProgress, type Progress } from './progress.js';
import { say } from './messages.js';
import type { Platform } from './platform.js';

/** What a package's kind makes of a pupil's progress. */
export interface Standing {
  /** From 0 to 100, once there is one. */
  score?: number;
  isComplete: boolean;
  sentences: (string | false)[];
}

/** A pupil's progress, kept by the platform and shown in a line of the page. */
export class Pupil {
  readonly progress: Progress;
  readonly #platform: Platform;
  readonly #line: HTMLElement;
  /** What the platform holds could not be read, so it is left as it is, with the score that came of it. */
  readonly #isUnreadable: boolean = false;

  constructor(platform: Platform, line: HTMLElement) {
    [this.#platform, this.#line] = [platform, line];
    try {
      this.progress = readProgress(platform.state);
    } catch (error) {
      console.warn('The progress that the platform keeps cannot be read. Reset this pupil’s attempt.', error);
      [this.progress, this.#isUnreadable] = [noProgress(), true];
    }
  }

  /** Cheap enough for every move: the platform sends it on with the next report, or as the pupil leaves. */
  save(): void {
    if (!this.#isUnreadable) this.#platform.state = writeProgress(this.progress);
  }

  report({ score, isComplete, sentences }: Standing): void {
    const platform = this.#platform;
    if (!this.#isUnreadable) {
      this.save();
      if (score !== undefined) platform.setScore(score);
      if (isComplete) platform.complete();
      platform.commit();
    }
    const isFailing = this.#isUnreadable || platform.isFailing;
    this.#line.textContent = isFailing ? say('notSaved') : sentences.filter(Boolean).join(' ');
  }
}
