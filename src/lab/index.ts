import { define } from '../element/define.js';
import '../games/sixes/index.js';
import { SixesSevensLab } from './lab.js';

define('sixes-sevens-lab', SixesSevensLab);

export { SixesSevensLab };

declare global {
  interface HTMLElementTagNameMap {
    'sixes-sevens-lab': SixesSevensLab;
  }
}
