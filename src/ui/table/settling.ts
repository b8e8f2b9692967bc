const watched = new WeakSet<Element>();

/** Marks a game's `frame` while any of its dice moves. WebKit does not reliably restyle a `:has()` that asks this. */
export function markSettling(frame?: Element): void {
  if (!frame || watched.has(frame)) return;
  watched.add(frame);
  const mark = (): unknown => frame.toggleAttribute('data-settling', !!frame.querySelector('[data-moving]'));
  new MutationObserver(mark).observe(frame, { subtree: true, attributeFilter: ['data-moving'] });
}
