import { relative } from 'node:path';
import { isError, markedLength, type CodePlace, type Diagnostic, type Place } from '../model/source';
import { printError } from './output/terminal';
import type { Source } from './sources';

/** How much of a long line is shown on each side of a mistake. */
const CONTEXT = 60;
const MOST_PRINTED = 50;

export function printProblems(source: Source): void {
  const { path, refusal } = source;
  const diagnostics = withoutRepeats(source);
  // Where not all fit, the errors matter more.
  const shown =
    diagnostics.length > MOST_PRINTED && diagnostics.some(isError) ? diagnostics.filter(isError) : diagnostics;
  const lines = shown.slice(0, MOST_PRINTED).map((diagnostic) => formatDiagnostic(source, diagnostic));
  if (lines.length < diagnostics.length) lines.push(`${path}: and ${diagnostics.length - lines.length} more`);
  if (refusal !== undefined) lines.push(`${path}: ${refusal}`);
  if (lines.length > 0) printError(lines.join('\n'));
}

/** Each algorithm of a `vary` may get the same warning, which is worth reading once. */
function withoutRepeats({ diagnostics, locate }: Source): Diagnostic[] {
  const alike = Map.groupBy(diagnostics, (each) =>
    isError(each) ? each : `${locate(each.span.start).line} ${each.message}`,
  );
  return Array.from(alike.values(), ([first]) => first);
}

function formatDiagnostic({ path, locate }: Source, { severity, message, span, inCode }: Diagnostic): string {
  if (inCode !== undefined) return formatInCode(inCode, message);
  return formatAt(
    path,
    locate(span.start),
    span.end - span.start,
    (severity === 'warning' ? 'warning: ' : '') + message,
  );
}

export function formatInCode(place: CodePlace, message: string): string {
  return formatAt(relative('.', place.file), place, markedLength(place), message);
}

function formatAt(path: string, { line, column, lineText }: Place, length: number, message: string): string {
  const from = Math.max(0, column - 1 - CONTEXT);
  const marked = lineText.slice(column - 1, column - 1 + Math.min(length, CONTEXT));
  const before = (from > 0 ? '…' : '') + lineText.slice(from, column - 1);
  const after = lineText.slice(column - 1 + marked.length);
  const shown = before + marked + (after.length > CONTEXT ? `${after.slice(0, CONTEXT)}…` : after);
  const pointer = before.replace(/[^\t]/g, ' ') + '^'.repeat(Math.max(1, marked.length));
  return `${path}:${line}:${column}: ${message}\n  ${shown}\n  ${pointer}`;
}
