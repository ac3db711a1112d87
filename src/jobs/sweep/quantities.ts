import { reelects, type Protocol } from '../../model/algorithm';
import { aggregatesIn, metricsIn } from '../../model/expression';
import { KIND_PREFIX, needsClock } from '../../model/metrics';
import type { Expectation, Quantity, Scenario } from '../../model/scenario';

/** Whether it is about a point's runs together, and not about each. */
export function isAggregate(expectation: Expectation): boolean {
  return (
    expectation.type === 'comparison' &&
    [expectation.left, expectation.right].some((side) => aggregatesIn(side).length > 0)
  );
}

/** What gets statistics: the usual metrics, and whatever a plot or an aggregate asks for. */
export function quantitiesOf({ expectations, plotted, faults, search }: Scenario, protocol: Protocol): Quantity[] {
  const mayDie = faults.timed.length + faults.onSend.length > 0 || faults.resources.some(({ vital }) => vital);
  const usual = [
    'messages',
    'time',
    // A search would have to tell states apart by their rounds.
    ...(protocol.hasRounds && !search ? ['rounds'] : []),
    ...(mayDie ? ['dead'] : []),
    ...(reelects(protocol) ? ['elections', 'leaderless', 'overlap'] : []),
  ].filter((name) => !search || !needsClock(name));
  const sides = expectations.flatMap((each) =>
    each.type === 'comparison' && isAggregate(each) ? [each.left, each.right] : [],
  );
  const metrics = [...usual, ...sides.flatMap((side) => metricsIn(side, 'outside aggregates'))];
  const all: Quantity[] = [
    ...metrics.map((name): Quantity => ({ name, expression: { type: 'metric', name } })),
    ...sides.flatMap(aggregatesIn).map(({ text, operand }) => ({ name: text, expression: operand })),
    ...plotted,
  ];
  return [...new Map(all.map((quantity) => [quantity.name, quantity])).values()];
}

/** Whether a metric adds up along a run, so that a schedule which goes round a cycle can make it as large as it likes. */
export function isCounted(metric: string): boolean {
  return metric.startsWith(KIND_PREFIX) || ['messages', 'delivered', 'words'].includes(metric);
}
