import { describe, expect, test } from 'vitest';
import { DiagnosticSeverity } from 'vscode-languageserver';
import { TextDocument } from 'vscode-languageserver-textdocument';
import { analyse } from '../../src/service/analysis';
import { diagnose } from '../../src/service/diagnostics';
import { runLenses } from '../../src/service/lenses';
import { quickFixes } from '../../src/service/quick-fixes';
import { scenarioChoices } from '../../src/service/scenarios';
import { marked, URI } from './marked';

const TWO = `topology ring(4)
scenario "Slow" {
  algorithm lelann
}
scenario "Broken" { algorithm nonesuch }
`;

test('a document is compiled once for each version', () => {
  const { document, analysis } = marked('topology ring(4)');
  expect(analyse(document)).toBe(analysis);
  expect(analysis.diagnostics).not.toEqual([]);
  TextDocument.update(document, [{ text: 'topology ring(4); algorithm lelann' }], 2);
  expect(analyse(document).diagnostics).toEqual([]);
});

describe('diagnostics', () => {
  test('an error covers the word at fault, whatever the line ends and characters before it', () => {
    const { document, analysis } = marked('# 🗳 élection\r\ntopology ring(4)\r\nalgorithm petersen\r\n');
    const found = diagnose(analysis).map(({ severity, range }) => [severity, document.getText(range)]);
    expect(found).toEqual([[DiagnosticSeverity.Error, 'petersen']]);
  });

  test('a broken assumption is a warning', () => {
    const { analysis } = marked('topology ring(4)\nalgorithm lelann\nchannels unordered');
    expect(diagnose(analysis).map(({ severity }) => severity)).toEqual([DiagnosticSeverity.Warning]);
  });
});

describe('quick fixes', () => {
  function fixed(text: string): string[] {
    const { document, analysis, cursor } = marked(text);
    const actions = quickFixes(analysis, { start: cursor, end: cursor });
    return actions.map(({ edit }) => TextDocument.applyEdits(document, edit?.changes?.[URI] ?? []));
  }

  test.each(['|cheng-robert', 'cheng|-robert', 'cheng-robert|'])('%s becomes the near name', (word) => {
    expect(fixed(`topology ring(4)\nalgorithm ${word}`)).toEqual(['topology ring(4)\nalgorithm chang-roberts']);
  });

  test('none is offered away from the fault', () => {
    expect(fixed('topology| ring(4)\nalgorithm cheng-robert')).toEqual([]);
  });
});

describe('lenses', () => {
  const lenses = (text: string) =>
    runLenses(marked(text).analysis).map(({ range, command }) => [
      range.start.line,
      command?.title,
      command?.arguments,
    ]);

  test('a file without blocks has two, which run and verify the file', () => {
    expect(lenses('topology ring(4)\nalgorithm lelann')).toEqual([
      [0, '$(play)\u00a0Run', [URI]],
      [0, '$(verified)\u00a0Verify', [URI]],
    ]);
  });

  test('each block has its own, and the first can also run them all', () => {
    expect(lenses(TWO)).toEqual([
      [1, '$(play)\u00a0Run', [URI, 'Slow']],
      [1, '$(verified)\u00a0Verify', [URI, 'Slow']],
      [4, '$(play)\u00a0Run', [URI, 'Broken']],
      [4, '$(verified)\u00a0Verify', [URI, 'Broken']],
      [1, '$(run-all)\u00a0Run all 2', [URI]],
    ]);
  });
});

describe('scenario choices', () => {
  function choices(text: string) {
    const { analysis, cursor } = marked(text);
    return scenarioChoices(analysis, cursor);
  }

  test('each is named with its algorithm', () => {
    expect(choices(TWO).scenarios).toEqual([
      { name: 'Slow', description: 'lelann' },
      { name: 'Broken', description: '' },
    ]);
  });

  test.each([
    ['topology', '|topology', undefined],
    ['scenario "Slow"', '|scenario "Slow"', 'Slow'],
    ['lelann', 'lel|ann', 'Slow'],
    ['nonesuch }', 'nonesuch }|', 'Broken'],
  ])('with the cursor in %s', (plain, withCursor, current) => {
    expect(choices(TWO.replace(plain, withCursor)).current).toBe(current);
  });
});
