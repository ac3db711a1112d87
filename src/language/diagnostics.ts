import { LIMITS } from '../model/limits';
import { isError, type Diagnostic, type Span } from '../model/source';
import type { BlockNode } from './syntax/tree';

/** A message may quote a word of any length. */
const LONGEST_MESSAGE = 1000;

/** What is wrong with one scenario, its defaults included. */
export interface Findings {
  name: string;
  span: Span;
  diagnostics: Diagnostic[];
}

/** As much as a reader is told, in the order of the text. No warning takes the place of an error. */
export function reported(diagnostics: Diagnostic[]): Diagnostic[] {
  const gravest = diagnostics.toSorted((one, other) => Number(isError(other)) - Number(isError(one)));
  const kept = new Set(gravest.slice(0, LIMITS.diagnostics));
  return inTextOrder(diagnostics.filter((each) => kept.has(each))).map((each) =>
    each.message.length > LONGEST_MESSAGE ? { ...each, message: `${each.message.slice(0, LONGEST_MESSAGE)}…` } : each,
  );
}

/** Both lists are in the order of the text. */
export function apportion(
  diagnostics: Diagnostic[],
  blocks: BlockNode[],
): { inside: Diagnostic[][]; outside: Diagnostic[] } {
  const inside = blocks.map((): Diagnostic[] => []);
  const outside: Diagnostic[] = [];
  let index = 0;
  for (const diagnostic of diagnostics) {
    while (index < blocks.length && blocks[index].span.end <= diagnostic.span.start) index++;
    const isInside = index < blocks.length && blocks[index].span.start <= diagnostic.span.start;
    (isInside ? inside[index] : outside).push(diagnostic);
  }
  return { inside, outside };
}

/** A default is reported once, and says which scenario it is wrong for unless that is all of them. */
export function merged(scenarios: Findings[]): Diagnostic[] {
  const reports = new Map<string, { diagnostic: Diagnostic; by: Set<Findings> }>();
  for (const scenario of scenarios) {
    for (const diagnostic of scenario.diagnostics) {
      const report = reports.get(keyOf(diagnostic)) ?? { diagnostic, by: new Set() };
      reports.set(keyOf(diagnostic), report);
      report.by.add(scenario);
    }
  }
  return [...reports.values()].map(({ diagnostic, by }) => {
    const [{ name, span }] = by;
    const isOwn = span.start <= diagnostic.span.start && diagnostic.span.start < span.end;
    if (isOwn || by.size === scenarios.length) return diagnostic;
    const others = by.size > 1 ? ` and ${by.size - 1} more` : '';
    return { ...diagnostic, message: `In "${name}"${others}: ${diagnostic.message}` };
  });
}

function keyOf({ span, message }: Diagnostic): string {
  return `${span.start} ${message}`;
}

export function inTextOrder(diagnostics: Diagnostic[]): Diagnostic[] {
  return diagnostics.sort((one, other) => one.span.start - other.span.start);
}
