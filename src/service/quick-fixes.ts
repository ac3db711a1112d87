import { CodeActionKind, type CodeAction, type Range, type TextEdit } from 'vscode-languageserver';
import type { TextDocument } from 'vscode-languageserver-textdocument';
import type { Span } from '../model/source';
import { rangeOf, spanOf, touches, type Analysis } from './analysis';
import { forEditor } from './diagnostics';

export function quickFixes({ document, diagnostics }: Analysis, range: Range): CodeAction[] {
  const selection = spanOf(document, range);
  return diagnostics.flatMap((diagnostic) => {
    const { fix } = diagnostic;
    if (!fix || !touches(diagnostic.span, selection)) return [];
    return {
      title: fix.title,
      kind: CodeActionKind.QuickFix,
      isPreferred: true,
      diagnostics: [forEditor(document, diagnostic)],
      edit: { changes: { [document.uri]: [tidyEdit(document, fix.span ?? diagnostic.span, fix.text)] } },
    };
  });
}

/** New lines get the indentation of the line that they come from, unless they close it, and a line that is emptied goes. */
function tidyEdit(document: TextDocument, span: Span, text: string): TextEdit {
  const range = rangeOf(document, span);
  const lines = { start: { line: range.start.line, character: 0 }, end: { line: range.end.line + 1, character: 0 } };
  const before = document.getText({ start: lines.start, end: range.start });
  const after = document.getText({ start: range.end, end: lines.end });
  if (`${before}${text}${after}`.trim() === '') return { range: lines, newText: '' };
  const ending = /\r\n?|\n/.exec(document.getText())?.[0] ?? '\n';
  const indentation = text.endsWith('}') ? '' : (/^[ \t]*/.exec(before)?.[0] ?? '');
  return { range, newText: text.replaceAll('\n', ending + indentation) };
}
