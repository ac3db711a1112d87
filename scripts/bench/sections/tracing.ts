import { probe } from '../processes';
import { Table } from '../report';
import { PLAIN_VARIANTS, workloadOf } from '../workloads';

/** A trace holds a million steps, of a network that the viewer can draw. */
const BUDGETS = [7e3, 7e4, 7e5];
const LARGEST = { complete: 1400, sparse: 10_000, mayRepeat: false };

export async function tracing(): Promise<void> {
  const table = new Table(
    'Tracing',
    'The time of an event when it is recorded, over its time when it is not. Where states or messages hold lists, there is no target for the bytes.',
    ['Algorithm', 'Small', 'Usual', 'Large', 'Events in the large', 'Bytes an event', 'Growth'],
  );
  for (const variant of PLAIN_VARIANTS) {
    await table.row(variant.name, () => {
      const sizes = BUDGETS.map((budget) => {
        const { text } = workloadOf(variant, budget, '', LARGEST);
        const [plain, traced] = [probe('simulate', text), probe('record', text)];
        const ratio = traced.seconds / traced.events / (plain.seconds / plain.events);
        return { ...traced, ratio, work: traced.bytes };
      });
      const { events, bytes, hasLists } = sizes[2];
      const each = bytes / events;
      return [
        ...sizes.map(({ ratio }) => table.judge('tracing at most doubles a run', ratio, ratio <= 2)),
        events,
        hasLists ? each : table.judge('48 bytes an event', each, each <= 48),
        table.growth(sizes),
      ];
    });
  }
}
