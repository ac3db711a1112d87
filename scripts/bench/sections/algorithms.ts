import type { Protocol } from '../../../src/model/algorithm';
import { probe } from '../processes';
import { Table, type Cell } from '../report';
import { PERIOD, PLAIN_VARIANTS, TICKS, VARIANTS, workloadOf, workOf, type Variant } from '../workloads';
import { ns3Rate } from './peers';

const BUDGETS = [1e5, 1e6, 1e7];
const SIZE_COLUMNS = ['10⁵ messages', '10⁶', '10⁷', 'n at 10⁷', 'Growth'];
const TARGET = "a third of ns-3's rate on Chang-Roberts";

/** The statement of each model, for an algorithm whose assumptions allow it. */
const MODELS: Record<string, (protocol: Protocol) => string | false> = {
  constant: ({ needs }) => !needs.lockStep && 'delay constant(1)',
  exponential: ({ needs, timeout }) => !needs.lockStep && `delay exponential(${timeout ? 0.1 : 1})`,
  synchronous: () => 'delay synchronous',
  unordered: ({ needs }) => needs.fifo === undefined && 'channels unordered',
  // After the first election, which an algorithm that tolerates no crash would not otherwise finish.
  crash: ({ periodic }) => `crash leader at ${periodic ? (TICKS * PERIOD) / 2 : 1e8}`,
  drain: () => 'resource energy(initial: 1e12, drain: 1e-3, sending: 1)',
};

function measure(variant: Variant, budget: number, statement?: string) {
  const { text, n, runs } = workloadOf(variant, budget, statement);
  const { seconds, messages } = probe('simulate', text, runs);
  const size = runs === 1 ? n : `${n}, ${runs} runs`;
  return { seconds, size, rate: messages / seconds / 1e6, work: workOf(variant, n, messages) };
}

function judged(table: Table, { protocol }: Variant, rate: number): Cell {
  const peer = ns3Rate();
  return peer === undefined || protocol.growingMessages ? rate : table.judge(TARGET, rate, rate >= peer / 3);
}

function atEachSize(table: Table, variant: Variant, statement?: string): Cell[] {
  const sizes = BUDGETS.map((budget) => measure(variant, budget, statement));
  const [small, ...larger] = sizes;
  return [small.rate, ...larger.map(({ rate }) => judged(table, variant, rate)), sizes[2].size, table.growth(sizes)];
}

function caption(): string {
  const peer = ns3Rate();
  const target =
    peer === undefined
      ? 'Without ns-3 there is no target.'
      : `The target is ${(peer / 3).toFixed(2)}, from 10⁶ messages on: a smaller run is mostly the compiler's warming up.`;
  return `Millions of messages a second, without the start of the process. ${target} An algorithm whose messages grow with n has none, and sends fewer.`;
}

export async function algorithms(): Promise<void> {
  const table = new Table('Algorithms', caption, ['Algorithm', ...SIZE_COLUMNS]);
  for (const variant of VARIANTS) await table.row(variant.name, () => atEachSize(table, variant));
}

export async function models(): Promise<void> {
  const wide = new Table('Each model, at 10⁶ messages', caption, ['Algorithm', ...Object.keys(MODELS)]);
  for (const variant of PLAIN_VARIANTS) {
    await wide.row(variant.name, () =>
      Object.values(MODELS).map((model) => {
        const statement = model(variant.protocol);
        return statement ? judged(wide, variant, measure(variant, BUDGETS[1], statement).rate) : '';
      }),
    );
  }

  const deep = new Table('Each model, at each size', caption, ['Workload', ...SIZE_COLUMNS]);
  for (const variant of PLAIN_VARIANTS.filter(({ name }) => name === 'extinction' || name === 'bully')) {
    for (const [name, model] of Object.entries(MODELS)) {
      const statement = model(variant.protocol);
      if (statement) await deep.row(`${variant.name}, ${name}`, () => atEachSize(deep, variant, statement));
    }
  }
}
