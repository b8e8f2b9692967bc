import assert from 'node:assert/strict';
import { test } from 'node:test';
import { createActor, SimulatedClock } from 'xstate';
import { leaderMachine } from '../../src/features/storage/leader-machine.js';

function startLead(first) {
  const clock = new SimulatedClock();
  const actor = createActor(leaderMachine, { clock }).start();
  const said = [];
  actor.on('*', (message) => said.push(message));
  const stand = (more) =>
    actor.send({
      type: 'SITUATION',
      situation: { leads: false, wouldRun: false, isWaiting: false, isVisible: () => true, ...more },
    });
  stand(first);
  return {
    said,
    stand,
    hear: (type, more) => actor.send({ type, ...more }),
    wait(ms) {
      for (let passed = 0; passed < ms; passed += 100) clock.increment(100);
    },
    tags: () => [...actor.getSnapshot().tags],
  };
}

const HIDDEN = { isVisible: () => false };

test('a leader answers only once a timer has run, and not if it holds the game out of sight', () => {
  for (const [situation, answers] of [
    [{}, [{ type: 'leading', holds: false }]],
    [HIDDEN, [{ type: 'leading', holds: false }]],
    [{ isWaiting: true }, [{ type: 'leading', holds: true }]],
    [{ isWaiting: true, ...HIDDEN }, []],
  ]) {
    const lead = startLead({ leads: true, ...situation });
    lead.hear('asking');
    assert.deepEqual(lead.said, []);
    lead.wait(100);
    assert.deepEqual(lead.said, answers);
  }
});

test('a store that needs no leader neither asks nor answers', () => {
  const lead = startLead();
  lead.hear('asking');
  lead.wait(10_000);
  assert.deepEqual([lead.said, lead.tags()], [[], []]);
});

test('a follower takes over within a second if no leader is known, or it has left', () => {
  for (const heard of [[], ['leading', 'leaving']]) {
    const lead = startLead({ wouldRun: true });
    for (const type of heard) lead.hear(type);
    lead.wait(300);
    assert.deepEqual([lead.said[0], lead.tags()], [{ type: 'asking' }, []]);
    lead.wait(600);
    assert.deepEqual(lead.tags(), ['takesOver']);
  }
});

test('a follower waits for as long as the leader answers or moves, and then for three seconds', () => {
  for (const [type, more, tags] of [
    ['leading', { holds: false }, []],
    ['leading', { holds: true }, ['leaderWaiting']],
    ['LEADER_MOVED', {}, []],
  ]) {
    const lead = startLead({ wouldRun: true });
    for (let rounds = 1; rounds <= 5; rounds++) {
      lead.hear(type, more);
      lead.wait(2900);
      assert.deepEqual([lead.tags(), lead.said.length], [tags, 1 + rounds]);
    }
    lead.wait(600);
    assert.deepEqual(lead.tags(), ['takesOver']);
    lead.stand({ leads: true });
    assert.deepEqual(lead.tags(), []);
  }
});

test('a follower that would only hold the game out of sight does not take over until it is seen', () => {
  let seen = false;
  const lead = startLead({ wouldRun: true, isWaiting: true, isVisible: () => seen });
  lead.wait(20_000);
  assert.deepEqual(lead.tags(), []);
  seen = true;
  lead.wait(3500);
  assert.deepEqual(lead.tags(), ['takesOver']);
});
