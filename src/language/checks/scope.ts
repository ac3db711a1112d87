import { AGGREGATES, evaluate, FUNCTIONS, metricsIn, type Expression, type FunctionName } from '../../model/expression';
import type { ImportedNetwork } from '../../model/imported';
import { LIMITS } from '../../model/limits';
import { KIND_PREFIX, METRICS, POSITION_PREFIX } from '../../model/metrics';
import type { NetworkFacts } from '../../model/network';
import type { Span } from '../../model/source';
import { formatNumber } from '../../model/wording';
import { unknownWord } from '../suggest';
import type { NamedFile } from '../surroundings';
import type { CallNode, NameNode, StatementNode, ValueNode } from '../syntax/tree';
import { normalise, POSITION } from '../vocabulary';
import type { Allowance } from './allowance';
import { labelled } from './labels';
import { Refusal, refusal } from './refusal';

/** `value` is absent where the definition did not parse. */
export interface Definition {
  name: NameNode;
  value?: ValueNode;
  /** Its `vary`, until a point has given it one of the values. */
  varied?: StatementNode;
  isVaried?: true;
}

/** Lets an expectation vet each metric where it is written. `variable` is what a `let` of that name would mean. */
export type MetricCheck = (name: string, span: Span, variable?: Expression) => void;

/** The meaning of names in one scenario. Variables are written out where they are used, so their order is free. */
export class Scope {
  /** Absent until the topology is known. */
  network: NetworkFacts | undefined;
  /** Present where the topology comes from a file. */
  file: ImportedNetwork | undefined;
  /** Set once the topology has been checked, with or without success. */
  topologyChecked = false;
  /** The names of the variables that have been read. */
  readonly used = new Set<string>();
  /** The files that have been looked for. */
  readonly files: NamedFile[] = [];
  private readonly expanding = new Set<Definition>();
  private readonly constants = new Map<Definition, Expression>();
  private terms = 0;
  private depth = 0;

  constructor(
    readonly variables: ReadonlyMap<string, Definition>,
    readonly source: string,
    readonly allowance: Allowance,
  ) {}

  /** Whether the name means something in an expression. */
  knows({ text }: NameNode): boolean {
    return this.find(text) !== undefined || [METRICS, FUNCTIONS].some((table) => Object.hasOwn(table, normalise(text)));
  }

  /** Runs `use` on what a variable stands for, or on the node itself. */
  through<Result>(node: ValueNode, use: (node: ValueNode) => Result): Result {
    const definition = node.type === 'name' ? this.find(node.text) : undefined;
    if (definition === undefined) return use(node);
    const { name, value } = definition;
    this.used.add(name.text);
    if (definition.varied)
      throw refusal(node.span, `The values of one \`vary\` cannot depend on another's \`${name.text}\`.`);
    if (value === undefined) throw new Refusal();
    if (this.expanding.has(definition)) throw refusal(name.span, `\`${name.text}\` is defined in terms of itself.`);
    if (this.expanding.size >= LIMITS.nesting) {
      throw refusal(node.span, `Variables refer to variables deeper than the limit of ${LIMITS.nesting}.`);
    }
    this.expanding.add(definition);
    try {
      return this.through(value, use);
    } finally {
      this.expanding.delete(definition);
    }
  }

  /** A number that is known before the run. */
  constant(node: ValueNode): number {
    if (node.type === 'number' && Number.isFinite(node.value)) return node.value;
    const expression = this.expression(node, (name, span, variable) => {
      if (variable !== undefined) return;
      if (name !== 'n' && name !== 'm') throw refusal(span, `\`${name}\` can be used only in an \`expect\`.`);
      if (!this.topologyChecked)
        throw refusal(span, `\`${name}\` follows from the topology. Give it a value with \`let\`.`);
      if (this.network === undefined) throw new Refusal();
    });
    const value = evaluate(expression, (name) => (name === 'n' ? this.network?.n : this.network?.m) ?? NaN);
    if (Number.isFinite(value)) return value;
    throw refusal(
      node.span,
      Number.isNaN(value) ? 'This has no value as a number.' : 'This is infinite, or too large to hold.',
    );
  }

  whole(node: ValueNode, subject: string, least: number): number {
    const value = this.constant(node);
    // 0.1 * 30 is meant to be 3.
    const rounded = Math.round(value) + 0;
    if (Math.abs(value - rounded) > 1e-9 || rounded < least) {
      throw refusal(node.span, `${subject} must be a whole number from ${least} up, not ${formatNumber(value, 9)}.`);
    }
    if (!Number.isSafeInteger(rounded)) throw refusal(node.span, `${subject} is past the limit of 2^53 − 1.`);
    return rounded;
  }

