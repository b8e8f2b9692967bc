// A school's platform, as SCORM 1.2 shows it to a package.

/** Every argument and answer is text. "true" means that it worked. */
interface Api {
  LMSInitialize(empty: ''): string;
  LMSGetValue(name: string): string;
  LMSSetValue(name: string, value: string): string;
  LMSCommit(empty: ''): string;
  LMSFinish(empty: ''): string;
}

/** Some platforms answer with a boolean. */
const worked = (answer: unknown): boolean => String(answer) === 'true';

/** Anything of another origin's window throws when it is read. */
function apiOf(frame: Window): Api | undefined {
  try {
    return (frame as { API?: Api }).API;
  } catch {
    return undefined;
  }
}

const withParents = (frame: Window): Window[] =>
  frame.parent && frame.parent !== frame ? [frame, ...withParents(frame.parent)] : [frame];

/** The API is on a frame round this one, or round the window that opened it. */
export function findApi(): Api | undefined {
  const frames = withParents(window);
  const openers = frames.flatMap(({ opener }) => (opener ? withParents(opener as Window) : []));
  return [...frames, ...openers].map(apiOf).find((api) => api?.LMSInitialize);
}

/** As in `0000:12:05`. */
function timespan(seconds: number): string {
  const parts = [seconds / 3600, (seconds / 60) % 60, seconds % 60];
  return parts.map((part, at) => String(Math.floor(part)).padStart(at ? 2 : 4, '0')).join(':');
}

/** One pupil's visit. */
export class Platform {
  /** The platform has refused something since the last commit that it took whole. */
  isFailing = false;
  readonly #api: Api;
  #isOpen: boolean;
  #wasRefused = false;

  constructor(api: Api) {
    this.#api = api;
    this.#isOpen = worked(api.LMSInitialize(''));
    this.isFailing = !this.#isOpen;
    // Without this, a platform may start the next visit with nothing.
    this.#set('cmi.core.exit', 'suspend');
    if (!this.#isComplete) this.#set('cmi.core.lesson_status', 'incomplete');
  }

  get state(): string {
    return this.#get('cmi.suspend_data');
  }

  set state(text: string) {
    this.#set('cmi.suspend_data', text);
  }

  /** From 0 to 100. */
  setScore(score: number): void {
    this.#set('cmi.core.score.min', '0');
    this.#set('cmi.core.score.max', '100');
    this.#set('cmi.core.score.raw', String(score));
  }

  complete(): void {
    if (!this.#isComplete) this.#set('cmi.core.lesson_status', 'completed');
  }

  commit(): void {
    if (!this.#isOpen) return;
    this.#set('cmi.core.session_time', timespan(performance.now() / 1000));
    this.isFailing = !worked(this.#api.LMSCommit('')) || this.#wasRefused;
    this.#wasRefused = false;
  }

  leave(): void {
    this.commit();
    if (this.#isOpen) this.#api.LMSFinish('');
    this.#isOpen = false;
  }

  /** A platform with a pass mark turns "completed" into one of the other two. */
  get #isComplete(): boolean {
    return ['completed', 'passed', 'failed'].includes(this.#get('cmi.core.lesson_status'));
  }

  #get(name: string): string {
    return this.#isOpen ? String(this.#api.LMSGetValue(name) ?? '') : '';
  }

  #set(name: string, value: string): void {
    if (this.#isOpen && !worked(this.#api.LMSSetValue(name, value))) this.#wasRefused = true;
  }
}
