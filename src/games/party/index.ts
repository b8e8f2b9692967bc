import '../../die/index.js';
import { define } from '../../element/define.js';
import { SixesSevensParty } from './element.js';

define('sixes-sevens-party', SixesSevensParty);

export { SixesSevensParty };
export type { SixesSevensPartyEventMap } from './element.js';
export type { PartyGame } from './summary.js';

declare global {
  interface HTMLElementTagNameMap {
    'sixes-sevens-party': SixesSevensParty;
  }
}
