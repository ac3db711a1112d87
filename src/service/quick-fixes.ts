import { CodeActionKind, type CodeAction, type Range } from 'vscode-languageserver';
import { touches, type Analysis } from './analysis';
import { forEditor } from './diagnostics';

export function quickFixes({ document, diagnostics }: Analysis, range: Range): CodeAction[] {
  const selection = { start: document.offsetAt(range.start), end: document.offsetAt(range.end) };
  return diagnostics.flatMap((diagnostic) => {
    if (!diagnostic.fix || !touches(diagnostic.span, selection)) return [];
    const cured = forEditor(document, diagnostic);
    return {
      title: diagnostic.fix.title,
      kind: CodeActionKind.QuickFix,
      isPreferred: true,
      diagnostics: [cured],
      edit: { changes: { [document.uri]: [{ range: cured.range, newText: diagnostic.fix.text }] } },
    };
  });
}
