import { LIMITS } from '../../model/limits';
import type { NetworkFacts } from '../../model/network';
import { spell } from '../../model/parameters';
import type { TopologyChoice } from '../../model/scenario';
import type { Span } from '../../model/source';
import { formatNumber } from '../../model/wording';
import { buildDrawing } from '../../topologies/drawn';
import { EdgeColumns, simplify } from '../../topologies/edge-list';
import type { Files } from '../surroundings';
import type { GraphNode, StatementNode } from '../syntax/tree';
import { FILE, TOPOLOGIES } from '../vocabulary';
import { resolveUse } from './arguments';
import { malformed } from './bodies';
import { refusal } from './refusal';
import type { Scope } from './scope';
import { checkTopologyFile } from './topology-file';

export interface CheckedTopology {
  /** Of a file, `choice.drawing` has the `account` of how it was read, and the `notes` on what was changed. */
  choice: TopologyChoice;
  facts: NetworkFacts;
  /** What a message calls it. */
  label: string;
  /** Of a drawn graph, just its first word. `end` is that of the whole. */
  span: Span;
  end: number;
}

/** A default graph is drawn once, however many scenarios share it. */
const drawn = new WeakMap<GraphNode, CheckedTopology>();

export function checkTopology(scope: Scope, statement: StatementNode, files: Files | undefined): CheckedTopology {
  const { body } = statement;
  if (body.form !== 'use') throw malformed(statement, 'the name of a network');
  const node = body.value;
  if (node.type === 'module') {
    const text = node.path.value.includes('.') ? `${FILE.name}("${node.path.value}")` : node.path.value;
    throw malformed(statement, 'the name of a network', { title: `Change to ${text}`, text, span: node.path.span });
  }
  if (node.type === 'graph') {
    const checked = drawn.get(node) ?? checkGraph(scope, node);
    drawn.set(node, checked);
    return checked;
  }

  const { word, use } = resolveUse(scope, node, 'topology', [...TOPOLOGIES, FILE]);
  if (!('build' in word)) {
    const choice = checkTopologyFile(scope, node, use.arguments, files);
    scope.file = choice.drawing;
    return { choice, facts: choice.drawing.facts, label: choice.written, span: node.span, end: node.span.end };
  }

  const objection = word.objection?.(use.arguments);
  if (objection !== undefined) throw refusal(node.span, objection);
  const facts = word.facts(use.arguments);
  const label = spell(word, use.arguments);
  for (const [count, limit, things] of [
    [facts.n, LIMITS.processes, 'processes'],
    [facts.channels, LIMITS.channels, 'channels'],
  ] as const) {
    if (count <= limit) continue;
    const size = Number.isSafeInteger(count) ? formatNumber(count) : 'too many';
    throw refusal(node.span, `${label} has ${size} ${things}, and the limit is ${formatNumber(limit)}.`);
  }
  return { choice: { source: 'generated', use }, facts, label, span: node.span, end: node.span.end };
}

function checkGraph(scope: Scope, graph: GraphNode): CheckedTopology {
  const positions = new Map<number, number>();
  const written = new EdgeColumns();
  for (const chain of graph.chains) {
    const stops = chain.ids.map((node) => {
      const id = scope.whole(node, 'An ID', 0);
      const position = positions.get(id) ?? positions.size;
      positions.set(id, position);
      return position;
    });
    chain.oneWay.forEach((oneWay, index) => {
      const [from, to] = [stops[index], stops[index + 1]];
      if (from === to) throw refusal(chain.ids[index + 1].span, 'A process cannot be joined to itself.');
      written.add(from, to, oneWay);
    });
  }
  const span = { start: graph.span.start, end: graph.span.start + 'graph'.length };
  if (positions.size === 0) throw refusal(span, 'The graph has no processes. For example: graph { 1 -- 2 -- 3 }');
  const { edges } = simplify(positions.size, written.list());
  const drawing = { ...buildDrawing(positions.size, edges), ids: [...positions.keys()] };
  return {
    choice: { source: 'drawn', drawing, edges },
    facts: drawing.facts,
    label: 'this graph',
    span,
    end: graph.span.end,
  };
}
