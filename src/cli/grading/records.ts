import type { Outcome } from '../../model/result';
import { csvRow } from '../csv';
import { junitReport } from '../junit';
import { testCaseOf } from '../marks';
import { asJson, printable } from '../output/terminal';
import type { Source } from '../sources';
import type { Graded } from './grader';

/** A fault in a submission's code is its failure, and no bad input of the lecturer's. */
export function outcomeOf({ marks }: Graded): Outcome {
  if (marks.some(({ status }) => status === 'failed' || status === 'error')) return 'failed';
  return marks.every(({ status }) => status === 'passed') ? 'passed' : 'incomplete';
}

export function passesOf({ marks }: Graded): number {
  return marks.filter(({ status }) => status === 'passed').length;
}

export function gradesAsJson({ path }: Source, grades: Graded[]): string {
  const submissions = grades.map((graded) => ({
    submission: graded.name,
    outcome: outcomeOf(graded),
    passed: passesOf(graded),
    notes: graded.notes,
    results: graded.marks.map(({ scenario, status, reasons, seconds = 0, printed = '', replay = null }) => ({
      scenario,
      status,
      reasons,
      seconds: Number(seconds.toFixed(3)),
      printed,
      replay,
    })),
  }));
  return asJson({ file: path, submissions });
}

/** A row for each submission, as a gradebook has. */
export function gradesAsCsv({ studies }: Source, grades: Graded[]): string {
  const head = ['submission', 'outcome', 'passed', 'out of', ...studies.map(({ name }) => name), 'first reason'];
  const rows = grades.map((graded) => [
    graded.name,
    outcomeOf(graded),
    passesOf(graded),
    studies.length,
    ...graded.marks.map(({ status }) => status),
    printable(graded.marks.flatMap(({ reasons }) => reasons).at(0) ?? '').split('\n')[0],
  ]);
  return [head, ...rows].map((cells) => `${csvRow(cells)}\r\n`).join('');
}

export function gradesAsJunit({ path }: Source, grades: Graded[]): string {
  const suites = grades.map(({ name, marks }) => ({
    name,
    cases: marks.map(({ replay, reasons, ...mark }) =>
      testCaseOf({ ...mark, reasons: replay === undefined ? reasons : [...reasons, `Replay: ${replay}`] }),
    ),
  }));
  return junitReport(path, suites);
}
