import { expect } from 'chai';
import { drawMap } from '../../src/lab/map/strategy-map.js';
import { finish, sixesTo } from '../support/charts.js';

describe('the strategy map', () => {
  it('has in its legend just what is on the map, at small goals too', () => {
    for (const goal of [1, 2, 10, 19, 25, 28, 31, 50]) {
      const { firstPasses, bands } = finish(drawMap(sixesTo(goal)));
      const canvas = new OffscreenCanvas(goal, goal).getContext('2d');
      const shapes = bands.map(({ outline }) => new Path2D(outline));
      for (const end of bands.flatMap(({ range }) => range ?? [null])) expect(firstPasses.flat()).to.include(end);
      firstPasses.forEach((column, own) =>
        column.forEach((first, opponent) => {
          const under = bands.filter((_, at) => canvas.isPointInPath(shapes[at], own + 0.5, goal - opponent - 0.5));
          const fits = ({ range }) => (range ? first >= range[0] && first <= range[1] : first === null);
          expect(under.map(fits), `${own} to ${opponent} of ${goal}`).to.eql([true]);
        }),
      );
    }
  });
});
