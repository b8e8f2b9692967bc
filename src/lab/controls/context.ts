import type { Terms } from '../../games/sixes/rule-sets.js';
import type { LabTranslator } from '../messages.js';
import type { Fields } from './fields.js';

/** The part of `LabView` that a control needs, whichever tab it is on. */
export interface ControlContext extends Terms {
  t: LabTranslator;
  fields: Fields;
  /** For a button that is about to vanish: moves focus to the element with this id, once it is drawn. */
  focusOn(id: string): void;
  redraw(): void;
}
