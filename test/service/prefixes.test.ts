import { pathToFileURL } from 'node:url';
import { expect, test } from 'vitest';
import type { DocumentSymbol, Range } from 'vscode-languageserver';
import { loadNetwork } from '../../src/jobs/network-files';
import { folderOf } from '../../src/server/folder';
import { rangeOf, spanOf } from '../../src/service/analysis';
import { complete } from '../../src/service/completion';
import { diagnose } from '../../src/service/diagnostics';
import { foldingRanges } from '../../src/service/folding';
import { format } from '../../src/service/format';
import { inlayHints } from '../../src/service/hints';
import { hover } from '../../src/service/hover';
import { runLenses } from '../../src/service/lenses';
import { links } from '../../src/service/links';
import { outline } from '../../src/service/outline';
import { quickFixes } from '../../src/service/quick-fixes';
import { definitions, references } from '../../src/service/references';
import { rename } from '../../src/service/rename';
import { listScenarios, sketchAt } from '../../src/service/scenarios';
import { semanticTokens } from '../../src/service/semantic-tokens';
import { signatureHelp } from '../../src/service/signature';
import { EXAMPLES, marked, URI } from './marked';

const folder = folderOf(pathToFileURL('examples/any.elect').href, loadNetwork);

/** The promises that an editor relies on, and that the answers about this text break. */
function breaches(text: string): string[] {
  const { document, analysis, cursor } = marked(`${text}|`, folder);
  const whole = rangeOf(document, { start: 0, end: text.length });
  const holds = (outer: Range, inner: Range): boolean => {
    const [big, small] = [spanOf(document, outer), spanOf(document, inner)];
    return big.start <= small.start && small.start <= small.end && small.end <= big.end;
  };
  const isSound = ({ name, range, selectionRange, children = [] }: DocumentSymbol): boolean =>
    name !== '' &&
    holds(range, selectionRange) &&
    children.every((child) => holds(range, child.range) && isSound(child));
  const located = [diagnose, runLenses, links].flatMap((feature): { range: Range }[] => feature(analysis));
  const fixes = quickFixes(analysis, whole).flatMap(({ edit }) => edit?.changes?.[URI] ?? []);
  const mentions = references(analysis, cursor);
  const formatted = format(text);
  const help = signatureHelp(analysis, cursor);

  const promises = {
    ranges: [...located, ...fixes, ...listScenarios(text), ...definitions(analysis, cursor)].every(({ range }) =>
      holds(whole, range),
    ),
    completion: complete(analysis, cursor).every(
      ({ textEdit }) => textEdit && 'range' in textEdit && holds(textEdit.range, { start: cursor, end: cursor }),
    ),
    signature: help === null || help.signatures[0].label.endsWith(')'),
    hover: !/undefined|NaN|not a number/.test(JSON.stringify([hover(analysis, cursor), inlayHints(analysis, whole)])),
    outline: outline(analysis).every(isSound),
    folding: foldingRanges(analysis).every(({ endLine }) => endLine < document.lineCount),
    tokens: semanticTokens(analysis).data.every((value) => value >= 0),
    rename: mentions.length > 0 === 'changes' in rename(analysis, cursor, 'fresh'),
    preview: sketchAt(analysis, cursor)?.topology?.facts.n !== 0,
    format: format(formatted) === formatted,
  };
  return Object.entries(promises).flatMap(([name, isKept]) => (isKept ? [] : name));
}

test.each(EXAMPLES)('every feature answers soundly at every key of %s', (_, text) => {
  for (let length = 0; length <= text.length; length++) {
    expect(breaches(text.slice(0, length)), text.slice(0, length)).toEqual([]);
  }
});
