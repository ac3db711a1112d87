import { planJob, type Plan } from '../jobs/plan';
import { locator, type CodePlace } from '../model/source';

/** The name of a text that comes from no file, in the working directory. */
export const USUAL_FILE = 'scenario.elect';

/** A mistake or a warning, in the scenario or in a module that it names. */
export interface Problem extends CodePlace {
  severity: 'error' | 'warning';
  message: string;
}

export interface Parsed {
  /** Their names. */
  scenarios: string[];
  problems: Problem[];
}

/** Nothing could be run. */
export class ScenarioError extends Error {
  override readonly name = 'ScenarioError';

  constructor(
    message: string,
    readonly problems: Problem[] = [],
  ) {
    super(message);
  }
}

/** Checks a text as `elect validate` does. It runs no module. */
export function parse(text: string, { file = USUAL_FILE }: { file?: string } = {}): Parsed {
  const plan = planJob({ text, fileName: file, checkOnly: true });
  return { scenarios: plan.names, problems: problemsOf(plan, text, file) };
}

export function problemsOf({ diagnostics }: Plan, text: string, file: string): Problem[] {
  const locate = locator(text);
  return diagnostics.map(({ severity, message, span, inCode }) => ({
    severity,
    message,
    ...(inCode ?? { file, ...locate(span.start) }),
  }));
}
