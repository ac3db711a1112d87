import type { Protocol, Rules } from '../../model/algorithm';
import { richest } from '../../model/ranking';
import { patience } from '../bully/timing';

type Value = { kind: 'election'; factor: number };

type State = {
  /** By port: whether it sends there at a tick. */
  alive: boolean[];
  /** The factor that it sent at this tick, until it decides. */
  sent: number | null;
  /** By port: the factors of this tick. */
  heard: (number | null)[];
};

const rules = {
  tick: {
    when: 'a tick',
    then: 'send election(R) to each that it believes alive; wait a timeout',
    says: 'sends its R to all that it believes alive',
  },
  note: { when: 'election(r)', then: 'note r', says: 'notes {message}' },
  reply: {
    when: 'election(r) from one that it skipped',
    then: 'note r; reply with its R',
    says: 'hears {message} from one that it took for dead, and replies',
  },
  decide: {
    when: 'the timeout',
    then: 'name the best of the values as sent; believe the silent dead',
    says: 'names the best of the values of this tick',
  },
  recover: {
    when: 'recovery',
    then: 'believe all alive; wait for the next tick',
    says: 'recovers, and waits for the next tick',
  },
  ignore: { when: 'election(r) between ticks', then: 'drop it', says: 'drops {message}, and waits for the next tick' },
} satisfies Rules;

export function interval(delta: number, timeout: number | undefined) {
  return {
    kinds: ['election'],
    rules,
    bounds: [
      {
        metric: 'messages',
        relation: 'exactly',
        formula: 'n(n − 1)·elections',
        when: 'all alive',
        value: ({ n, dead, elections }) => (dead === 'nobody' ? n * (n - 1) * elections : undefined),
      },
    ],

    init: ({ ports }) => ({ alive: new Array<boolean>(ports).fill(true), sent: null, heard: [] }),

    start(process) {
      const { state } = process;
      const value: Value = { kind: 'election', factor: process.resource };
      process.rule('tick');
      state.sent = value.factor;
      state.heard = state.alive.map(() => null);
      state.alive.forEach((isAlive, port) => isAlive && process.send(port, value));
      process.setTimer('values', patience(process, timeout));
    },

    recover: (process) => process.rule('recover'),

    receive(process, { factor }, port) {
      const { state } = process;
      if (state.sent === null) return process.rule('ignore');
      state.heard[port] = factor;
      if (state.alive[port]) return process.rule('note');
      process.rule('reply');
      state.alive[port] = true;
      process.send(port, { kind: 'election', factor: state.sent });
    },

    timeout(process) {
      const { state, id } = process;
      const contenders = [{ id, factor: state.sent ?? 0 }];
      state.heard.forEach((factor, port) => factor !== null && contenders.push({ id: process.idAt(port), factor }));
      const best = richest(contenders, delta, (one, other) => process.prefers(one, other));
      process.rule('decide');
      process.decide(best.id);
      state.alive = state.heard.map((factor) => factor !== null);
      state.sent = null;
    },
  } satisfies Partial<Protocol<State, Value, keyof typeof rules>>;
}
