import type { Needs, Protocol } from '../../model/algorithm';
import type { NetworkFacts } from '../../model/network';
import type { Use } from '../../model/parameters';
import type { Scenario } from '../../model/scenario';
import type { Diagnostic, Fix, Span } from '../../model/source';
import type { Checker } from './checker';
import type { Roster } from './roster';
import type { CheckedTopology } from './topology';

export interface CheckedAlgorithm {
  name: string;
  use: Use;
  protocol: Protocol;
  span: Span;
}

/** The networks without which an algorithm cannot take a step. On any other it runs, though perhaps in vain. */
const SHAPES: Partial<Record<Needs['network'], { noun: string; fits(facts: NetworkFacts): boolean }>> = {
  ring: { noun: 'a ring', fits: ({ ring }) => ring !== 'no' },
  'two-way-ring': { noun: 'a two-way ring', fits: ({ ring }) => ring === 'two-way' },
  tree: { noun: 'a tree', fits: ({ tree }) => tree },
  complete: { noun: 'a complete network', fits: ({ complete }) => complete },
};

export function canRun({ needs }: Protocol, facts: NetworkFacts): boolean {
  return SHAPES[needs.network]?.fits(facts) ?? true;
}

/** One that runs on this network, whatever its shape. */
export function generalAlgorithm({ hasArcs }: NetworkFacts): string {
  return hasArcs ? 'phase' : 'extinction';
}

export function checkFit({ name, protocol, span }: CheckedAlgorithm, { facts, label }: CheckedTopology): Diagnostic[] {
  const shape = SHAPES[protocol.needs.network];
  if (shape === undefined || shape.fits(facts)) return [];
  const other = protocol.needs.network === 'tree' ? 'tree(spanning: true)' : generalAlgorithm(facts);
  const message = `${name} needs ${shape.noun}, and ${label} is not one. \`${other}\` runs on any connected network.`;
  return [{ severity: 'error', message, span, fix: { title: `Change to ${other}`, text: other } }];
}

/** Broken assumptions still run, because watching them fail is the lesson. */
export function brokenAssumptions(
  { name, protocol, span }: CheckedAlgorithm,
  topology: CheckedTopology,
  roster: Roster,
  { channels, delay, allStartTogether }: Pick<Scenario, 'channels' | 'delay'> & { allStartTogether: boolean },
  checker: Checker,
): Diagnostic[] {
  const warnings: Diagnostic[] = [];
  const warn = (at: Span, message: string, fix?: Fix): number =>
    warnings.push({ severity: 'warning', message, span: at, fix, brokenAssumption: true });
  const { needs } = protocol;
  const { facts } = topology;

  if (channels === 'unordered' && needs.fifo !== undefined) {
    const fix = checker.removing('channels') && { title: 'Use FIFO channels', text: 'channels fifo' };
    warn(checker.spanOf('channels'), `${name} assumes FIFO channels. On unordered ones ${needs.fifo}.`, fix);
  }
  const repeated = needs.anonymous ? undefined : roster.repeatedId();
  if (repeated !== undefined) {
    warn(
      checker.spanOf('ids'),
      `Several processes have the ID ${repeated}. ${name} assumes distinct IDs, and may elect two leaders or none.`,
    );
  }
  if (facts.hasArcs && (needs.network === 'connected' || needs.network === 'spanning-tree')) {
    warn(
      topology.span,
      `${name} assumes two-way links. Nothing can be sent back along an arc, so it may elect two leaders or none.`,
    );
  } else if (!facts.connected) {
    warn(
      topology.span,
      'Some processes cannot reach each other, so each part may elect its own leader, or stay undecided.',
    );
  }
  const caution = protocol.caution?.({ network: facts, delay, allStartTogether });
  if (caution !== undefined) warn(span, caution);
  return warnings;
}
