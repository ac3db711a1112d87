import type { Position, SignatureHelp } from 'vscode-languageserver';
import { describeParameter } from '../language/reference';
import type { Analysis } from './analysis';
import { asSentence, markdown } from './descriptions';
import { sentenceAt } from './layout';
import { placeAt } from './pieces';
import { parameterAt } from './places';

/** Of the innermost call around the cursor. A label chooses the parameter, whatever its position. */
export function signatureHelp({ document, layout }: Analysis, cursor: Position): SignatureHelp | null {
  const offset = document.offsetAt(cursor);
  let { bracket } = placeAt(sentenceAt(layout, offset), offset);
  while (bracket && !bracket.callee) bracket = bracket.outer;
  const word = bracket?.callee?.word;
  if (!bracket || !word || Object.keys(word.parameters).length === 0) return null;

  let label = `${word.name}(`;
  const parameters = Object.entries(word.parameters).map(([name, parameter], index) => {
    label += index > 0 ? ', ' : '';
    const start = label.length;
    label += parameter.required ? name : `${name}?`;
    const documentation = markdown([asSentence(describeParameter(parameter))]);
    return { label: [start, label.length] satisfies [number, number], documentation };
  });
  const active = Object.keys(word.parameters).indexOf(parameterAt(bracket) ?? '');
  return {
    signatures: [{ label: `${label})`, documentation: markdown([asSentence(word.summary)]), parameters }],
    activeSignature: 0,
    activeParameter: active < 0 ? parameters.length : active,
  };
}
