import type { Work } from '../../core/slices.js';
import { keyOf, type Terms } from './rule-sets.js';
import { solveGoal, type Solution } from './solver.js';

const JOBS_KEPT = 8;
const jobs = new Map<string, { work: Work<Solution>; solution?: Solution }>();

/** Every game that waits for the same terms advances the same work, and what one leaves unfinished the next takes up. */
export function* solveShared(terms: Terms): Work<Solution> {
  const job = jobs.get(keyOf(terms)) ?? { work: solveGoal(terms) };
  jobs.set(keyOf(terms), job);
  if (jobs.size > JOBS_KEPT) jobs.delete([...jobs.keys()][0]);
  while (!job.solution) {
    const piece = job.work.next();
    if (!piece.done) yield piece.value;
    else if (piece.value) job.solution = piece.value;
    // Work that has thrown ends with nothing, so it begins again.
    else job.work = solveGoal(terms);
  }
  return job.solution;
}
