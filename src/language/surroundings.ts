import type { Algorithm } from '../model/algorithm';
import type { Script } from '../model/choices';
import type { CodePlace } from '../model/source';

/** Says what is wrong with a file that a scenario names. Its message becomes the diagnostic. */
export class FileProblem extends Error {
  constructor(
    message: string,
    readonly inCode?: CodePlace,
  ) {
    super(message);
  }
}

/** The files that scenarios name. Each method may throw a `FileProblem`. */
export interface Files {
  /** The full path of a file that exists. */
  find(written: string): string;
  /** Absent wherever users' code must not run. What only the module could tell then goes unchecked. */
  algorithm?(path: string): Algorithm;
  script?(path: string): Script;
}

export interface CompileOptions {
  /** Other scenarios are listed but not checked, so their mistakes are not in its way. */
  only?: string;
  /** As if each scenario said `schedules every`. */
  search?: boolean;
  files?: Files;
}

export interface Surroundings extends CompileOptions {
  source: string;
}
