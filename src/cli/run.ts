import { runScenario } from '../jobs/run';
import type { RunResult } from '../model/result';
import type { Scenario } from '../model/scenario';
import { BAD_INPUT, exitStatus } from './exit-status';
import { checkTarget, writePage } from './html';
import { printJson } from './json';
import { formatResult, formatTally } from './report';
import { isBad, loadSource, printable, printProblems, type Source } from './sources';
import { onlyScenario, recordedTrace, writeTrace } from './traces';

export interface RunOptions {
  scenario?: string;
  seed?: number;
  json?: boolean;
  html?: string;
  trace?: string;
}

export function run(paths: string[], { scenario: wanted, seed, json, html, trace }: RunOptions): number {
  const sources = holding(paths.map((path) => loadSource(path, { scenario: wanted, seed })));
  sources.forEach(printProblems);
  if (sources.some(isBad)) return BAD_INPUT;
  if (html !== undefined) checkTarget('--html', html, paths);
  if (trace !== undefined) {
    checkTarget('--trace', trace, paths);
    onlyScenario(
      '--trace',
      sources.flatMap(({ scenarios }) => scenarios),
    );
  }

  const runs: { scenario: Scenario; result: RunResult; source: Source }[] = [];
  for (const source of sources) {
    for (const scenario of source.scenarios) {
      const result = runScenario(scenario);
      if (!json) process.stdout.write(printable(`${runs.length > 0 ? '\n' : ''}${formatResult(result, source)}\n`));
      runs.push({ scenario, result, source });
    }
  }
  const outcomes = runs.map(({ result }) => result.outcome);
  if (json) printJson({ results: runs.map(({ result, source }) => published(result, source)) });
  else if (runs.length > 1) process.stdout.write(`\n${formatTally(outcomes)}\n`);
  if (html !== undefined) writePage(html, paths, runs);
  if (trace !== undefined) writeTrace(trace, runs[0].result, recordedTrace(runs[0].scenario));
  return exitStatus(outcomes);
}

/** A wanted scenario need be in only one of several files. */
function holding(sources: Source[]): Source[] {
  const rest = sources.filter(({ lacksScenario }) => !lacksScenario);
  return rest.some(({ scenarios }) => scenarios.length > 0) ? rest : sources;
}

/** Offsets mean nothing without the text, so JSON gives lines, and counts positions from 1 as the language does. */
function published(result: RunResult, { path, locate }: Source): object {
  return {
    file: path,
    ...result,
    violations: result.violations.map(({ processes, ...rest }) => ({
      ...rest,
      positions: processes.map((place) => place + 1),
    })),
    expectations: result.expectations.map(({ span, ...rest }) => ({ ...rest, line: locate(span.start).line })),
  };
}
