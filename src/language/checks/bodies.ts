import type { StatementNode, TimedNode, ValueNode } from '../syntax/tree';
import { isKeyword, STATEMENTS } from '../vocabulary';
import { Refusal, refusal } from './refusal';

/** The error for a statement whose body is not what its keyword takes. */
export function malformed({ keyword, keywordSpan, body }: StatementNode, need: string): Refusal {
  if (body.form === 'broken' || !isKeyword(keyword)) return new Refusal();
  return refusal(keywordSpan, `\`${keyword}\` needs ${need}. For example: ${STATEMENTS[keyword].example}`);
}

export function timedItems(statement: StatementNode): TimedNode[] {
  if (statement.body.form === 'values' && statement.body.items.length > 0) return statement.body.items;
  throw malformed(statement, 'a value');
}

export function items(statement: StatementNode): ValueNode[] {
  return timedItems(statement).map(({ value, at }) => {
    if (at !== undefined) throw refusal(at.span, `\`${statement.keyword}\` takes no time.`);
    return value;
  });
}

export function soleItem(statement: StatementNode): ValueNode {
  const [first, second] = items(statement);
  if (second === undefined) return first;
  const hint = first.type === 'number' ? ' Write a large number as 1_000, and a fraction as 0.5.' : '';
  throw refusal(second.span, `\`${statement.keyword}\` takes one value.${hint}`);
}
