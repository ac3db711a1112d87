import { DiagnosticSeverity, type Diagnostic as EditorDiagnostic } from 'vscode-languageserver';
import type { TextDocument } from 'vscode-languageserver-textdocument';
import type { Diagnostic } from '../model/source';
import { rangeOf, type Analysis } from './analysis';

const SEVERITIES = { error: DiagnosticSeverity.Error, warning: DiagnosticSeverity.Warning };

export function diagnose({ document, diagnostics }: Analysis): EditorDiagnostic[] {
  return diagnostics.map((diagnostic) => forEditor(document, diagnostic));
}

export function forEditor(document: TextDocument, { severity, message, span }: Diagnostic): EditorDiagnostic {
  return { source: 'elect', severity: SEVERITIES[severity], message, range: rangeOf(document, span) };
}
