import type { Delay } from '../../model/delay';
import { DEFAULT_EVENT_LIMIT, DEFAULT_STATE_LIMIT } from '../../model/limits';
import type { Scenario } from '../../model/scenario';
import type { Diagnostic, Span } from '../../model/source';
import type { Axis, Plot } from '../../model/study';
import { formatNumber } from '../../model/wording';
import type { NamedFile, Surroundings } from '../surroundings';
import { STATEMENTS } from '../vocabulary';
import { checkAdversity } from './adversity';
import { checkAlgorithm, checkReplay } from './algorithm';
import { oneOf } from './arguments';
import { brokenAssumptions, checkFit, generalAlgorithm, type CheckedAlgorithm } from './assumptions';
import { soleItem } from './bodies';
import { Checker } from './checker';
import { checkExpectation } from './expectations';
import { untolerated } from './fault-sense';
import type { Gathered } from './gather';
import { checkParts } from './lists';
import { tooManyRuns, unevenSets, unsearchable } from './many-runs';
import { checkPlot } from './plots';
import { checkIds, checkInitiators, headcount } from './processes';
import { refusal } from './refusal';
import { Roster } from './roster';
import type { Definition, Scope } from './scope';
import { checkAnnounce, checkDelay } from './settings';
import { checkTopology, type CheckedTopology } from './topology';

const DEFAULT_DELAY: Delay = { model: 'uniform', low: 0, high: 1 };
const EVERYONE: Scenario['initiators'] = [{ who: { pick: 'all' }, at: 0 }];

/** What could be made out of one point, whatever else is wrong with it. The editor's help works from this. */
export interface Sketch {
  topology?: CheckedTopology;
  algorithm?: CheckedAlgorithm;
  ids?: Scenario['ids'];
  seed: number;
  files: NamedFile[];
  /** Absent where a statement is wrong. */
  scenario?: Scenario;
}

export interface Checked {
  sketch: Omit<Sketch, 'scenario'>;
  /** Absent where a statement is wrong. */
  scenario?: Scenario;
  diagnostics: Diagnostic[];
  plots: Plot[];
  /** The names of the variables that something uses. */
  used: ReadonlySet<string>;
}

