import type { Protocol } from '../../model/algorithm';
import { drains } from '../../model/faults';
import { LIMITS } from '../../model/limits';
import type { Scenario } from '../../model/scenario';
import type { Diagnostic, Fix, Span } from '../../model/source';
import { formatNumber } from '../../model/wording';
import type { Checker } from './checker';
import type { WrittenFaults } from './fault-sense';

export function tooManyRuns(
  checker: Checker,
  n: number,
  { ids, everyInitiatorSet, runs }: Pick<Scenario, 'ids' | 'everyInitiatorSet' | 'runs'>,
): Diagnostic[] {
  let count = runs * (everyInitiatorSet ? 2 ** n - 1 : 1);
  for (let factor = 2; ids === 'every' && factor <= n && count <= LIMITS.runs; factor++) count *= factor;
  if (count <= LIMITS.runs) return [];
  const span = checker.spanOf(ids === 'every' ? 'ids' : everyInitiatorSet ? 'initiators' : 'runs');
  return [
    {
      severity: 'error',
      message: `That makes more runs than the limit of ${formatNumber(LIMITS.runs)} at one point.`,
      span,
    },
  ];
}

/** With shuffled IDs, an ID and a position name one process in some runs and two in others. */
export function unevenSets(checker: Checker, { faults }: WrittenFaults): Diagnostic[] {
  const names = faults.flatMap((fault) =>
    fault.type === 'crash' && fault.at === 0 && fault.who.pick === 'named' ? fault.who.names : [],
  );
  if (new Set(names.map((name) => 'id' in name)).size < 2) return [];
  const message =
    '`every` needs as many live processes in each run. Name those that crash from the start all by ID, or all by position.';
  return [{ severity: 'error', message, span: checker.spanOf('initiators') }];
}

/** In a search messages take no time, so whatever depends on the clock or on chance in the network has no meaning. */
export function unsearchable(
  checker: Checker,
  { faults, resources, loss }: WrittenFaults,
  initiators: Scenario['initiators'] | undefined,
  protocol: Protocol | undefined,
): Diagnostic[] {
  const diagnostics: Diagnostic[] = [];
  const refuse = (span: Span, what: string, advice: string, fix?: Fix): number =>
    diagnostics.push({
      severity: 'error',
      message: `A search of every schedule cannot have ${what}. ${advice}`,
      span,
      fix,
    });
  const sample = 'Sample runs with `runs` instead.';

  const { n = 0, channels = 0 } = checker.scope.network ?? {};
  if (n + channels > LIMITS.searched) {
    refuse(
      checker.spanOf('topology'),
      `more processes and channels than the limit of ${formatNumber(LIMITS.searched)}`,
      sample,
    );
  }
  if (initiators?.some(({ at }) => at > 0)) {
    refuse(checker.spanOf('initiators'), 'clock times', 'Leave out `at`: a late start is among the schedules anyway.');
  }
  for (const fault of faults) {
    if (fault.type === 'crash' && fault.at > 0)
      refuse(fault.span, 'clock times', 'Crash from the start, or `after` some sends.');
    else if (fault.type === 'recover' || fault.type === 'heal') refuse(fault.span, 'clock times', sample);
    else if (fault.type === 'partition') refuse(fault.span, 'partitions', sample);
  }
  for (const resource of resources) if (drains(resource)) refuse(resource.span, 'drains', sample);
  if (loss?.chance) refuse(loss.span, 'loss', sample, checker.removing('loss'));
  if (protocol?.needs.lockStep) refuse(checker.spanOf('algorithm'), 'lock-step rounds, which are clock times', sample);
  if (protocol?.periodic !== undefined) refuse(checker.spanOf('algorithm'), 'ticks, which are clock times', sample);
  else if (checker.has('until'))
    refuse(checker.spanOf('until'), 'clock times', 'Leave out `until`.', checker.removing('until'));
  if (checker.has('replay'))
    refuse(
      checker.spanOf('replay'),
      'a replay, which is one schedule',
      'Leave out one of the two.',
      checker.removing('replay'),
    );
  return diagnostics;
}
