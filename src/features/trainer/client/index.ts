// trainer.js: gives the page's games their trainer. It may load before them or after.
import type { GameTypes } from '../../../core/definition.js';
import { trainerRegistry } from '../registry.js';
import { borrow } from './borrowed.js';
import { SIXES_SUBJECT } from './sixes/view.js';
import type { Subject } from './subject.js';
import { Trainer } from './trainer.js';
import { YAHTZEE_SUBJECT } from './yahtzee/view.js';

const subjectFor = <T extends GameTypes>(tag: string): Subject<T> =>
  (tag === 'yahtzee-game' ? YAHTZEE_SUBJECT : SIXES_SUBJECT) as unknown as Subject<T>;

const registry = trainerRegistry();

registry.start = (context) => {
  borrow(context.toolkit);
  return new Trainer(context, subjectFor(context.definition.tag));
};
for (const watcher of registry.watchers) watcher();
