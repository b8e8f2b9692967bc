import type { ReactiveController, ReactiveElement } from 'lit';

/** A press that comes sooner than this after a change was decided on before the change was seen. */
const REACTION_MS = 600;
const DOUBLE_CLICK_MS = 500;
/** People roll again and again on purpose, so there only a quick pair of presses is a double click. */
const DOUBLE_ROLL_MS = 300;
/** The second tap of a double tap may land a little outside the button of the first. */
const FINGER_SLIP_PX = 8;
/** Taps that come this soon after one another, and this near, are one run. */
const RUN_MS = 1200;
const RUN_PX = 48;

interface Press {
  control: Element;
  /** What the control was for: the two big buttons change their jobs. */
  part: string | null;
  box: DOMRect;
  byKey: boolean;
  aimedAt: number;
}

const isGone = ({ control, part }: Press): boolean =>
  !control.isConnected || !!control.closest('[inert]') || control.getAttribute('part') !== part;

function isOver({ left, right, top, bottom }: DOMRect, { clientX, clientY }: MouseEvent): boolean {
  return Math.max(left - clientX, clientX - right, top - clientY, clientY - bottom) < FINGER_SLIP_PX;
}

/** The click count goes on rising while someone clicks steadily, so it cannot decide alone. */
function isSecondClick({ detail }: MouseEvent, control: Element, sinceLast: number): boolean {
  if (detail < 2 || control.matches('[holdable], [data-repeats]')) return false;
  return sinceLast < DOUBLE_ROLL_MS || !control.matches('[part~=roll], [part~=tray]');
}

/** With real dice, a tap that repeats or corrects the last one on the card would cross out a row of the next turn. */
function crossesOutBlindly(event: MouseEvent, control: Element, last: Press): boolean {
  if (!event.detail || !control.matches('[part~=cross-out]')) return false;
  return last.control.matches('.offer') || (last.control.matches('[part~=cross-out]') && isOver(last.box, event));
}

/**
 * Stops slips of the hand, such as the second click of a double click, or a press meant for Pass just after it has
 * become Play again. A script's click always counts, and so does a key once the player has moved focus.
 */
export class ClickGuard implements ReactiveController {
  readonly #host: ReactiveElement;
  #last: Press | null = null;
  /** The last tap that was not meant for a panel which has opened by itself. */
  #blindTap: { x: number; y: number; aimedAt: number } | null = null;
  #replacedAt = -Infinity;
  #pointerDownAt: number | null = null;
  #playerMovedFocus = false;
  #gameMovesFocus = false;
  #tap: Event | null = null;

  constructor(host: ReactiveElement) {
    this.#host = host;
    host.addController(this);
  }

  /** A click by finger or mouse, not by key or script, is being handled. */
  get isTapping(): boolean {
    return !!this.#tap?.eventPhase;
  }

  /** The two big buttons have changed their jobs, and not because the player asked. */
  actionsReplaced(): void {
    this.#replacedAt = performance.now();
    this.#playerMovedFocus = false;
  }

  hostConnected(): void {
    for (const type of ['pointerdown', 'focusin', 'click'])
      this.#host.renderRoot.addEventListener(type, this, true);
  }

  /** Runs `placeFocus`, whose move of focus is not the player's. */
  ignoreFocusDuring(placeFocus: () => void): void {
    this.#gameMovesFocus = true;
    placeFocus();
    this.#gameMovesFocus = false;
  }

  handleEvent(event: Event): void {
    if (event.type === 'pointerdown') this.#pointerDownAt = performance.now();
    else if (event.type === 'focusin') this.#playerMovedFocus ||= !this.#gameMovesFocus;
    else if (event.isTrusted) this.#judge(event as MouseEvent);
  }

  #judge(event: MouseEvent): void {
    const byKey = event.detail === 0;
    this.#tap = byKey ? null : event;
    // A finger is aimed when it comes down, however long it then rests.
    const aimedAt = (byKey ? null : this.#pointerDownAt) ?? performance.now();
    this.#pointerDownAt = null;
    const control = (event.target as Element).closest('button, [holdable], [part~=tray]');
    if (!byKey && this.#tapsOnBlindly(event, control, aimedAt)) return event.stopPropagation();
    if (!control) return;

    if (!(byKey && this.#playerMovedFocus) && this.#isSlip(event, control, aimedAt)) return event.stopPropagation();
    const [part, box] = [control.getAttribute('part'), control.getBoundingClientRect()];
    this.#last = { control, part, box, byKey, aimedAt };
    this.#playerMovedFocus = false;
  }

  /** Whether a run of taps that began on the board has gone on to the panel that opened over it. */
  #tapsOnBlindly({ clientX: x, clientY: y }: MouseEvent, control: Element | null, aimedAt: number): boolean {
    const last = this.#blindTap;
    const isInRun = !!last && aimedAt - last.aimedAt < RUN_MS && Math.hypot(x - last.x, y - last.y) < RUN_PX;
    const isOnPanel = !!control?.closest('.fresh');
    this.#blindTap = isInRun || !isOnPanel ? { x, y, aimedAt } : null;
    return isInRun && isOnPanel;
  }

  /** Presses in a run are made without looking, so a slip keeps the guard up for the next one. */
  #isSlip(event: MouseEvent, control: Element, aimedAt: number): boolean {
    if (control.matches('.action') && aimedAt - this.#replacedAt < REACTION_MS) {
      this.#replacedAt = performance.now();
      return true;
    }
    const last = this.#last;
    if (last && crossesOutBlindly(event, control, last) && aimedAt - last.aimedAt < RUN_MS) return true;
    if (!last || aimedAt - last.aimedAt >= DOUBLE_CLICK_MS) return false;
    if (!isGone(last)) return control === last.control && isSecondClick(event, control, aimedAt - last.aimedAt);
    const repeated = event.detail === 0 ? last.byKey : !last.byKey && isOver(last.box, event);
    if (repeated) last.aimedAt = aimedAt;
    return repeated;
  }
}
