import type { Fix } from '../../model/source';
import type { StatementNode, TimedNode, ValueNode } from '../syntax/tree';
import { isKeyword, STATEMENTS } from '../vocabulary';
import { Refusal, refusal } from './refusal';

/** The error for a statement whose body is not what its keyword takes. */
export function malformed({ keyword, keywordSpan, body }: StatementNode, need: string, fix?: Fix): Refusal {
  if (body.form === 'broken' || !isKeyword(keyword)) return new Refusal();
  return refusal(keywordSpan, `\`${keyword}\` needs ${need}. For example: ${STATEMENTS[keyword].example}`, fix);
}

export function timedItems(statement: StatementNode, allowed: readonly ('at' | 'after')[]): TimedNode[] {
  const { body, keyword } = statement;
  if (body.form !== 'values' || body.items.length === 0) throw malformed(statement, 'a value');
  for (const { at, after } of body.items) {
    if (at && !allowed.includes('at')) throw refusal(at.span, `\`${keyword}\` takes no \`at\`.`);
    if (after && !allowed.includes('after')) throw refusal(after.amount.span, `\`${keyword}\` takes no \`after\`.`);
  }
  return body.items;
}

export function items(statement: StatementNode): ValueNode[] {
  return timedItems(statement, []).map(({ value }) => value);
}

export function soleItem(statement: StatementNode): ValueNode {
  const [first, second] = items(statement);
  if (second === undefined) return first;
  const hint = first.type === 'number' ? ' Write a large number as 1_000, and a fraction as 0.5.' : '';
  throw refusal(second.span, `\`${statement.keyword}\` takes one value.${hint}`);
}
