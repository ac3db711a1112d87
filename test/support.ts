import { runScenario } from '../src/jobs/run';
import { setUp } from '../src/jobs/setup';
import { runStudy } from '../src/jobs/study';
import { inThisThread } from '../src/jobs/sweep/executors';
import { compile } from '../src/language/compile';

/** The one scenario of a text that must have no errors. */
export function studyOf(text) {
  const { diagnostics, scenarios } = compile(text, 'test');
  const errors = diagnostics.filter(({ severity }) => severity === 'error');
  if (errors.length > 0 || scenarios.length !== 1) throw new Error(`${errors[0]?.message} in: ${text}`);
  return scenarios[0].study;
}

export const scenarioOf = (text) => studyOf(text).points[0];

/** A sweep or a search, in this thread. */
export const study = (text, options?) => runStudy(studyOf(text), { executorFor: async () => inThisThread() }, options);

export const run = (text) => runScenario(scenarioOf(text));

export const electionOf = (text) => setUp(scenarioOf(text)).election;

export const kindsOf = ({ violations }) => violations.map(({ kind }) => kind);

export const ROOMY = { steps: 1e6, messages: 1e6, weight: 1e8 };

export function* permutations(items) {
  if (items.length <= 1) yield items;
  else {
    for (const [index, first] of items.entries()) {
      for (const rest of permutations(items.toSpliced(index, 1))) yield [first, ...rest];
    }
  }
}

export const upTo = (n) => Array.from({ length: n }, (_, index) => index + 1);
