import type { Script } from '../../model/choices';
import { spell } from '../../model/parameters';
import type { Span } from '../../model/source';
import { FileProblem, type Files } from '../surroundings';
import type { StatementNode } from '../syntax/tree';
import { ALGORITHMS } from '../vocabulary';
import { resolveUse, settleArguments } from './arguments';
import type { CheckedAlgorithm } from './assumptions';
import { malformed, soleItem } from './bodies';
import { Refusal, refusal } from './refusal';
import type { Scope } from './scope';

/** Nothing for a user's module that may not be loaded here. */
export function checkAlgorithm(scope: Scope, statement: StatementNode, files: Files | undefined): CheckedAlgorithm | undefined {
  const { body } = statement;
  if (body.form !== 'use' || body.value.type === 'graph') throw malformed(statement, 'the name of an algorithm');
  const node = body.value;
  if (node.type !== 'module') {
    const { word, use } = resolveUse(scope, node, 'algorithm', ALGORITHMS);
    return { name: spell(word, use.arguments), protocol: word.protocol(use.arguments), span: node.span, use };
  }

  const { path, span } = node;
  if (!/\.[cm]?[jt]s$/i.test(path.value)) {
    const isBuiltIn = ALGORITHMS.some(({ name }) => name === path.value);
    const fix = isBuiltIn ? { title: 'Remove the quotes', text: path.value } : undefined;
    throw refusal(path.span, 'Quotes name a `.ts` or `.js` file of your own. A built-in algorithm goes without them.', fix);
  }
  const module = blaming(path.span, () => files?.find(path.value));
  const word = module === undefined ? undefined : blaming(path.span, () => files?.algorithm?.(module));
  if (word === undefined) return undefined;
  const given = settleArguments(scope, word, node.arguments, span);
  const protocol = blaming(span, () => word.protocol(given));
  return { name: spell(word, given), protocol, span, use: { name: word.name, arguments: given, module } };
}

export function checkReplay(statement: StatementNode, files: Files | undefined): Script | undefined {
  const node = soleItem(statement);
  if (node.type !== 'string') throw malformed(statement, 'the name of a trace file in double quotes');
  const path = blaming(node.span, () => files?.find(node.value));
  return path === undefined ? undefined : blaming(node.span, () => files?.script?.(path));
}

function blaming<Result>(span: Span, read: () => Result): Result {
  try {
    return read();
  } catch (error) {
    if (!(error instanceof FileProblem)) throw error;
    const { message, inCode } = error;
    throw new Refusal({ severity: 'error', message, span, ...(inCode && { inCode }) });
  }
}
