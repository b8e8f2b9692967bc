import assert from 'node:assert/strict';
import { test } from 'node:test';
import { MoveOrder } from '../../src/features/online/client/move-order.ts';

const [HOLD, ROLL, UNDO] = [{ type: 'HOLD', index: 0 }, { type: 'ROLL' }, { type: 'UNDO' }];
const dealt = (number) => ({ type: 'dealt', number });
const moved = (number, event) => ({ type: 'moved', number, event });

/** The game stands at number 4, and this device has asked for a hold and a roll. */
function asking() {
  const order = new MoveOrder([]);
  order.add(dealt(4));
  order.take();
  assert.deepEqual([order.request(HOLD).number, order.request(ROLL).number], [5, 6]);
  return order;
}

test('a move is pending until it is shown', () => {
  const order = asking();
  order.add(moved(5, HOLD));
  assert.deepEqual([order.pending, order.isUpToDate], [[HOLD, ROLL], true]);
  order.take();
  assert.deepEqual([order.pending, order.unanswered], [[ROLL], [{ number: 6, event: ROLL }]]);
});

test('another’s move that came first, or a refusal, undoes all that was pending', () => {
  const [overtaken, declined] = [asking(), asking()];
  overtaken.add(moved(5, UNDO));
  overtaken.take();
  declined.withdraw(5);
  assert.deepEqual([overtaken.pending, declined.pending], [[], []]);
});

test('no move can be made while others wait to be shown', () => {
  const order = asking();
  for (const arrival of [moved(5, HOLD), moved(6, ROLL), moved(7, HOLD)]) order.add(arrival);
  assert.equal(order.isUpToDate, false);
});

test('after a lost connection, only what the server has not had is sent again', () => {
  const sentAgain = (number) => {
    const order = asking();
    order.add(dealt(number));
    return [order.unanswered.map((request) => request.number), !!order.next];
  };
  assert.deepEqual([4, 5, 6].map(sentAgain), [
    [[5, 6], false],
    [[6], true],
    [[], true],
  ]);
});
