import type { Point } from './chart.js';
import { clamp } from '../clamp.js';

/** A finger that moves less than this, in pixels, has tapped. */
const TAP_REACH = 10;

/** The press that is on each plot. A plot outlasts its listeners, which are made at each drawing. */
const presses = new WeakMap<Element, { x: number; y: number; isDrag: boolean }>();

/**
 * A listener for `pointerdown`, `pointermove` and `pointerup` that follows a press, and the drag after it. A finger
 * may only be scrolling the page, so it counts once it has tapped, or has set off sideways.
 */
export function dragListener(onPoint: (point: Point) => void): (event: PointerEvent) => void {
  return (event) => {
    const { type, pointerId, clientX: x, clientY: y } = event;
    const plot = event.currentTarget as HTMLElement;
    if (type === 'pointerdown' && event.button === 0) {
      plot.setPointerCapture(pointerId);
      presses.set(plot, { x, y, isDrag: event.pointerType === 'mouse' });
    }
    const press = presses.get(plot);
    if (!press || !plot.hasPointerCapture(pointerId)) return;
    const [dx, dy] = [Math.abs(x - press.x), Math.abs(y - press.y)];
    press.isDrag ||= dx > Math.max(TAP_REACH, 2 * dy);
    // A slide show would take the drag for a swipe.
    if (type === 'pointermove') event.stopPropagation();
    const isTap = type === 'pointerup' && Math.max(dx, dy) <= TAP_REACH;
    if (!press.isDrag && !isTap) return;
    const { left, bottom, width, height } = plot.getBoundingClientRect();
    onPoint([clamp((x - left) / width, 0, 1), clamp((bottom - y) / height, 0, 1)]);
  };
}
