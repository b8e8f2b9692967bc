import type { DirectiveResult } from 'lit/directive.js';
import { ref } from 'lit/directives/ref.js';

const reveal = (node?: Element): void => queueMicrotask(() => node?.scrollIntoView({ block: 'nearest' }));

/** Scrolls its element into view when that is first drawn. */
export const revealed = (): DirectiveResult => ref(reveal);
