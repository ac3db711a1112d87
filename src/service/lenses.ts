import type { CodeLens } from 'vscode-languageserver';
import type { Span } from '../model/source';
import { RUN_SCENARIO_COMMAND, VERIFY_SCENARIO_COMMAND } from './contract';
import { rangeOf, type Analysis } from './analysis';

// A lens swallows an ordinary space after its icon.
const RUN = '$(play)\u00a0Run';
const VERIFY = '$(verified)\u00a0Verify';
const RUN_ALL = '$(run-all)\u00a0Run all';

/** Run and Verify above each scenario, broken ones too, so that the text does not jump about while it is typed. */
export function runLenses({ document, scenarios }: Analysis): CodeLens[] {
  const lens = (span: Span, title: string, command: string, ...scenario: string[]): CodeLens => ({
    range: rangeOf(document, span),
    command: { title, command, arguments: [document.uri, ...scenario] },
  });
  const own = scenarios.flatMap(({ name, headSpan }) => {
    const named = scenarios.length > 1 ? [name] : [];
    return [
      lens(headSpan, RUN, RUN_SCENARIO_COMMAND, ...named),
      lens(headSpan, VERIFY, VERIFY_SCENARIO_COMMAND, ...named),
    ];
  });
  if (scenarios.length <= 1) return own;
  return [...own, lens(scenarios[0].headSpan, `${RUN_ALL} ${scenarios.length}`, RUN_SCENARIO_COMMAND)];
}
