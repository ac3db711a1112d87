import type { Selection } from '../../model/faults';
import { LIMITS } from '../../model/limits';
import type { IdChoice, ProcessName, Scenario } from '../../model/scenario';
import { counted, formatNumber } from '../../model/wording';
import { unknownWord } from '../suggest';
import { between, type StatementNode, type ValueNode } from '../syntax/tree';
import { normalise, POSITION, STATEMENTS } from '../vocabulary';
import { isWord, oneOf, plainWord } from './arguments';
import { items, timedItems } from './bodies';
import { labelled } from './labels';
import { eachItem, oneForEach } from './lists';
import { Refusal, refusal } from './refusal';
import { keyOf, type Roster } from './roster';
import { soleArgument, type Scope } from './scope';

export function checkIds(scope: Scope, statement: StatementNode): IdChoice {
  const written = items(statement);
  const word = written.length === 1 ? plainWord(written[0]) : undefined;
  if (word !== undefined && (!scope.knows(word) || STATEMENTS.ids.words.some((order) => isWord(word, order)))) {
    return oneOf(word, 'order of IDs', STATEMENTS.ids.words);
  }
  const span = between(written[0].span, written[written.length - 1].span);
  return oneForEach(scope, { type: 'list', items: written, span }, 'ID', (item) => scope.whole(item, 'An ID', 0));
}

export function checkInitiators(
  scope: Scope,
  roster: Roster,
  statement: StatementNode,
): Scenario['initiators'] | 'every' {
  const written = timedItems(statement, ['at']);
  const every = written.find(({ value }) => isWord(value, 'every'));
  if (every !== undefined && written.length === 1 && every.at === undefined) return 'every';
  if (every !== undefined) throw refusal(every.value.span, '`every` stands alone.');
  const named = new Set<number>();
  return written.map(({ value, at }) => {
    const who = selection(scope, roster, value, ['every'], named);
    if (who.pick !== 'named' && written.length > 1)
      throw refusal(value.span, `\`${who.pick}\` cannot be combined with others.`);
    return { who, at: at === undefined ? 0 : moment(scope, at) };
  });
}

/** How many processes the groups hold. */
export function headcount(groups: Scenario['initiators'], size: number): number {
  return groups.reduce(
    (sum, { who }) => sum + (who.pick === 'all' ? size : who.pick === 'random' ? who.count : who.names.length),
    0,
  );
}

export function moment(scope: Scope, node: ValueNode): number {
  const time = scope.constant(node);
  if (time < 0) throw refusal(node.span, `Time begins at 0, so nothing can happen at ${formatNumber(time)}.`);
  if (time > LIMITS.longestTime)
    throw refusal(node.span, `This time is past the limit of ${formatNumber(LIMITS.longestTime)}.`);
  return time;
}

/** `others` are further words that could stand here. `named` gathers processes, none of which may come twice. */
export function selection(
  scope: Scope,
  roster: Roster,
  node: ValueNode,
  others: string[] = [],
  named = new Set<number>(),
): Selection<ProcessName> {
  const name = node.type === 'call' ? node.name : node.type === 'name' ? node : undefined;
  const word = name && normalise(name.text);
  if (word === 'all' && plainWord(node)) return { pick: 'all' };
  if (word === 'random') {
    if (node.type !== 'call')
      throw refusal(node.span, 'Say how many, as in `random(2)`.', { title: 'Change to random(2)', text: 'random(2)' });
    const count = scope.whole(soleArgument(node), 'The number of processes', 1);
    if (count <= roster.size) return { pick: 'random', count };
    throw refusal(node.span, `The network has only ${counted(roster.size, 'process', 'processes')}.`);
  }
  if (name !== undefined && word !== POSITION && !scope.knows(name)) {
    const known = ['all', 'random', ...others, POSITION, ...scope.variables.keys()];
    throw new Refusal(unknownWord(name, 'choice of processes', known));
  }

  const names: ProcessName[] = [];
  eachItem(scope, node, (item) => {
    const process = processName(scope, roster, item);
    const key = keyOf(process);
    if (named.has(key)) throw refusal(item.span, 'This process is named twice.');
    named.add(key);
    names.push(process);
  });
  if (names.length === 0) throw refusal(node.span, 'The list names no process.');
  return { pick: 'named', names };
}

function processName(scope: Scope, roster: Roster, node: ValueNode): ProcessName {
  if (node.type === 'string') return { position: labelled(scope.file, node) };
  if (node.type === 'call' && normalise(node.name.text) === POSITION) return { position: scope.position(node) };
  const id = scope.whole(node, 'An ID', 0);
  if (!roster.has(id)) throw refusal(node.span, `No process has the ID ${id}. ${roster.describe()}`);
  if (roster.isShared(id))
    throw refusal(node.span, `Several processes have the ID ${id}. Name one by its place, as in \`position(1)\`.`);
  const position = roster.positionOf(id);
  return position === undefined ? { id } : { position };
}
