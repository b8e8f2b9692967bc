import type { LabTranslator } from '../messages.js';
import type { Entry } from './entries.js';

/** Says what a change did, in whichever language the lab has when it is drawn. */
export type Report = (t: LabTranslator) => string;
/** Puts `entries` in place of the list, and says what was done. */
export type ChangeEntries = (entries: Entry[], report: Report) => void;
