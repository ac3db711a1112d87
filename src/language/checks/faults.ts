import type { Detection, SendFault, TimedFault, Victims } from '../../model/faults';
import type { ProcessName } from '../../model/scenario';
import type { Span } from '../../model/source';
import { formatNumber } from '../../model/wording';
import { insertion } from '../fixes';
import { between, type StatementNode, type TimedNode, type ValueNode } from '../syntax/tree';
import { isWord, oneOf } from './arguments';
import { malformed, soleItem, timedItems } from './bodies';
import { moment, selection } from './processes';
import { Refusal, refusal } from './refusal';
import type { Roster } from './roster';
import { excerpt, type Scope } from './scope';

/** A fault, and where it is written. */
export type WrittenFault = { span: Span } & (
  TimedFault<ProcessName> | ({ type: 'crash-on-send' } & SendFault<ProcessName>)
);

/** `kinds` are the algorithm's, if it is known. */
export function checkFault(
  scope: Scope,
  roster: Roster,
  kinds: readonly string[] | undefined,
  statement: StatementNode,
): WrittenFault[] {
  const { keyword, body } = statement;
  if (keyword === 'heal') {
    const bare = body.form === 'values' && body.items.length === 1 ? body.items[0].value : undefined;
    if (body.form !== 'moment')
      throw malformed(statement, 'a time', bare && insertion('Add at', bare.span.start, 'at '));
    return [{ type: 'heal', at: moment(scope, body.at), span: statement.span }];
  }
  const written = timedItems(statement, keyword === 'crash' ? ['at', 'after'] : ['at']);
  if (keyword === 'partition' && written.length > 1) {
    const span = between(written[0].value.span, written[written.length - 1].value.span);
    const isOneSide = written.slice(0, -1).every(({ at }) => at === undefined);
    const fix = isOneSide
      ? { title: 'Put them in brackets', text: `[${excerpt(scope.source, span)}]`, span }
      : undefined;
    throw refusal(
      written[1].value.span,
      'Put the processes of one side in brackets, as in `partition [1, 2] at 5`.',
      fix,
    );
  }
  return written.map((item): WrittenFault => {
    const span = written.length === 1 ? statement.span : item.value.span;
    const at = item.at === undefined ? 0 : moment(scope, item.at);
    if (keyword === 'crash') {
      const who: Victims<ProcessName> = isWord(item.value, 'leader')
        ? { pick: 'leader' }
        : selection(scope, roster, item.value, ['leader']);
      return item.after === undefined
        ? { type: 'crash', at, who, span }
        : { ...checkSends(scope, kinds, item), who, span };
    }
    if (isWord(item.value, 'leader'))
      throw refusal(item.value.span, `\`${keyword}\` takes IDs or positions, and not \`leader\`.`);
    const who = selection(scope, roster, item.value);
    if (keyword === 'partition') return { type: 'partition', at, who, span };
    if (item.at === undefined)
      throw refusal(item.value.span, 'Say when, as in `recover 7 at 30`. A group is `[7, 8] at 30`.');
    return { type: 'recover', at, who, span };
  });
}

function checkSends(scope: Scope, kinds: readonly string[] | undefined, { at, after, value }: TimedNode) {
  if (at !== undefined) throw refusal(at.span, 'A crash comes either `at` a time or `after` some sends.');
  if (after?.sends === undefined) {
    const { span } = after?.amount ?? value;
    throw refusal(
      span,
      'Say `after 2 sends` for a number of messages, or `at 2` for a time.',
      insertion('Add sends', span.end, ' sends'),
    );
  }
  const sends = scope.whole(after.amount, 'The number of sends', 0);
  if (kinds === undefined) throw new Refusal();
  return {
    type: 'crash-on-send',
    sends,
    kind: after.sends.kind && oneOf(after.sends.kind, 'kind of message', kinds),
  } as const;
}

export function checkLoss(scope: Scope, statement: StatementNode): number {
  const node = soleItem(statement);
  const chance = scope.constant(node);
  if (chance >= 0 && chance <= 1) return chance;
  const fix =
    node.type === 'number' && chance <= 100 ? { title: 'Make it a percentage', text: `${chance}%` } : undefined;
  throw refusal(node.span, `A loss is from 0 to 1, or from 0% to 100%, not ${formatNumber(chance)}.`, fix);
}

export const DEFAULT_DETECTION: Detection<ProcessName> = { who: { pick: 'random', count: 1 }, after: 1 };

/** Null stands for `none`. Here `after` concerns the whole list. */
export function checkDetectors(scope: Scope, roster: Roster, statement: StatementNode): Detection<ProcessName> | null {
  const written = timedItems(statement, ['after']);
  const { after, value } = written[written.length - 1];
  const misplaced = written.find(
    (item) => item.after !== undefined && (item.after !== after || after.sends !== undefined),
  );
  if (misplaced?.after !== undefined) {
    throw refusal(misplaced.after.amount.span, 'One delay goes at the end, as in `detectors 3, 5 after 2`.');
  }
  if (written.length === 1 && isWord(value, 'none')) return null;
  const list: ValueNode =
    written.length === 1 ? value : { type: 'list', items: written.map((item) => item.value), span: statement.span };
  return {
    who: selection(scope, roster, list, ['none']),
    after: after === undefined ? DEFAULT_DETECTION.after : moment(scope, after.amount),
  };
}
