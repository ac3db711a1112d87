import { CodeActionKind, type CodeAction, type Range } from 'vscode-languageserver';
import type { Diagnostic } from '../model/source';
import { touches, type Analysis } from './analysis';
import { SHOW_FAILURE_COMMAND } from './contract';
import { forEditor } from './diagnostics';

const TITLE = 'Show a run that fails';
/** A default may be wrong for every scenario of a long file. */
const MOST_OFFERS = 8;

/** On a warning about a broken assumption, an action for each scenario that it concerns. */
export function failingRunActions(analysis: Analysis, range: Range): CodeAction[] {
  const { document, diagnostics, scenarios } = analysis;
  const selection = { start: document.offsetAt(range.start), end: document.offsetAt(range.end) };
  const warnings = diagnostics.filter(({ brokenAssumption, span }) => brokenAssumption && touches(span, selection));
  const names = [...new Set(warnings.flatMap((warning) => concerned(analysis, warning)))].slice(0, MOST_OFFERS);
  return names.map((name) => {
    const title = names.length === 1 ? TITLE : `${TITLE} in "${name}"`;
    return {
      title,
      kind: CodeActionKind.QuickFix,
      diagnostics: warnings.map((warning) => forEditor(document, warning)),
      command: {
        title,
        command: SHOW_FAILURE_COMMAND,
        arguments: [document.uri, ...(scenarios.length > 1 ? [name] : [])],
      },
    };
  });
}

function concerned({ scenarios }: Analysis, { span, message }: Diagnostic): string[] {
  const own = scenarios.filter((scenario) => touches(scenario.span, span));
  const warned = scenarios.filter(({ study }) =>
    study?.points.some(({ warnings }) => warnings.some((text) => message.endsWith(text))),
  );
  return (own.length > 0 ? own : warned).map(({ name }) => name);
}
