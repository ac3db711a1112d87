import { counted } from '../model/wording';
import { BAD_INPUT } from './exit-status';
import { Output } from './output/output';
import { asJson, print } from './output/terminal';
import { printProblems } from './problems';
import { isBad, loadSource, type Source } from './sources';

export function validate(paths: string[], options: { json?: boolean }): number {
  const sources = paths.map((path) => loadSource(path, { checkOnly: true }));
  if (options.json) new Output().replace(asJson({ diagnostics: sources.flatMap(located) }));
  else sources.forEach(report);
  return sources.some(isBad) ? BAD_INPUT : 0;
}

function report(source: Source): void {
  printProblems(source);
  if (isBad(source)) return;
  const warnings = source.diagnostics.length === 0 ? '' : `, ${counted(source.diagnostics.length, 'warning')}`;
  print(`${source.path}: ${counted(source.names.length, 'scenario')}, no errors${warnings}`);
}

function located({ path: file, diagnostics, refusal, locate }: Source): object[] {
  if (refusal !== undefined) return [{ file, severity: 'error', message: refusal }];
  return diagnostics.map(({ severity, message, span }) => {
    const [start, end] = [locate(span.start), locate(span.end)];
    return {
      file,
      line: start.line,
      column: start.column,
      endLine: end.line,
      endColumn: end.column,
      severity,
      message,
    };
  });
}
