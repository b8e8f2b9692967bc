import type { Work } from '../../../core/slices.js';

type Vector = Float64Array;

/** The longest duels magnify what is left unsolved about 200,000 times, so this keeps them within 1e-7. */
const TOLERANCE = 1e-13;

function dot(a: Vector, b: Vector): number {
  let sum = 0;
  for (let at = 0; at < a.length; at++) sum += a[at] * b[at];
  return sum;
}

const lengthOf = (vector: Vector): number => Math.sqrt(dot(vector, vector));

function addTo(target: Vector, factor: number, vector: Vector): void {
  for (let at = 0; at < target.length; at++) target[at] += factor * vector[at];
}

/** Turns entries `at` and `at + 1` through an angle. */
function rotate(entries: number[], at: number, [cos, sin]: [number, number]): void {
  const [upper, lower = 0] = entries.slice(at);
  entries[at] = cos * upper + sin * lower;
  entries[at + 1] = cos * lower - sin * upper;
}

//====================================================================================================
// Reference 4: begin
// Kind: algorithm. Purpose: to solve linear equations whose matrix is known only by its effect. Date: 2026-12-25.
// Source: GMRES, the generalized minimal residual method (1986). Authors: Yousef Saad and Martin H. Schultz.
// Address: http://www.phy.ornl.gov/csep/CSEP/LA/NODE21.html
// Adapted: with no restarts, from a first guess of zero. No code was taken.
//====================================================================================================
/** Finds the vector that the linear function `apply` takes to `target`, in at most one call for each entry. */
export function* solveLinear(apply: (vector: Vector) => Vector, target: Vector): Work<Vector> {
  const size = lengthOf(target);
  const goodEnough = TOLERANCE * Math.max(1, size);
  const basis: Vector[] = [];
  const columns: number[][] = [];
  const rotations: [number, number][] = [];
  // The target, as the rotations have turned it. Its last entry is what is still unsolved.
  const turned = [size];
  let direction = target;
  let progress = 0;

  for (let step = 0; step < target.length && Math.abs(turned[step]) > goodEnough; step++) {
    const length = lengthOf(direction);
    basis.push(direction.map((value) => value / length));
    direction = apply(basis[step]);
    const column = basis.map((earlier) => {
      const overlap = dot(direction, earlier);
      addTo(direction, -overlap, earlier);
      return overlap;
    });
    column.push(lengthOf(direction));
    rotations.forEach((rotation, at) => rotate(column, at, rotation));
    const diagonal = Math.hypot(column[step], column[step + 1]);
    rotations.push([column[step] / diagonal, column[step + 1] / diagonal]);
    for (const entries of [column, turned]) rotate(entries, step, rotations[step]);
    columns.push(column);
    progress = Math.max(progress, Math.log(Math.abs(turned[step + 1]) / size) / Math.log(goodEnough / size));
    yield Math.min(1, progress);
  }

  const solution = new Float64Array(target.length);
  for (let step = basis.length - 1; step >= 0; step--) {
    const weight = turned[step] / columns[step][step];
    for (let at = 0; at < step; at++) turned[at] -= weight * columns[step][at];
    addTo(solution, weight, basis[step]);
  }
  return solution;
}
//====================================================================================================
// Reference 4: end
//====================================================================================================
