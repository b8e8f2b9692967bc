// trainer.js: gives the page's games their trainer. It may load before them or after.
import type { GameTypes } from '../../../core/definition.js';
import { trainerRegistry, type TrainerContext } from '../registry.js';
import { borrow } from './borrowed.js';
import { SIXES_SUBJECT } from './sixes/view.js';
import type { Subject } from './subject.js';
import { Trainer } from './trainer.js';
import { YAHTZEE_SUBJECT } from './yahtzee/view.js';

const subjectFor = <T extends GameTypes>({ rulebook }: TrainerContext<T>): Subject<T> =>
  (rulebook.yahtzee ? YAHTZEE_SUBJECT : SIXES_SUBJECT) as unknown as Subject<T>;

const registry = trainerRegistry();

registry.start = (context) => {
  borrow(context.toolkit, context.rulebook);
  return new Trainer(context, subjectFor(context));
};
for (const watcher of registry.watchers) watcher();
