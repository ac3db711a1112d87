import { dirname, parse } from 'node:path';
import { compile } from '../language/compile';
import { nearest } from '../language/suggest';
import type { Diagnostic } from '../model/source';
import type { Study } from '../model/study';
import { listed } from '../model/wording';
import { findingIn } from './find-file';
import { filesIn, type CodeRules } from './named-files';
import { compileWith } from './override/compile-with';

export interface JobRequest extends CodeRules {
  text: string;
  fileName: string;
  /** Where the files that the text names are looked for, if not beside `fileName`. */
  folder?: string;
  /** Runs just the scenario of this name. */
  scenario?: string;
  /** Replaces each scenario's own. */
  seed?: number;
  /** Runs in place of each scenario's own: a built-in algorithm, or the path of a module from the working directory. */
  algorithm?: string;
  /** Searches every schedule, whatever the scenarios say. */
  search?: boolean;
  /** Only checks: the files that the text names must exist, and only topologies are read. */
  checkOnly?: boolean;
}

/** Nothing may run if a diagnostic is an error, or there is a refusal. */
export interface Plan {
  studies: Study[];
  /** Of all the file's scenarios. */
  names: string[];
  diagnostics: Diagnostic[];
  /** What is wrong with the request, where the text is not at fault. */
  refusal?: string;
  lacksScenario?: true;
}

export function planJob(request: JobRequest): Plan {
  const { text, fileName, folder = dirname(fileName), scenario: wanted, seed, algorithm, search, checkOnly } = request;
  const options = {
    only: wanted?.normalize(),
    search,
    files: checkOnly ? findingIn(folder) : filesIn(folder, request),
  };
  const name = parse(fileName).name.normalize();
  const compiled = algorithm === undefined ? compile(text, name, options) : compileWith(algorithm, text, name, options);
  const studies = compiled.scenarios
    .flatMap(({ study }) => study ?? [])
    .map((study) => (seed === undefined ? study : reseeded(study, seed)));
  const names = compiled.scenarios.map(({ name }) => name);
  const plan = { studies, names, diagnostics: compiled.diagnostics };
  if (wanted === undefined || names.length === 0 || names.includes(wanted.normalize())) return plan;
  return { ...plan, refusal: noSuchScenario(wanted, names), lacksScenario: true };
}

function reseeded(study: Study, seed: number): Study {
  if (study.axes.some(({ name }) => name === 'seed')) return study;
  return { ...study, points: study.points.map((point) => ({ ...point, seed })) };
}

function noSuchScenario(wanted: string, names: string[]): string {
  const near = nearest(wanted, names);
  const advice =
    near === undefined ? `There are ${listed(names.map((name) => `"${name}"`))}.` : `Did you mean "${near}"?`;
  return `No scenario is called "${wanted}". ${names.length === 1 ? `The only one is "${names[0]}".` : advice}`;
}