  /** A position from 0, for `position(…)`. */
  position(call: CallNode): number {
    const place = this.whole(soleArgument(call), 'A position', 1);
    if (this.network === undefined) throw new Refusal();
    if (place > this.network.n) throw refusal(call.span, `The positions go from 1 to ${formatNumber(this.network.n)}.`);
    return place - 1;
  }

  expression(node: ValueNode, checkMetric: MetricCheck): Expression {
    if (this.depth === 0) this.terms = 0;
    if (++this.terms > LIMITS.terms) {
      throw refusal(node.span, `The expression is longer than the limit of ${formatNumber(LIMITS.terms)} terms.`);
    }
    this.depth++;
    try {
      return this.translate(node, checkMetric);
    } finally {
      this.depth--;
    }
  }

  private translate(node: ValueNode, checkMetric: MetricCheck): Expression {
    switch (node.type) {
      case 'number':
        return { type: 'number', value: node.value };
      case 'negation': {
        const right = this.expression(node.operand, checkMetric);
        return { type: 'operation', operator: '-', left: { type: 'number', value: 0 }, right };
      }
      case 'operation': {
        const [left, right] = [node.left, node.right].map((side) => this.expression(side, checkMetric));
        return { type: 'operation', operator: node.operator, left, right };
      }
      case 'name':
        return this.reference(node, checkMetric);
      case 'member':
        if (`${normalise(node.owner.text)}.` !== KIND_PREFIX) {
          throw new Refusal(unknownWord(node.owner, 'metric with kinds', ['messages']));
        }
        return metric(KIND_PREFIX + node.field.text, node.field.span, checkMetric);
      case 'call':
        return this.call(node, checkMetric);
      default:
        if (node.type === 'string' && this.file?.labels)
          return metric(`${POSITION_PREFIX}${labelled(this.file, node)}`, node.span, checkMetric);
        throw refusal(node.span, `Expected a number here, not ${node.type === 'string' ? 'text' : `a ${node.type}`}.`);
    }
  }

  private reference(node: NameNode, checkMetric: MetricCheck): Expression {
    const word = normalise(node.text);
    const definition = this.find(node.text);
    if (definition === undefined) {
      if (Object.hasOwn(METRICS, word)) return metric(word, node.span, checkMetric);
      const known = [...this.variables.keys(), ...Object.keys(METRICS)];
      throw new Refusal(unknownWord(node, 'name', known));
    }
    let meaning = this.constants.get(definition) ?? this.through(node, (value) => this.expression(value, checkMetric));
    if (metricsIn(meaning).length === 0) {
      meaning = { type: 'number', value: evaluate(meaning, () => NaN) };
      this.constants.set(definition, meaning);
    }
    if (Object.hasOwn(METRICS, node.text)) checkMetric(node.text, node.span, meaning);
    return meaning;
  }

  private call(node: CallNode, checkMetric: MetricCheck): Expression {
    const name = normalise(node.name.text);
    if (name === POSITION) return metric(`${POSITION_PREFIX}${this.position(node)}`, node.span, checkMetric);
    const aggregate = AGGREGATES.find((known) => known === name);
    if (aggregate !== undefined) {
      const written = soleArgument(node);
      const operand = this.expression(written, checkMetric);
      const text = operand.type === 'metric' ? operand.name : excerpt(this.source, written.span);
      return { type: 'aggregate', name: aggregate, operand, text };
    }
    if (!Object.hasOwn(FUNCTIONS, name))
      throw new Refusal(unknownWord(node.name, 'function', [...Object.keys(FUNCTIONS), ...AGGREGATES]));
    return { type: 'call', name: name as FunctionName, operand: this.expression(soleArgument(node), checkMetric) };
  }

  /** Letter case matters only where it tells two things apart: `let N = 4` leaves `n` its meaning in an `expect`. */
  private find(name: string): Definition | undefined {
    const exact = this.variables.get(name);
    if (exact !== undefined || (this.topologyChecked && Object.hasOwn(METRICS, normalise(name)))) return exact;
    const alike = [...this.variables.keys()].filter((known) => normalise(known) === normalise(name));
    return alike.length === 1 ? this.variables.get(alike[0]) : undefined;
  }
}

function metric(name: string, span: Span, checkMetric: MetricCheck): Expression {
  checkMetric(name, span);
  return { type: 'metric', name };
}

export function soleArgument(call: CallNode): ValueNode {
  const [first] = call.arguments;
  if (call.arguments.length === 1 && first.label === undefined) return first.value;
  throw refusal(call.span, `\`${call.name.text}\` takes one number.`);
}

/** The text of a span on one line, without its comments. */
export function excerpt(source: string, { start, end }: Span): string {
  const text = source.slice(start, end);
  if (!/#|\/\/|[^\S ]| {2}/.test(text)) return text;
  return text.replace(/("[^"]*")|(?:#|\/\/).*/g, '$1').replace(/\s+/g, ' ');
}
