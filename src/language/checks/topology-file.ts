import { formatOf, PLAIN_FORMATS, TOPOLOGY_EXTENSIONS, type Reading, type TopologyFile } from '../../model/imported';
import type { Arguments, ArgumentsOf } from '../../model/parameters';
import { listed } from '../../model/wording';
import type { Files } from '../surroundings';
import type { CallNode, NameNode } from '../syntax/tree';
import { FILE } from '../vocabulary';
import { bind } from './arguments';
import { blaming, findFile } from './named-files';
import { Refusal, refusal } from './refusal';
import type { Scope } from './scope';

export function checkTopologyFile(
  scope: Scope,
  node: NameNode | CallNode,
  settled: Arguments,
  files: Files | undefined,
): TopologyFile {
  const written = node.type === 'call' ? node.arguments : [];
  const given = settled as ArgumentsOf<typeof FILE.parameters>;
  const span = scope.through(bind(FILE, written).get('path') ?? node, (name) => name.span);
  const path = findFile(scope, files, { role: 'topology', written: given.path, span });

  const format = given.format ?? formatOf(given.path);
  if (format === undefined) {
    const layouts = listed(
      PLAIN_FORMATS.map((name) => `\`format: ${name}\``),
      'or',
    );
    const extensions = listed(TOPOLOGY_EXTENSIONS.map((extension) => `.${extension}`));
    throw refusal(
      node.span,
      `Say how ${given.path} is laid out, with ${layouts}. Only ${extensions} files need no \`format\`.`,
    );
  }
  const reading: Reading = { format, directed: given.directed, part: given.part };
  if (path === undefined || files?.network === undefined) {
    throw refusal(node.span, `${given.path} cannot be read from here. Save the scenario in a folder first.`);
  }
  const drawing = blaming(node.span, () => files.network?.(path, reading));
  if (drawing === undefined) throw new Refusal();
  return { source: 'file', written: given.path, path, reading, drawing };
}
