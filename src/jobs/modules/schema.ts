import * as v from 'valibot';
import { nearest } from '../../language/suggest';
import type { Algorithm, Needs, Protocol } from '../../model/algorithm';
import { listed } from '../../model/wording';

// Each message finishes the sentence "`field` must be …".
const text = v.string('a string');
const number = v.number('a number');
const flag = v.optional(v.boolean('true or false'));
const handler = v.pipe(
  v.function('a function'),
  v.check(({ constructor }) => constructor === Function, 'an ordinary function: neither async nor a generator'),
);

function word<const Word extends string>(...words: Word[]) {
  return v.picklist(
    words,
    listed(
      words.map((each) => `'${each}'`),
      'or',
    ),
  );
}

/** A stray field is refused, because a misspelt `invariant` would otherwise go unchecked in silence. */
function fields<Entries extends v.ObjectEntries>(entries: Entries) {
  return v.strictObject(entries, ({ expected, input }) => {
    if (expected !== 'never') return 'an object';
    const near = nearest(String(input), Object.keys(entries));
    return near === undefined ? '' : ` Did you mean \`${near}\`?`;
  });
}

const list = <Item extends v.GenericSchema>(item: Item) => v.array(item, 'a list');
const table = <Item extends v.GenericSchema>(item: Item) => v.record(text, item, 'an object');

const NETWORKS: Needs['network'][] = [
  'ring',
  'two-way-ring',
  'tree',
  'spanning-tree',
  'connected',
  'strongly-connected',
  'complete',
];

const BOUND = fields({
  metric: word('messages', 'time', 'rounds'),
  relation: word('exactly', 'at most', 'at least', 'on average', 'on average at least'),
  formula: text,
  when: v.optional(text),
  value: handler,
});

export const protocolSchema = fields({
  needs: fields({ network: word(...NETWORKS), fifo: v.optional(text), anonymous: flag, lockStep: flag }),
  kinds: list(text),
  init: handler,
  start: handler,
  receive: handler,
  timeout: v.optional(handler),
  suspect: v.optional(handler),
  recover: v.optional(handler),
  invariant: v.optional(handler),
  caution: v.optional(handler),
  tolerates: v.optional(list(word('crash', 'recovery', 'loss', 'partition'))),
  elects: v.optional(word('min', 'max')),
  winner: v.optional(
    v.union(
      [word('best-initiator', 'best', 'any'), fields({ richestWithin: number })],
      "'best-initiator', 'best', 'any' or { richestWithin }",
    ),
  ),
  periodic: v.optional(fields({ every: v.pipe(number, v.gtValue(0, 'above 0')), timeout: v.optional(number) })),
  helper: v.optional(text),
  informsAll: flag,
  growingMessages: flag,
  hasRounds: flag,
  bounds: v.optional(list(BOUND)),
  rules: v.optional(table(fields({ when: text, then: text, says: text }))),
  display: v.optional(fields({ badge: v.optional(text), arrow: v.optional(text), colour: v.optional(text) })),
} satisfies Record<keyof Protocol, v.GenericSchema>);

const PARAMETER = v.custom(
  (input) => v.is(v.object({ summary: text, domain: v.object({ type: text }) }), input),
  'made by `whole`, `positive`, `nonNegative`, `flag` or `choice`',
);

export const algorithmSchema = fields({
  protocol: handler,
  name: v.optional(text),
  title: v.optional(text),
  summary: v.optional(text),
  example: v.optional(text),
  aliases: v.optional(list(text)),
  parameters: v.optional(table(PARAMETER)),
  reconstructed: flag,
} satisfies Record<keyof Algorithm, v.GenericSchema>);

/** What is wrong with a definition, and in which field of which of its objects. */
export interface Flaw {
  message: string;
  owner: object;
  field?: string;
}

export function flawIn(schema: v.GenericSchema, definition: object): Flaw | undefined {
  const issues = v.safeParse(schema, definition).issues;
  if (issues === undefined) return undefined;
  // A misspelt field is also a missing one, and the spelling is the better clue.
  const issue = issues.find(({ expected }) => expected === 'never') ?? issues[0];
  const step = issue.path?.findLast(({ type }) => type !== 'array');
  const where = { owner: (step?.input as object | undefined) ?? definition, field: step && String(step.key) };
  const name = `\`${v.getDotPath(issue)}\``;
  if (issue.expected === 'never') return { ...where, message: `An algorithm has no field ${name}.${issue.message}` };
  if (issue.input === undefined) return { ...where, message: `The algorithm lacks ${name}.` };
  return { ...where, message: `${name} must be ${issue.message}.` };
}
