import type { Tolerance } from '../../model/algorithm';
import { drains, type InitialLevel, type Resource, type Victims } from '../../model/faults';
import type { ProcessName, Scenario } from '../../model/scenario';
import type { Diagnostic, Span } from '../../model/source';
import { formatNumber } from '../../model/wording';
import { removal } from '../fixes';
import type { CheckedAlgorithm } from './assumptions';
import type { WrittenFault } from './faults';
import { keyOf } from './roster';

export interface WrittenFaults {
  faults: WrittenFault[];
  resources: (Resource<InitialLevel> & { span: Span })[];
  loss?: { chance: number; span: Span };
  until?: number;
}

const HARM: Record<Tolerance, string> = {
  crash: 'crashes. It may wait for ever for the dead, and end with no leader',
  recovery: 'recoveries. A process that comes back may stay undecided, or disagree with the others',
  loss: 'lost messages. It may end with two leaders or none, or in disagreement',
  partition: 'partitions. Each side may elect its own leader, or none',
};

function mayKill(resource: Resource<InitialLevel>): boolean {
  return resource.vital && (drains(resource) || [resource.initial].flat().includes(0));
}

/** One warning for each kind of fault that the algorithm does not tolerate. */
export function untolerated(
  { name, protocol }: CheckedAlgorithm,
  { faults, resources, loss }: WrittenFaults,
): Diagnostic[] {
  const first = (...types: WrittenFault['type'][]): Span | undefined =>
    faults.find(({ type }) => types.includes(type))?.span;
  const places: Record<Tolerance, Span | undefined> = {
    crash: first('crash', 'crash-on-send') ?? resources.find(mayKill)?.span,
    recovery: first('recover'),
    loss: loss?.chance ? loss.span : undefined,
    partition: first('partition'),
  };
  return (Object.keys(places) as Tolerance[]).flatMap((fault) => {
    const span = places[fault];
    if (span === undefined || protocol.tolerates?.includes(fault)) return [];
    return { severity: 'warning', message: `${name} does not tolerate ${HARM[fault]}.`, span, brokenAssumption: true };
  });
}

/** Faults that cannot come about as they are written. */
export function senseless({ faults, resources, until = Infinity }: WrittenFaults): Diagnostic[] {
  const diagnostics: Diagnostic[] = [];
  const mayBeDead = new Suspects();
  if (resources.some(mayKill)) mayBeDead.add({ pick: 'all' });
  for (const fault of faults) if (fault.type === 'crash-on-send') mayBeDead.add(fault.who);
  let isCut = false;

  for (const fault of inOrder(faults)) {
    const { span, at } = fault;
    const report = (severity: Diagnostic['severity'], message: string): number =>
      diagnostics.push({
        severity,
        message,
        span,
        fix: fault.type === 'heal' ? removal('Remove heal', span) : undefined,
      });
    if (at > until) report('warning', `This never happens, because it comes after \`until ${formatNumber(until)}\`.`);
    if (fault.type === 'crash') mayBeDead.add(fault.who);
    if (fault.type === 'recover' && !mayBeDead.covers(fault.who)) {
      report(
        'error',
        `Only a process that has crashed can recover, and no \`crash\` strikes this one by time ${formatNumber(at)}.`,
      );
    }
    if (fault.type === 'heal' && !isCut)
      report('warning', `There is no partition to heal at time ${formatNumber(at)}.`);
    if (fault.type === 'heal' || fault.type === 'partition') isCut = fault.type === 'partition';
  }
  return diagnostics;
}

/** Whether every initiator is certain to be dead from the start. */
export function allInitiatorsDead(initiators: Scenario['initiators'], faults: WrittenFault[]): boolean {
  const dead = new Set(
    faults.flatMap((fault) =>
      fault.type === 'crash' && fault.at === 0 && fault.who.pick === 'named' ? fault.who.names.map(keyOf) : [],
    ),
  );
  return initiators.every(({ who }) => who.pick === 'named' && who.names.every((name) => dead.has(keyOf(name))));
}

const AT_ONE_INSTANT = ['crash', 'recover', 'heal', 'partition'];

/** The timed faults in an order that does not depend on that of the statements. */
export function inOrder(faults: WrittenFault[]): Extract<WrittenFault, { at: number }>[] {
  return faults
    .filter((fault) => fault.type !== 'crash-on-send')
    .sort((one, other) => one.at - other.at || AT_ONE_INSTANT.indexOf(one.type) - AT_ONE_INSTANT.indexOf(other.type));
}

/** The processes that may have crashed, as far as that is known without the seed. */
class Suspects {
  private anyone = false;
  private readonly keys = new Set<number>();
  private readonly ways = new Set<boolean>();

  add(who: Victims<ProcessName>): void {
    if (who.pick !== 'named') this.anyone = true;
    else {
      for (const name of who.names) {
        this.keys.add(keyOf(name));
        this.ways.add('id' in name);
      }
    }
  }

  covers(who: Victims<ProcessName>): boolean {
    if (who.pick !== 'named') return this.anyone || this.keys.size > 0;
    // With random IDs, an ID and a position may name one process.
    return this.anyone || who.names.every((name) => this.keys.has(keyOf(name)) || this.ways.has(!('id' in name)));
  }
}
