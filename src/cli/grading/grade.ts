import { setMaxListeners } from 'node:events';
import { availableParallelism } from 'node:os';
import { join, resolve, sep } from 'node:path';
import { withTerms } from '../../jobs/override/stand-in';
import { MODULE_NAME } from '../../language/vocabulary';
import { BAD_INPUT, exitStatus } from '../exit-status';
import { claimOutputs, printedIf, topologyFilesOf } from '../output/claims';
import { makeFolder } from '../output/output';
import { print, remark } from '../output/terminal';
import { printProblems } from '../problems';
import { isBad, loadSource } from '../sources';
import type { Allowance } from './booth';
import { Grader, type Assignment, type Graded } from './grader';
import { gradesAsCsv, gradesAsJson, gradesAsJunit, outcomeOf } from './records';
import { findSubmissions, type Submission } from './submissions';
import { GradeTable } from './table';

export interface GradeOptions extends Allowance {
  scenario?: string;
  seed?: number;
  jobs?: number;
  json?: boolean;
  csv?: string;
  junit?: string;
  replays?: string;
}

export async function grade(path: string, words: string[], options: GradeOptions): Promise<number> {
  const { scenario, seed, csv, junit, replays, jobs = availableParallelism() } = options;
  // Only the lecturer's own module loads in this process, and it runs elsewhere.
  const written = loadSource(path, { scenario, seed, beforeCode: undefined });
  printProblems(written);
  if (isBad(written)) return BAD_INPUT;
  const source = { ...written, studies: written.studies.map(withTerms) };
  const uses = source.studies.flatMap(({ points }) => points.map(({ algorithm }) => algorithm));
  const submissions = findSubmissions(words, [...new Set(uses.flatMap(({ module }) => module ?? []))]);
  if (submissions.length === 0) throw new Error('there is no submission beside the reference');
  const inputs = [path, ...topologyFilesOf(source.studies)];
  const outputs = claimOutputs({ json: printedIf(options.json), csv, junit }, inputs);
  const folders = replays === undefined ? [] : replayFolders(replays, submissions);
  if (uses.some(({ terms }) => terms?.countsRounds))
    remark('warning: a module counts its own `rounds`, so an expectation on them takes its word.');

  const cancellation = new AbortController();
  const { signal } = cancellation;
  setMaxListeners(0, signal);
  process.once('SIGINT', () => cancellation.abort());
  const assignment: Assignment = { ...options, source, signal };
  const table = outputs.json ? undefined : new GradeTable(source, submissions);
  const grades: Graded[] = [];
  const graders = submissions.map((submission, index) => new Grader(assignment, submission, folders[index]));
  try {
    warnOfReference(await new Grader(assignment).grade());
    if (table) print(table.head());
    await gradeAll(graders, jobs, grades, (graded) => table && print(table.row(graded)));
  } catch (error) {
    if (!signal.aborted) {
      cancellation.abort();
      throw error;
    }
  }

  const finished = grades.filter(Boolean);
  if (table) print(table.foot(finished, replays !== undefined));
  if (signal.aborted) remark(`cancelled, with ${finished.length} of ${submissions.length} submissions graded.`);
  outputs.json?.save(gradesAsJson(source, finished));
  outputs.csv?.save(gradesAsCsv(source, finished), signal.aborted);
  outputs.junit?.save(gradesAsJunit(source, finished), signal.aborted);
  const outcomes = finished.map(outcomeOf);
  return exitStatus(signal.aborted ? [...outcomes, 'incomplete'] : outcomes);
}

/** Fills `grades` in any order, and tells of them in their own. A slow submission holds up one core only. */
async function gradeAll(graders: Grader[], jobs: number, grades: Graded[], tell: (graded: Graded) => void) {
  const queue = graders.entries();
  let told = 0;
  async function work(): Promise<void> {
    for (const [index, grader] of queue) {
      grades[index] = await grader.grade();
      while (told in grades) tell(grades[told++]);
    }
  }
  try {
    await Promise.all(Array.from({ length: jobs }, work));
  } finally {
    grades.slice(told).forEach(tell);
  }
}

/** What the reference cannot pass is likelier the file's fault, or the limits', than a submission's. */
function warnOfReference({ marks }: Graded): void {
  for (const { scenario, status, reasons } of marks)
    if (status !== 'passed') remark(`warning: the reference itself does not pass "${scenario}". ${reasons[0]}`);
}

/** One for each submission, named as it is. */
function replayFolders(root: string, submissions: Submission[]): string[] {
  const isInside = (submission: Submission): boolean =>
    'module' in submission && submission.module.startsWith(join(resolve(root), sep));
  if (submissions.some(isInside)) throw new Error(`--replays needs a folder of its own, and ${root} holds submissions`);
  makeFolder(root);
  // Windows has no such characters in a name, and an ending would make a folder look like a module.
  const names = submissions.map(({ name }) => name.replace(/[:*?"<>|]/g, ''));
  const stems = names.map((name) => name.replace(MODULE_NAME, ''));
  const isShared = (stem: string): boolean => stems.indexOf(stem) !== stems.lastIndexOf(stem);
  return stems.map((stem, index) => join(root, isShared(stem) ? names[index] : stem));
}
