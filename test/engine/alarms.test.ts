import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { Alarms, FAULT, TIMER } from '../../src/engine/alarms';
import { Timeline } from '../../src/engine/timeline';
import { Timers } from '../../src/engine/timers';
import { check } from '../arbitraries';

const setting = fc.record({
  time: fc.constantFrom(0, 1, 2, 3, 4, Infinity),
  rank: fc.constantFrom(FAULT, TIMER, TIMER, TIMER),
  process: fc.nat(3),
});
const inOrder = (one, other) =>
  one.time - other.time || one.rank - other.rank || one.process - other.process || one.serial - other.serial;

test('alarms ring by time, rank, process and order of setting, however they are set and cancelled', async () => {
  await check(fc.array(fc.oneof(setting, setting, fc.nat(), fc.constant('take')), { size: 'medium' }), (deeds) => {
    const alarms = new Alarms();
    const pending = [];
    for (const deed of deeds) {
      if (deed === 'take') expect(alarms.take()).toBe(pending.shift());
      else if (typeof deed === 'object') pending.push(alarms.set(deed.time, deed.rank, deed.process, () => {}));
      else if (pending.length > 0) alarms.cancel(pending.splice(deed % pending.length, 1)[0]);
      pending.sort(inOrder);
      expect([alarms.time, alarms.rank]).toEqual([pending[0]?.time ?? Infinity, pending[0]?.rank]);
    }
  });
});

test('a process has one timer of each name, however many names it uses', async () => {
  const deed = fc.tuple(fc.constantFrom('set', 'set', 'cancel', 'cancelAll'), fc.nat(1), fc.constantFrom(...'abc'));
  await check(fc.array(deed), (deeds) => {
    const timeline = new Timeline(Infinity);
    const fired = [];
    const timers = new Timers(2, timeline, (position, name) => fired.push(`${position}${name}`));
    let pending = [];
    deeds.forEach(([method, position, name], delay) => {
      timers[method](position, name, delay);
      pending = pending.filter((key) => !key.startsWith(method === 'cancelAll' ? position : position + name));
      if (method === 'set') pending.push(position + name);
    });
    expect(timers.count).toBe(pending.length);
    for (let alarm; (alarm = timeline.alarms.take());) alarm.ring(alarm);
    expect(fired).toEqual(pending);
  });
});
