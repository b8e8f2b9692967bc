import type { TemplateResult } from 'lit';
import type { Work } from '../core/slices.js';
import type { Translator } from '../i18n/translator.js';
import type { Terms } from '../games/sixes/rule-sets.js';
import type { Pair, Seat } from '../games/sixes/rules.js';
import type { StrategyOption } from '../games/sixes/strategies.js';
import type { Experiment } from './compare/experiment.js';
import type { Fields } from './controls/fields.js';
import type { Memory } from './state/lab-state.js';
import type { LabWord } from './messages.js';
import type { Picker } from './picker/picker.js';
import type { WorkController } from './work/work-controller.js';

export const TAB_NAMES = ['games', 'limits', 'map', 'league'] as const;
export type TabName = (typeof TAB_NAMES)[number];
export type LabTranslator = Translator<LabWord>;

/** What the lab gives to the templates that draw it. */
export interface LabView extends Terms {
  t: LabTranslator;
  experiment: Experiment;
  memory: Memory;
  pickers: Pair<Picker>;
  /** The entrants whose strategies A and B are, if they came from the league. */
  owners: Pair<string | null>;
  /** This tab's own, which goes on while another is open. */
  work: WorkController;
  fields: Fields;
  choose(seat: Seat, strategy: StrategyOption, owner?: string): void;
  playAgainst(seat: Seat): void;
  openTab(name: TabName): void;
  /** For a button that is about to vanish: moves focus to the element with this id, once it is drawn. */
  focusOn(id: string): void;
  redraw(): void;
}

export interface Tab {
  /** All that its work depends on. When any of it changes, that work is dropped. */
  subject(view: LabView): unknown[];
  /** The work that must be done before the tab has all that it should show. */
  missing(view: LabView): Work<void> | null;
  render(view: LabView): TemplateResult;
}

export const SIDES: Pair<string> = ['A', 'B'];

export const clamp = (value: number, min: number, max: number): number => Math.max(min, Math.min(max, value));
