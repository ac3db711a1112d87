import { spellDelay } from '../model/delay';
import type { Expression } from '../model/expression';
import type { InitialLevel, Victims } from '../model/faults';
import { spellFile } from '../model/imported';
import { POSITION_PREFIX } from '../model/metrics';
import { lookUp, spell } from '../model/parameters';
import {
  hasIdsOfFile,
  type Expectation,
  type ProcessName,
  type Scenario,
  type TopologyChoice,
} from '../model/scenario';
import { ALGORITHMS, TOPOLOGIES } from './vocabulary';

/** How the new file should refer to the files that the scenario needs. */
export interface Paths {
  /** A module or a topology file, by its full path. */
  file?(path: string): string;
  /** A trace of the run, where it follows a script. */
  replay?: string;
}

/** The text of a scenario that gives the same run as this one. */
export function printScenario(scenario: Scenario, paths: Paths = {}): string {
  const { ids, initiators, preference, faults, algorithm } = scenario;
  const { timed, onSend, loss, detection, resources, until } = faults;
  const given = Object.entries(algorithm.arguments).flatMap(([name, value]) =>
    value === undefined ? [] : `${name}: ${String(value)}`,
  );
  const module =
    algorithm.module &&
    `"${paths.file?.(algorithm.module) ?? algorithm.module}"${given.length > 0 ? `(${given.join(', ')})` : ''}`;
  const startsByItself = initiators[0].who.pick === 'all' && initiators[0].at === 0;
  const lines = [
    `topology ${printTopology(scenario.topology, paths)}`,
    `algorithm ${module ?? spell(lookUp(ALGORITHMS, algorithm), algorithm.arguments)}`,
    !hasIdsOfFile(scenario) && `ids ${Array.isArray(ids) ? `[${ids.join(', ')}]` : ids}`,
    !startsByItself &&
      `initiators ${initiators.map(({ who, at }) => printWho(who) + (at > 0 ? ` at ${at}` : '')).join(', ')}`,
    preference !== undefined && `elect ${preference}`,
    scenario.announce && 'announce',
    `channels ${scenario.channels}`,
    `delay ${spellDelay(scenario.delay)}`,
    `seed ${scenario.seed}`,
    `limit ${scenario.limit}`,
    ...timed.map((fault) =>
      fault.type === 'heal' ? `heal at ${fault.at}` : `${fault.type} ${printWho(fault.who)} at ${fault.at}`,
    ),
    ...onSend.map(
      ({ who, sends, kind }) => `crash ${printWho(who)} after ${sends} sends${kind === undefined ? '' : ` of ${kind}`}`,
    ),
    loss > 0 && `loss ${loss}`,
    (timed.length + onSend.length + resources.length > 0 ||
      loss > 0 ||
      scenario.script !== undefined ||
      initiators[0].who.pick !== 'all') &&
      `detectors ${detection === undefined ? 'none' : `${printWho(detection.who)} after ${detection.after}`}`,
    ...resources.map(
      ({ name, initial, weight, drain, leading, sending, vital }) =>
        `resource ${name}(initial: ${printLevel(initial)}, weight: ${weight}, drain: ${drain}, leading: ${leading}, sending: ${sending}, vital: ${vital})`,
    ),
    until !== undefined && `until ${until}`,
    scenario.script !== undefined && paths.replay !== undefined && `replay "${paths.replay}"`,
    ...scenario.expectations.map((expectation) => `expect ${printExpectation(expectation)}`),
  ];
  return `${lines.filter((line) => line !== false).join('\n')}\n`;
}

function printTopology(topology: TopologyChoice, paths: Paths): string {
  if (topology.source === 'generated') return spell(lookUp(TOPOLOGIES, topology.use), topology.use.arguments);
  if (topology.source === 'file')
    return spellFile({ ...topology, written: paths.file?.(topology.path) ?? topology.path });
  const { ids } = topology.drawing;
  const { from, to, oneWay } = topology.edges;
  // The processes come first, because their order is their positions.
  const chains = [
    ids.join('; '),
    ...Array.from(from, (tail, edge) => `${ids[tail]} ${oneWay[edge] ? '->' : '--'} ${ids[to[edge]]}`),
  ];
  return `graph {\n  ${chains.join('\n  ')}\n}`;
}

function printWho(who: Victims<ProcessName>): string {
  if (who.pick !== 'named') return who.pick === 'random' ? `random(${who.count})` : who.pick;
  const names = who.names.map((name) => ('id' in name ? String(name.id) : `position(${name.position + 1})`));
  return names.length === 1 ? names[0] : `[${names.join(', ')}]`;
}

function printLevel(level: InitialLevel): string {
  if (typeof level === 'number') return String(level);
  return Array.isArray(level) ? `[${level.join(', ')}]` : `uniform(${level.low}, ${level.high})`;
}

/** From its tree, because its text may use variables. */
function printExpectation(expectation: Expectation): string {
  if (expectation.type === 'violation') return `violation ${expectation.kind ?? ''}`.trim();
  const { left, comparator, right, within } = expectation;
  return `${printExpression(left)} ${comparator} ${printExpression(right)}${within > 0 ? ` within ${within * 100}%` : ''}`;
}

const BINDING = { '+': 1, '-': 1, '*': 2, '/': 2, '^': 3 };

/** It gets brackets unless it binds at least as tightly as `least`. */
function printExpression(expression: Expression, least = 0): string {
  switch (expression.type) {
    case 'number':
      return expression.value < 0 ? `(${expression.value})` : String(expression.value);
    case 'metric':
      return expression.name.startsWith(POSITION_PREFIX)
        ? `position(${Number(expression.name.slice(POSITION_PREFIX.length)) + 1})`
        : expression.name;
    case 'call':
    case 'aggregate':
      return `${expression.name}(${printExpression(expression.operand)})`;
    case 'operation': {
      const { operator, left, right } = expression;
      const [binding, isPower] = [BINDING[operator], operator === '^'];
      const text = `${printExpression(left, binding + Number(isPower))} ${operator} ${printExpression(right, binding + Number(!isPower))}`;
      return binding < least ? `(${text})` : text;
    }
  }
}
