import type { CheckedExpectation, RunResult } from '../model/result';
import { isSweep, type StudyResult } from '../model/sweep-result';
import { BAD_INPUT, exitStatus } from './exit-status';
import type { Output } from './output/output';
import { asJson, print, printError, remark } from './output/terminal';
import { formatInCode } from './problems';
import { formatResult, formatTally, type Origin } from './report';
import { formatSweep } from './sweep-report';

/** Prints results as they come, or all together as JSON. */
export class Reporter {
  private readonly results: { result: StudyResult; origin: Origin; seconds: number }[] = [];
  private lastEnded = performance.now();

  constructor(private readonly outputs: { json?: Output; junit?: Output }) {}

  add(result: StudyResult, origin: Origin): void {
    if (!this.outputs.json) {
      const text = isSweep(result) ? formatSweep(result, origin) : formatResult(result, origin);
      print(`${this.results.length > 0 ? '\n' : ''}${text}`);
    }
    if (result.error !== null) {
      const { message, place } = result.error;
      printError(place ? formatInCode(place, message) : `${origin.path}: ${message}`);
    }
    const now = performance.now();
    this.results.push({ result, origin, seconds: (now - this.lastEnded) / 1000 });
    this.lastEnded = now;
  }

  async finish(wasCancelled = false): Promise<void> {
    const { results, outputs } = this;
    if (outputs.json)
      outputs.json.save(asJson({ results: results.map((each) => published(each.result, each.origin)) }));
    else if (results.length > 1) print(`\n${formatTally(results.map(({ result }) => result.outcome))}`);
    if (wasCancelled) remark('cancelled. The results are of the runs that had finished.');
    if (outputs.junit) outputs.junit.save(await this.asJunit(), wasCancelled);
  }

  status(wasCancelled = false): number {
    if (this.results.some(({ result }) => result.error !== null)) return BAD_INPUT;
    const outcomes = this.results.map(({ result }) => result.outcome);
    return exitStatus(wasCancelled ? [...outcomes, 'incomplete'] : outcomes);
  }

  private async asJunit(): Promise<string> {
    const [{ junitReport }, { markOf, testCaseOf }] = [await import('./junit'), await import('./marks')];
    const suites = [...new Set(this.results.map(({ origin }) => origin))].map((origin) => ({
      name: origin.path,
      cases: this.results
        .filter((each) => each.origin === origin)
        .map(({ result, seconds }) => testCaseOf({ ...markOf(result, origin), seconds })),
    }));
    return junitReport('elect', suites);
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
