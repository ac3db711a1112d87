import type { Comparator, Operator } from '../../model/expression';
import type { Span } from '../../model/source';

export interface NameNode {
  type: 'name';
  text: string;
  span: Span;
}

export interface NumberNode {
  type: 'number';
  value: number;
  span: Span;
}

export interface StringNode {
  type: 'string';
  value: string;
  span: Span;
}

export interface CallNode {
  type: 'call';
  name: NameNode;
  arguments: { label?: NameNode; value: ValueNode }[];
  span: Span;
}

export type ValueNode =
  | NameNode
  | NumberNode
  | StringNode
  | CallNode
  | { type: 'member'; owner: NameNode; field: NameNode; span: Span }
  | { type: 'negation'; operand: ValueNode; span: Span }
  | { type: 'operation'; operator: Operator; left: ValueNode; right: ValueNode; span: Span }
  | { type: 'list'; items: ValueNode[]; span: Span }
  | { type: 'range'; from: ValueNode; to: ValueNode; step?: ValueNode; span: Span };

/** `1 -- 2 -> 3`. There is one `oneWay` fewer than there are `ids`. */
export interface ChainNode {
  ids: NumberNode[];
  oneWay: boolean[];
}

export interface GraphNode {
  type: 'graph';
  chains: ChainNode[];
  span: Span;
}

export interface TimedNode {
  value: ValueNode;
  at?: ValueNode;
  /** `after 2`, or with `sends`, `after 2 sends of coordinator`. */
  after?: { amount: ValueNode; sends?: { kind?: NameNode } };
}

/** `"./mine.ts"`, perhaps with arguments. */
export interface ModuleNode {
  type: 'module';
  path: StringNode;
  arguments: CallNode['arguments'];
  span: Span;
}

/** `vary name in …`. Each option is the body of a statement that sets one value. */
export interface VariationNode {
  form: 'variation';
  name: NameNode;
  options: { body: Body; span: Span }[];
}

/** What follows a keyword. */
export type Body =
  | { form: 'use'; value: NameNode | CallNode | ModuleNode | GraphNode }
  | VariationNode
  | { form: 'plot'; y: ValueNode; x?: NameNode }
  | { form: 'values'; items: TimedNode[] }
  | { form: 'moment'; at: ValueNode }
  | { form: 'definition'; name: NameNode; value: ValueNode }
  | { form: 'comparison'; left: ValueNode; comparator: Comparator; right: ValueNode; within?: ValueNode; span: Span }
  | { form: 'violation'; kind?: NameNode; span: Span }
  /** It did not parse. It stays in the tree so that its absence raises no second error. */
  | { form: 'broken'; name?: NameNode };

export interface StatementNode {
  /** Normalised. For a misspelt one, the keyword that was probably meant, and for `vary algorithm`, `algorithm`. */
  keyword: string;
  keywordSpan: Span;
  span: Span;
  body: Body;
}

export interface BlockNode {
  name: string;
  span: Span;
  /** The keyword and the name. */
  headSpan: Span;
  statements: StatementNode[];
}

export interface FileNode {
  defaults: StatementNode[];
  blocks: BlockNode[];
  /** Also true where the only block did not parse. */
  hasBlocks: boolean;
}

export function between(first: Span, last: Span): Span {
  return { start: first.start, end: last.end };
}
