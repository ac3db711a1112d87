import { parse } from 'node:path';
import { compile } from '../language/compile';
import { nearest } from '../language/suggest';
import type { Scenario } from '../model/scenario';
import type { Diagnostic } from '../model/source';
import { listed } from '../model/wording';

export interface JobRequest {
  text: string;
  fileName: string;
  /** Runs just the scenario of this name. */
  scenario?: string;
  /** Replaces each scenario's own. */
  seed?: number;
}

/** Nothing may run if a diagnostic is an error, or there is a refusal. */
export interface Plan {
  scenarios: Scenario[];
  diagnostics: Diagnostic[];
  /** What is wrong with the request, where the text is not at fault. */
  refusal?: string;
  lacksScenario?: true;
}

export function planJob({ text, fileName, scenario: wanted, seed }: JobRequest): Plan {
  const compiled = compile(text, parse(fileName).name.normalize(), wanted?.normalize());
  const scenarios = compiled.scenarios.flatMap(({ scenario }) =>
    scenario === undefined ? [] : [{ ...scenario, seed: seed ?? scenario.seed }],
  );
  const names = compiled.scenarios.map(({ name }) => name);
  const plan = { scenarios, diagnostics: compiled.diagnostics };
  if (wanted === undefined || names.length === 0 || names.includes(wanted.normalize())) return plan;
  return { ...plan, refusal: noSuchScenario(wanted, names), lacksScenario: true };
}

function noSuchScenario(wanted: string, names: string[]): string {
  const near = nearest(wanted, names);
  const advice =
    near === undefined ? `There are ${listed(names.map((name) => `"${name}"`))}.` : `Did you mean "${near}"?`;
  return `No scenario is called "${wanted}". ${names.length === 1 ? `The only one is "${names[0]}".` : advice}`;
}
