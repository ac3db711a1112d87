import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { Delivery } from '../../src/engine/agenda/agenda';
import { SendingOrder } from '../../src/engine/agenda/sending-order';
import { TimeOrder } from '../../src/engine/agenda/time-order';
import { Dice } from '../../src/model/random';
import { check } from '../arbitraries';

const NEVER = { time: Infinity, inclusive: true };

const byClock = (one, other) =>
  one.time - other.time || one.receiver - other.receiver || one.port - other.port || one.ticket - other.ticket;

const DELAYS = {
  even: (dice) => dice.fraction(),
  tied: (dice) => 1 + dice.below(2) / 4,
  clustered: (dice) => 0.5 + 2 ** -dice.below(40),
  'mostly beyond reach': (dice) => -5 * Math.log(dice.fraction()),
  tiny: (dice) => dice.fraction() / 1e4,
};

/** Plays bursts of sends and deliveries against a sorted list, with horizons in between. */
function compareWithList(agenda, order, delay, seed, useHorizons) {
  const dice = new Dice(seed, 'delays');
  const pending = [];
  const delivery = new Delivery();
  let [now, ticket] = [0, 0];
  for (let burst = 0; burst < 40; burst++) {
    for (let sends = dice.below(4) === 0 ? dice.below(400) : dice.below(4); sends > 0; sends--) {
      const sent = { time: now + delay(dice), receiver: dice.below(20), port: dice.below(2), ticket: ticket++ };
      agenda.add(sent.time, sent.receiver, sent.port, sent.ticket, { kind: String(sent.ticket) });
      pending.push(sent);
    }
    pending.sort(order);
    const horizon = useHorizons && dice.below(2) ? { time: now + delay(dice), inclusive: dice.below(2) === 0 } : NEVER;
    for (let takes = dice.below(120); takes > 0; takes--) {
      const message = agenda.nextAtHand(delivery, horizon) ?? agenda.next(delivery, horizon);
      const isDue = pending[0]?.time < horizon.time || (horizon.inclusive && pending[0]?.time === horizon.time);
      if (!isDue) {
        expect(message).toBeUndefined();
        if (horizon !== NEVER) now = horizon.time;
        break;
      }
      const due = pending.shift();
      if (order(delivery, due) !== 0 || message?.kind !== String(due.ticket))
        expect({ ...delivery, message }).toEqual(due);
      now = due.time;
    }
  }
}

test.each(Object.entries(DELAYS))(
  'the clock delivers %s delays by time, receiver, port and sending',
  async (_, delay) => {
    await check(fc.nat(), (seed) => compareWithList(new TimeOrder(1.25), byClock, delay, seed, true), 40);
  },
);

test('sending order is first in, first out, however its buffer grows', async () => {
  const bySending = (one, other) => one.ticket - other.ticket;
  await check(fc.nat(), (seed) => compareWithList(new SendingOrder(), bySending, DELAYS.even, seed, false), 40);
});
