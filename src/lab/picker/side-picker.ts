import type { TemplateResult } from 'lit';
import type { Seat } from '../../games/sixes/rules.js';
import type { LabView } from '../view.js';

/** The card of strategy A or B. */
export function sidePicker(view: LabView, seat: Seat): TemplateResult {
  return view.pickers[seat].render(view, {
    seat,
    strategy: view.experiment.setup.strategies[seat],
    owner: view.owners[seat],
    onChange: (strategy) => view.choose(seat, strategy),
  });
}