/** Checks one point: each `vary` has been replaced by one of its values. */
export function checkScenario(
  name: string,
  headSpan: Span,
  statements: Gathered,
  surroundings: Surroundings,
  axes: Axis[],
): Checked {
  const { files } = surroundings;
  const checker = new Checker(statements, headSpan, surroundings);
  const { scope, diagnostics } = checker;

  const topology = checker.required('topology', (statement) => checkTopology(scope, statement, files));
  scope.topologyChecked = true;
  scope.network = topology?.facts;
  for (const definition of statements.variables.values()) checker.attempt(() => checkDefinition(scope, definition));

  const algorithm = checker.required(
    'algorithm',
    (statement) => checkAlgorithm(scope, statement, files),
    topology?.facts.ring === 'no' ? `algorithm ${generalAlgorithm(topology.facts)}` : undefined,
  );
  const drawnIds = topology?.choice.source === 'generated' ? undefined : topology?.choice.drawing.ids;
  const ids = checker.optional('ids', (statement) => checkIds(scope, statement), drawnIds ?? 'ascending');
  const roster = topology && ids && new Roster(ids, topology.facts.n);
  const starters =
    roster && checker.optional('initiators', (statement) => checkInitiators(scope, roster, statement), EVERYONE);
  const everyInitiatorSet = starters === 'every';
  const initiators = everyInitiatorSet ? EVERYONE : starters;
  const settings = checkSettings(checker, surroundings);
  const { written, faults } = checkAdversity(checker, roster, algorithm, initiators, settings.search);
  if (everyInitiatorSet) checker.report(unevenSets(checker, written));
  if (settings.search) checker.report(unsearchable(checker, written, initiators, algorithm?.protocol));

  const { n, m, diameter } = topology?.facts ?? {};
  const k = everyInitiatorSet ? NaN : roster && initiators && headcount(initiators, roster.size);
  const subject = {
    algorithm,
    comparedKinds: surroundings.comparedKinds,
    search: settings.search,
    input: { n, m, k, diameter: topology && (diameter ?? NaN) },
  };
  const expectations = checker.each(['expect'], (statement) => checkExpectation(scope, subject, statement));
  const plotted = checker.each(['plot'], (statement) => checkPlot(scope, subject, axes, statement));
  const sketch = { topology, algorithm, ids, seed: settings.seed, files: scope.files };
  const checked = { sketch, diagnostics, plots: plotted.map(({ plot }) => plot), used: scope.used };

  if (topology === undefined || roster === undefined || ids === undefined || initiators === undefined) {
    checker.report(algorithm && topology ? checkFit(algorithm, topology) : []);
    return checked;
  }
  checker.report(tooManyRuns(checker, roster.size, { ids, everyInitiatorSet, runs: settings.runs }));
  if (algorithm === undefined) return checked;
  const misfit = checkFit(algorithm, topology);
  const allStartTogether = k === n && initiators.every(({ at }) => at === initiators[0].at);
  const broken =
    misfit.length > 0
      ? misfit
      : [
          ...brokenAssumptions(algorithm, topology, roster, { ...settings, allStartTogether }, checker),
          ...untolerated(algorithm, written),
        ];
  checker.report(broken);
  if (checker.refused) return checked;

  const verdicts = { warnings: diagnostics.map(({ message }) => message), assumptionsHold: broken.length === 0 };
  const input = { topology: topology.choice, algorithm: algorithm.use, ids, initiators, everyInitiatorSet, faults };
  const questions = { expectations, plotted: plotted.flatMap(({ quantities }) => quantities) };
  return { ...checked, scenario: { name, ...input, ...settings, ...questions, ...verdicts } };
}

/** A wrong setting gets its default, so that the other checks can go on. */
function checkSettings(checker: Checker, { search: mustSearch, files }: Surroundings) {
  const { scope } = checker;
  const word = <Name extends 'elect' | 'channels' | 'schedules'>(keyword: Name, role: string) =>
    checker.optional(keyword, (statement) =>
      oneOf<(typeof STATEMENTS)[Name]['words'][number]>(soleItem(statement), role, STATEMENTS[keyword].words),
    );
  const whole = (keyword: 'seed' | 'limit' | 'runs', subject: string, least: number) =>
    checker.optional(keyword, (statement) => scope.whole(soleItem(statement), subject, least));
  const script = checker.optional('replay', (statement) => checkReplay(scope, statement, files));
  const search = word('schedules', 'choice of schedules') === 'every' || mustSearch === true;
  return {
    preference: word('elect', 'choice'),
    announce: checker.optional('announce', checkAnnounce) ?? false,
    channels: word('channels', 'kind of channel') ?? 'fifo',
    delay: checker.optional('delay', (statement) => checkDelay(scope, statement)) ?? DEFAULT_DELAY,
    seed: whole('seed', 'The seed', 0) ?? script?.seed ?? 1,
    limit: whole('limit', 'The limit', 1) ?? (search ? DEFAULT_STATE_LIMIT : DEFAULT_EVENT_LIMIT),
    runs: whole('runs', 'The number of runs', 1) ?? 1,
    search,
    script,
  } satisfies Partial<Scenario>;
}

/** Finds the mistakes in a variable that nothing uses, too. */
function checkDefinition(scope: Scope, { name, value, isVaried }: Definition): void {
  if (value !== undefined && !isVaried) checkParts(scope, value);
  if (name.text !== 'n' || scope.network === undefined) return;
  const size = scope.constant(name);
  if (size === scope.network.n) return;
  const sizes = `\`n\` is ${formatNumber(size)} here, but the network's n is ${formatNumber(scope.network.n)}.`;
  throw refusal(name.span, `${sizes} Give the variable another name.`);
}
