const PRESSES = [' ', 'Enter'];
/** A field has no use for these. A presenter's clicker sends the last two. */
const NOT_TYPED = ['Tab', 'Escape', 'PageUp', 'PageDown'];

function isUsed({ key, target, defaultPrevented }: KeyboardEvent): boolean {
  const element = target as Element;
  if (defaultPrevented) return true;
  if (element.matches('input, select, textarea')) return !NOT_TYPED.includes(key);
  if (element.matches('.sheet')) return key === ' ' || key.startsWith('Arrow');
  return element.matches('button') && PRESSES.includes(key);
}

/** A slide show or a docs site would act on the lab's keys too: to the page, their target is only the lab. */
export function keepKeysInside(event: KeyboardEvent): void {
  if (!event.ctrlKey && !event.metaKey && isUsed(event)) event.stopPropagation();
}
