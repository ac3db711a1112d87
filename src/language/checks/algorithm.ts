import type { Script } from '../../model/choices';
import { spell } from '../../model/parameters';
import type { Files } from '../surroundings';
import type { StatementNode } from '../syntax/tree';
import { ALGORITHMS, MODULE_NAME } from '../vocabulary';
import { resolveUse, settleArguments } from './arguments';
import type { CheckedAlgorithm } from './assumptions';
import { malformed, soleItem } from './bodies';
import { blaming, findFile } from './named-files';
import { refusal } from './refusal';
import type { Scope } from './scope';

/** Nothing for a user's module that may not be loaded here. */
export function checkAlgorithm(
  scope: Scope,
  statement: StatementNode,
  files: Files | undefined,
): CheckedAlgorithm | undefined {
  const { body } = statement;
  if (body.form !== 'use' || body.value.type === 'graph') throw malformed(statement, 'the name of an algorithm');
  const node = body.value;
  if (node.type !== 'module') {
    const { word, use } = resolveUse(scope, node, 'algorithm', ALGORITHMS);
    return { name: spell(word, use.arguments), protocol: word.protocol(use.arguments), span: node.span, use };
  }

  const { path, span } = node;
  if (!MODULE_NAME.test(path.value)) {
    const isBuiltIn = ALGORITHMS.some(({ name }) => name === path.value);
    const fix = isBuiltIn ? { title: 'Remove the quotes', text: path.value } : undefined;
    throw refusal(
      path.span,
      'Quotes name a `.ts` or `.js` file of your own. A built-in algorithm goes without them.',
      fix,
    );
  }
  const module = findFile(scope, files, { role: 'algorithm', written: path.value, span: path.span });
  const word = module === undefined ? undefined : blaming(path.span, () => files?.algorithm?.(module));
  if (word === undefined) return undefined;
  const given = settleArguments(scope, word, node.arguments, span);
  const protocol = blaming(span, () => word.protocol(given));
  return { name: spell(word, given), protocol, span, use: { name: word.name, arguments: given, module } };
}

export function checkReplay(scope: Scope, statement: StatementNode, files: Files | undefined): Script | undefined {
  const node = soleItem(statement);
  if (node.type !== 'string') throw malformed(statement, 'the name of a trace file in double quotes');
  const path = findFile(scope, files, { role: 'replay', written: node.value, span: node.span });
  return path === undefined ? undefined : blaming(node.span, () => files?.script?.(path));
}
