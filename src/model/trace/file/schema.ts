import * as v from 'valibot';
import type { Value } from '../../process';
import { VIOLATION_KINDS } from '../../result';

// Objects are loose, so that a release may add a field without a new version. Give such a field a default here.

const count = v.pipe(v.number(), v.safeInteger(), v.minValue(0));
const amount = v.union([v.number(), v.nan()]);
const texts = v.array(v.string());
const bytes = v.instance(Uint8Array);
const integers = v.instance(Int32Array);

const FAILURE = v.looseObject({
  ...v.entriesFromList(['message', 'handler', 'stack'], v.string()),
  place: v.optional(v.object({ file: v.string(), line: v.number(), column: v.number(), lineText: v.string() })),
});

const RESULT = v.looseObject({
  ...v.entriesFromList(['scenario', 'algorithm', 'topology', 'delay', 'title'], v.string()),
  ...v.entriesFromList(
    ['seed', 'n', 'm', 'k', 'leaders', 'messages', 'delivered', 'dead', 'elections', 'events'],
    count,
  ),
  ...v.entriesFromList(['time', 'leaderless', 'overlap'], amount),
  ...v.entriesFromList(['leader', 'words', 'rounds'], v.nullable(amount)),
  verdict: v.picklist(['ok', 'violated', 'incomplete']),
  outcome: v.picklist(['passed', 'failed', 'incomplete']),
  channels: v.picklist(['fifo', 'unordered']),
  byKind: v.record(v.string(), count),
  notes: texts,
  warnings: texts,
  cutShort: v.nullable(v.string()),
  error: v.optional(v.nullable(FAILURE), null),
  violations: v.array(
    v.looseObject({
      kind: v.picklist(VIOLATION_KINDS),
      message: v.string(),
      time: amount,
      step: count,
      processes: v.array(count),
    }),
  ),
  history: v.array(
    v.looseObject({
      ...v.entriesFromList(['start', 'step', 'duration', 'messages'], v.number()),
      ...v.entriesFromList(['by', 'winner'], v.nullable(v.number())),
      cause: v.picklist(['start', 'notice', 'recovery', 'tick']),
      shortfall: v.nullable(v.looseObject({ richest: v.number(), by: amount })),
    }),
  ),
  bounds: v.array(
    v.looseObject({
      metric: v.picklist(['messages', 'time', 'rounds']),
      relation: v.picklist(['exactly', 'at most', 'at least', 'on average', 'on average at least']),
      formula: v.string(),
      when: v.optional(v.string()),
      value: amount,
    }),
  ),
  expectations: v.array(
    v.looseObject({
      text: v.string(),
      span: v.object({ start: count, end: count }),
      holds: v.nullable(v.boolean()),
      actual: v.string(),
    }),
  ),
});

const NETWORK = v.looseObject({
  size: v.pipe(count, v.minValue(1)),
  ...v.entriesFromList(['firstEnd', 'peer', 'peerPort'], integers),
  flow: bytes,
  coordinates: v.optional(
    v.object({ ...v.entriesFromList(['x', 'y'], v.instance(Float64Array)), geographic: v.boolean() }),
  ),
  shape: v.union([
    v.object({ kind: v.picklist(['ring', 'line', 'star', 'complete', 'tree', 'hypercube', 'free']) }),
    v.object({ kind: v.picklist(['grid', 'torus']), rows: count, columns: v.pipe(count, v.minValue(1)) }),
  ]),
});

const SETTING = v.looseObject({
  network: NETWORK,
  underlay: v.optional(NETWORK),
  ids: v.array(v.number()),
  labels: v.optional(texts),
  initiators: bytes,
  kinds: texts,
  rules: v.array(v.looseObject(v.entriesFromList(['name', 'when', 'then', 'says'], v.string()))),
  display: v.looseObject(v.entriesFromList(['badge', 'arrow', 'colour'], v.optional(v.string()))),
  variables: v.array(v.looseObject({ name: v.string(), owner: v.picklist(['engine', 'algorithm', 'timer']) })),
  partitions: v.array(v.looseObject({ step: count, time: v.number(), sides: v.nullable(v.array(count)) })),
  helper: v.optional(v.string()),
  untimed: v.optional(v.boolean()),
  complete: v.boolean(),
});

const TRACE = v.looseObject({
  setting: SETTING,
  steering: v.optional(
    v.looseObject({ rolls: v.array(count), picks: v.array(v.array(count)), crashSteps: v.array(count) }),
  ),
  // Whatever JSON holds is a value.
  constants: v.custom<Value[]>(Array.isArray),
  shapes: v.array(v.looseObject({ kind: v.string(), fields: texts })),
  steps: v.looseObject({
    time: v.instance(Float64Array),
    ...v.entriesFromList(['process', 'subject', 'firstMessage', 'firstChange'], integers),
    ...v.entriesFromList(['cause', 'rule'], bytes),
  }),
  messages: v.looseObject({ port: integers, content: integers }),
  cells: integers,
  factors: v.array(v.array(v.number())),
  initial: integers,
  changes: v.looseObject({ variable: v.instance(Uint16Array), cell: integers }),
});

/** The type of each part of a trace file. How the parts must fit each other is checked apart. */
export const TRACE_FILE = v.object({ result: RESULT, trace: TRACE, header: v.record(v.string(), v.unknown()) });
