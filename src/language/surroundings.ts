import type { Algorithm } from '../model/algorithm';
import type { Script } from '../model/choices';
import type { ImportedNetwork, Reading } from '../model/imported';
import type { CodePlace, Span } from '../model/source';
import type { Allowance } from './checks/allowance';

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
  /** Asked at each point of each scenario, so it should remember its answers. Nothing while it is being read. */
  network?(path: string, reading: Reading): ImportedNetwork | undefined;
}

/** A place where the text names a file. */
export interface NamedFile {
  role: 'topology' | 'algorithm' | 'replay';
  written: string;
  /** Of the name with its quotes. */
  span: Span;
  /** The full path. Absent where the file was not found. */
  path?: string;
}

export interface CompileOptions {
  /** Other scenarios are listed but not checked, so their mistakes are not in its way. */
  only?: string;
  /** As if each scenario said `schedules every`. */
  search?: boolean;
  files?: Files;
  /** For an editor: very long lists are measured and not counted out, and a scenario that has one gets no study. */
  glance?: boolean;
}

export interface Surroundings extends CompileOptions {
  source: string;
  allowance: Allowance;
  /** Where the algorithm varies: the kinds of message of all of them. One that an algorithm lacks counts 0. */
  comparedKinds?: string[];
}
