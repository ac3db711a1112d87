import type { Delay } from '../../model/delay';
import { DEFAULT_EVENT_LIMIT } from '../../model/limits';
import { spell } from '../../model/parameters';
import type { Scenario } from '../../model/scenario';
import type { Diagnostic, Span } from '../../model/source';
import { formatNumber } from '../../model/wording';
import { notAvailable } from '../suggest';
import type { StatementNode } from '../syntax/tree';
import { ALGORITHMS, STATEMENTS } from '../vocabulary';
import { checkAdversity } from './adversity';
import { oneOf, resolveUse } from './arguments';
import { brokenAssumptions, checkFit, type CheckedAlgorithm } from './assumptions';
import { malformed, soleItem } from './bodies';
import { Checker } from './checker';
import { checkExpectation } from './expectations';
import { untolerated } from './fault-sense';
import type { Gathered } from './gather';
import { checkParts } from './lists';
import { checkIds, checkInitiators, headcount } from './processes';
import { Refusal, refusal } from './refusal';
import { Roster } from './roster';
import type { Definition, Scope } from './scope';
import { checkAnnounce, checkDelay } from './settings';
import { checkTopology } from './topology';

const DEFAULT_DELAY: Delay = { model: 'uniform', low: 0, high: 1 };
const EVERYONE: Scenario['initiators'] = [{ who: { pick: 'all' }, at: 0 }];

export interface Checked {
  /** Absent where a statement is wrong. */
  scenario?: Scenario;
  diagnostics: Diagnostic[];
}

export function checkScenario(name: string, headSpan: Span, statements: Gathered, source: string): Checked {
  const checker = new Checker(statements, headSpan);
  const { scope, diagnostics } = checker;

  const topology = checker.required('topology', (statement) => checkTopology(scope, statement));
  scope.topologyChecked = true;
  scope.network = topology?.facts;
  for (const definition of statements.variables.values()) checker.attempt(() => checkDefinition(scope, definition));

  const algorithm = checker.required('algorithm', (statement) => checkAlgorithm(scope, statement));
  const drawnIds = topology?.choice.source === 'drawn' ? topology.choice.drawing.ids : undefined;
  const ids = checker.optional('ids', (statement) => checkIds(scope, statement), drawnIds ?? 'ascending');
  const roster = topology && ids && new Roster(ids, topology.facts.n);
  const initiators =
    roster && checker.optional('initiators', (statement) => checkInitiators(scope, roster, statement), EVERYONE);
  const settings = checkSettings(checker);
  const { written, faults } = checkAdversity(checker, roster, algorithm, initiators);

  const { n, m, diameter } = topology?.facts ?? {};
  const k = roster && initiators && headcount(initiators, roster.size);
  const subject = { algorithm, input: { n, m, k, diameter: topology && (diameter ?? NaN) } };
  const expectations = checker.each(['expect'], (statement) => checkExpectation(scope, subject, source, statement));

  if (topology === undefined || algorithm === undefined) return { diagnostics };
  const misfit = checkFit(algorithm, topology);
  if (misfit !== undefined) return { diagnostics: [...diagnostics, misfit] };
  if (roster === undefined || ids === undefined || initiators === undefined) return { diagnostics };
  const allStartTogether = k === n && initiators.every(({ at }) => at === initiators[0].at);
  const broken = [
    ...brokenAssumptions(algorithm, topology, roster, { ...settings, allStartTogether }, (keyword) =>
      checker.spanOf(keyword),
    ),
    ...untolerated(algorithm, written),
  ];
  checker.report(broken);
  if (checker.refused) return { diagnostics };

  const verdicts = { warnings: diagnostics.map(({ message }) => message), assumptionsHold: broken.length === 0 };
  const input = { topology: topology.choice, algorithm: algorithm.use, ids, initiators, faults };
  return { diagnostics, scenario: { name, ...input, ...settings, expectations, ...verdicts } };
}

/** A wrong setting gets its default, so that the other checks can go on. */
function checkSettings(
  checker: Checker,
): Pick<Scenario, 'preference' | 'announce' | 'channels' | 'delay' | 'seed' | 'limit'> {
  const { scope } = checker;
  return {
    preference: checker.optional('elect', (statement) => oneOf(soleItem(statement), 'choice', STATEMENTS.elect.words)),
    announce: checker.optional('announce', checkAnnounce) ?? false,
    channels:
      checker.optional('channels', (statement) =>
        oneOf(soleItem(statement), 'kind of channel', STATEMENTS.channels.words),
      ) ?? 'fifo',
    delay: checker.optional('delay', (statement) => checkDelay(scope, statement)) ?? DEFAULT_DELAY,
    seed: checker.optional('seed', (statement) => scope.whole(soleItem(statement), 'The seed', 0)) ?? 1,
    limit:
      checker.optional('limit', (statement) => scope.whole(soleItem(statement), 'The limit', 1)) ?? DEFAULT_EVENT_LIMIT,
  };
}

function checkAlgorithm(scope: Scope, statement: StatementNode): CheckedAlgorithm {
  const { body } = statement;
  if (body.form !== 'use' || body.value.type === 'graph') throw malformed(statement, 'the name of an algorithm');
  const node = body.value;
  if (node.type === 'string') throw new Refusal(notAvailable('An algorithm from a file', node.span));
  const { word, use } = resolveUse(scope, node, 'algorithm', ALGORITHMS);
  return { name: spell(word, use.arguments), protocol: word.protocol(use.arguments), span: node.span, use };
}

/** Finds the mistakes in a variable that nothing uses, too. */
function checkDefinition(scope: Scope, { name }: Definition): void {
  scope.through(name, (value) => checkParts(scope, value));
  if (name.text !== 'n' || scope.network === undefined) return;
  const value = scope.constant(name);
  if (value === scope.network.n) return;
  const sizes = `\`n\` is ${formatNumber(value)} here, but the network's n is ${formatNumber(scope.network.n)}.`;
  throw refusal(name.span, `${sizes} Give the variable another name.`);
}
