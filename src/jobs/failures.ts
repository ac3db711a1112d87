import type { Span } from '../model/source';
import { describePoint } from '../model/study';
import { isSweep, type StudyResult } from '../model/sweep-result';

export interface Failure {
  message: string;
  /** Absent where it concerns the whole scenario. */
  span?: Span;
}

/** Why a result has not passed, as a test report would list it: each failed `expect` leads with what was found. */
export function failuresOf(result: StudyResult): Failure[] {
  const failed = result.expectations.filter(({ holds }) => holds === false);
  const expectsViolation = result.expectations.some(({ text, holds }) => holds && /^violation\b/i.test(text));
  return [
    ...failed.map(({ actual, text, span }) => ({ message: `${actual}, but expected ${text}`, span })),
    ...(expectsViolation ? [] : violationsOf(result)).map((message) => ({ message })),
    ...interruptionsOf(result).map((message) => ({ message })),
  ];
}

function violationsOf(result: StudyResult): string[] {
  if (!isSweep(result)) return result.violations.map(({ kind, message }) => `${kind}: ${message}`);
  const point = result.points.findIndex(({ violations }) => violations.length > 0);
  const where = point >= 0 && result.axes.length > 0 ? `, where ${describePoint(result.axes, point)}` : '';
  return result.points[point]?.violations.map(({ kind, message }) => `${kind}${where}: ${message}`) ?? [];
}

function interruptionsOf(result: StudyResult): string[] {
  const reason = isSweep(result) ? result.points.find(({ cutShort }) => cutShort)?.cutShort?.reason : result.cutShort;
  return reason ? [reason] : [];
}
