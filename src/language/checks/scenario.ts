import type { Delay } from '../../model/delay';
import { DEFAULT_EVENT_LIMIT } from '../../model/limits';
import { spell, type Use } from '../../model/parameters';
import type { Scenario } from '../../model/scenario';
import { isError, type Diagnostic, type Span } from '../../model/source';
import { formatNumber } from '../../model/wording';
import { notAvailable } from '../suggest';
import type { StatementNode } from '../syntax/tree';
import { ALGORITHMS, RESERVED, STATEMENTS, type Keyword } from '../vocabulary';
import { oneOf, resolveUse } from './arguments';
import { brokenAssumptions, checkFit, type CheckedAlgorithm } from './assumptions';
import { malformed, soleItem } from './bodies';
import { checkExpectation } from './expectations';
import type { Gathered } from './gather';
import { checkParts } from './lists';
import { checkIds, checkInitiators, headcount } from './processes';
import { Refusal, refusal } from './refusal';
import { Roster } from './roster';
import { Scope, type Definition } from './scope';
import { checkAnnounce, checkDelay } from './settings';
import { checkTopology } from './topology';

const DEFAULT_DELAY: Delay = { model: 'uniform', low: 0, high: 1 };
const EVERYONE: Scenario['initiators'] = [{ who: { pick: 'all' }, at: 0 }];

export interface Checked {
  /** Absent where a statement is wrong. */
  scenario?: Scenario;
  diagnostics: Diagnostic[];
}

/** Checks each statement as far as the others allow, so that one mistake hides no other and causes no other. */
export function checkScenario(name: string, headSpan: Span, statements: Gathered, source: string): Checked {
  const { settings, variables, additions } = statements;
  const scope = new Scope(variables);
  const diagnostics: Diagnostic[] = [];
  let refused = false;

  function attempt<Result>(check: () => Result): Result | undefined {
    try {
      return check();
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      if (error.diagnostic !== undefined) diagnostics.push(error.diagnostic);
      refused = true;
      return undefined;
    }
  }
  const read = <Result>(keyword: Keyword, check: (statement: StatementNode) => Result, omitted: () => Result) =>
    attempt(() => {
      const statement = settings.get(keyword);
      return statement === undefined ? omitted() : check(statement);
    });
  const required = (keyword: Keyword) => (): never => {
    throw refusal(headSpan, `The scenario has no \`${keyword}\`. For example: ${STATEMENTS[keyword].example}`);
  };

  const topology = read('topology', (statement) => checkTopology(scope, statement), required('topology'));
  scope.topologyChecked = true;
  scope.network = topology?.facts;
  for (const definition of variables.values()) attempt(() => checkDefinition(scope, definition));

  const algorithm = read('algorithm', (statement) => checkAlgorithm(scope, statement), required('algorithm'));
  const ids = read(
    'ids',
    (statement) => checkIds(scope, statement),
    () => (topology?.choice.source === 'drawn' ? topology.choice.drawing.ids : 'ascending'),
  );
  const roster = topology && ids && new Roster(ids, topology.facts.n);
  const initiators =
    roster &&
    read(
      'initiators',
      (statement) => checkInitiators(scope, roster, statement),
      () => EVERYONE,
    );
  const preference = read(
    'elect',
    (statement) => oneOf(soleItem(statement), 'choice', STATEMENTS.elect.words),
    () => undefined,
  );
  const announce = read('announce', checkAnnounce, () => false) ?? false;
  const channels =
    read(
      'channels',
      (statement) => oneOf(soleItem(statement), 'kind of channel', STATEMENTS.channels.words),
      () => undefined,
    ) ?? 'fifo';
  const delay =
    read(
      'delay',
      (statement) => checkDelay(scope, statement),
      () => undefined,
    ) ?? DEFAULT_DELAY;
  const seed =
    read(
      'seed',
      (statement) => scope.whole(soleItem(statement), 'The seed', 0),
      () => undefined,
    ) ?? 1;
  const limit =
    read(
      'limit',
      (statement) => scope.whole(soleItem(statement), 'The limit', 1),
      () => undefined,
    ) ?? DEFAULT_EVENT_LIMIT;

  const { n, m, diameter } = topology?.facts ?? {};
  const input = {
    n,
    m,
    k: roster && initiators && headcount(initiators, roster.size),
    diameter: topology && (diameter ?? NaN),
  };
  const expectations = additions.flatMap(
    (statement) => attempt(() => checkExpectation(scope, { algorithm, input }, source, statement)) ?? [],
  );

  if (topology === undefined || algorithm === undefined) return { diagnostics };
  const misfit = checkFit(algorithm, topology);
  if (misfit !== undefined) return { diagnostics: [...diagnostics, misfit] };
  if (roster === undefined) return { diagnostics };
  const spanOf = (keyword: Keyword): Span => settings.get(keyword)?.span ?? headSpan;
  diagnostics.push(...brokenAssumptions(algorithm, topology, roster, { channels, delay }, spanOf));
  if (refused || ids === undefined || initiators === undefined) return { diagnostics };

  const warnings = diagnostics.filter((diagnostic) => !isError(diagnostic)).map(({ message }) => message);
  return {
    diagnostics,
    scenario: {
      name,
      topology: topology.choice,
      algorithm: algorithm.use,
      ids,
      initiators,
      preference,
      announce,
      channels,
      delay,
      seed,
      limit,
      expectations,
      warnings,
    },
  };
}

function checkAlgorithm(scope: Scope, statement: StatementNode): CheckedAlgorithm & { use: Use } {
  const { body } = statement;
  if (body.form !== 'use' || body.value.type === 'graph') throw malformed(statement, 'the name of an algorithm');
  const node = body.value;
  if (node.type === 'string') throw new Refusal(notAvailable('An algorithm from a file', node.span));
  const { word, use } = resolveUse(scope, node, 'algorithm', ALGORITHMS, RESERVED.algorithm);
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
