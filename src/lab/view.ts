import type { TemplateResult } from 'lit';
import type { Work } from '../core/slices.js';
import type { Pair, Seat } from '../games/sixes/rules.js';
import type { StrategyOption } from '../games/sixes/strategies.js';
import type { Experiment } from './compare/experiment.js';
import type { ControlContext } from './controls/context.js';
import type { LabState } from './state/lab-state.js';
import type { Picker } from './picker/picker.js';
import type { TabName } from './tab-names.js';
import type { WorkController } from './work/work-controller.js';

/** What the lab gives to the templates that draw it. */
export interface LabView extends ControlContext {
  experiment: Experiment;
  state: LabState;
  pickers: Pair<Picker>;
  /** The entrants whose strategies A and B are, if they came from the league and its names are not hidden. */
  owners: Pair<string | null>;
  /** The open tab's jobs. Each tab has its own controller, which goes on while another tab is open. */
  work: WorkController;
  choose(seat: Seat, strategy: StrategyOption, owner?: string): void;
  playAgainst(seat: Seat): void;
  openTab(name: TabName): void;
  /** Redraws, and resolves once that is done. */
  whenDrawn(): Promise<void>;
}

export interface Tab {
  /** All that the tab's work depends on. When any of it changes, that work is dropped. */
  dependencies(view: LabView): unknown[];
  /** The work that must be done before the tab has all that it should show. */
  neededWork(view: LabView): Work<void> | null;
  render(view: LabView): TemplateResult;
}
