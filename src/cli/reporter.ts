import type { CheckedExpectation, RunResult } from '../model/result';
import { isSweep, type StudyResult } from '../model/sweep-result';
import { BAD_INPUT, exitStatus } from './exit-status';
import { printJson } from './json';
import { formatResult, formatTally, type Origin } from './report';
import { formatInCode, printable } from './sources';
import { formatSweep } from './sweep-report';

/** Prints results as they come, or all together as JSON. */
export class Reporter {
  private readonly results: { result: StudyResult; origin: Origin }[] = [];

  constructor(private readonly asJson: boolean) {}

  add(result: StudyResult, origin: Origin): void {
    if (!this.asJson) {
      const text = isSweep(result) ? formatSweep(result, origin) : formatResult(result, origin);
      process.stdout.write(printable(`${this.results.length > 0 ? '\n' : ''}${text}\n`));
    }
    if (result.error !== null) {
      const { message, place } = result.error;
      process.stderr.write(printable(`${place ? formatInCode(place, message) : `${origin.path}: ${message}`}\n`));
    }
    this.results.push({ result, origin });
  }

  /** Returns the exit status. */
  finish(wasCancelled = false): number {
    const outcomes = this.results.map(({ result }) => result.outcome);
    if (this.asJson) printJson({ results: this.results.map(({ result, origin }) => published(result, origin)) });
    else if (outcomes.length > 1) process.stdout.write(`\n${formatTally(outcomes)}\n`);
    if (wasCancelled) process.stderr.write('elect: cancelled. The results are of the runs that had finished.\n');
    if (this.results.some(({ result }) => result.error !== null)) return BAD_INPUT;
    return exitStatus(wasCancelled ? [...outcomes, 'incomplete'] : outcomes);
  }
}

/** Offsets mean nothing without the text, so JSON gives lines, and counts positions from 1 as the language does. */
function published(result: StudyResult, { path, locate }: Origin): object {
  const expectations = result.expectations.map(({ span, ...rest }: CheckedExpectation) => ({
    ...rest,
    line: locate(span.start).line,
  }));
  return { file: path, ...result, ...(!isSweep(result) && { violations: violationsOf(result) }), expectations };
}

function violationsOf({ violations }: RunResult): object[] {
  return violations.map(({ processes, ...rest }) => ({ ...rest, positions: processes.map((place) => place + 1) }));
}
