import { deflate, Inflate } from 'pako';
import { getDotPath, safeParse } from 'valibot';
import { packJson, unpackJson } from '../../packing';
import type { RunResult } from '../../result';
import { compacted, widened } from '../compaction';
import type { Trace } from '../trace';
import { flawOf } from './checks';
import { TRACE_FILE } from './schema';

export const TRACE_EXTENSION = '.elect-trace';
const TRACE_FILE_VERSION = 1;
/** Of a file, and of its contents once inflated: several times what the longest trace needs. */
export const MOST_TRACE_BYTES = 2 ** 29;
export const TOO_LARGE = 'The file is larger than any trace.';

const SIGNATURE = 'elect-trace ';
/** The version, then the sizes in bytes of the deflated body, and of the JSON and the columns inside it. */
const FIRST_LINE = /^elect-trace (\d+) (\d+) (\d+) (\d+)\n/;
const LONGEST_FIRST_LINE = 64;

/** A saved run. docs/traces.md describes its bytes. */
export interface TraceFile {
  result: RunResult;
  trace: Trace;
  /** Whatever else the writer wants kept, as JSON. A reader checks the entries that it uses and ignores the rest. */
  header: Record<string, unknown>;
}

export function encodeTraceFile(file: TraceFile): Uint8Array {
  const columns: Uint8Array[] = [];
  const text = packJson({ ...file, trace: widened(file.trace) }, (bytes, width) => {
    columns.push(intoPlanes(bytes, width));
    return String(bytes.length);
  });
  const json = new TextEncoder().encode(text);
  const contents = joined([json, ...columns]);
  const body = deflate(contents, { level: 3 });
  const sizes = [body.length, json.length, contents.length - json.length];
  return joined([new TextEncoder().encode(`${SIGNATURE}${TRACE_FILE_VERSION} ${sizes.join(' ')}\n`), body]);
}

/** Any bytes give either a file that is safe to view, or a sentence that says what is wrong with them. */
export function decodeTraceFile(bytes: Uint8Array): TraceFile | { refusal: string } {
  const opening = new TextDecoder('latin1').decode(bytes.subarray(0, LONGEST_FIRST_LINE));
  if (opening === '') return { refusal: 'The trace file is empty.' };
  if (!SIGNATURE.startsWith(opening.slice(0, SIGNATURE.length)))
    return { refusal: 'This is not an Election Lab trace file.' };
  const version = parseInt(opening.slice(SIGNATURE.length));
  if (version > TRACE_FILE_VERSION) {
    return {
      refusal: `The trace file is of version ${version}, and this release reads up to version ${TRACE_FILE_VERSION}. Update Election Lab to open it.`,
    };
  }
  const [line = '', , ...sizes] = FIRST_LINE.exec(opening) ?? [];
  const [deflated, json, columns] = sizes.map(Number);
  if (
    line === '' ? /^[\w -]*$/.test(opening) && bytes.length < LONGEST_FIRST_LINE : bytes.length < line.length + deflated
  ) {
    return { refusal: 'The trace file is cut off: its end is missing. Save or copy it again.' };
  }
  try {
    if (line === '' || version < 1 || json + columns > MOST_TRACE_BYTES) throw new Error('its first line is wrong');
    const contents = inflated(bytes.subarray(line.length), json + columns);
    return checked(contents.subarray(0, json), contents.subarray(json));
  } catch (error) {
    return { refusal: `The trace file is damaged: ${error instanceof Error ? error.message : String(error)}.` };
  }
}

function checked(json: Uint8Array, columns: Uint8Array): TraceFile {
  let used = 0;
  const data = unpackJson(new TextDecoder().decode(json), (size, width) => {
    if (!/^\d+$/.test(size) || used + Number(size) > columns.length) throw new Error('a column is missing');
    return fromPlanes(columns.subarray(used, (used += Number(size))), width);
  });
  const parsed = safeParse(TRACE_FILE, data, { abortEarly: true });
  if (!parsed.success) throw new Error(`${getDotPath(parsed.issues[0]) ?? 'its header'} is missing or wrong`);
  const flaw = flawOf(parsed.output);
  if (flaw !== undefined) throw new Error(`its ${flaw} do not fit the rest`);
  return { ...parsed.output, trace: compacted(parsed.output.trace) };
}

/** Stops at `size`, so that a small file cannot fill the memory. The stream's own checksum finds changed bytes. */
function inflated(body: Uint8Array, size: number): Uint8Array {
  const contents = new Uint8Array(size);
  const stream = new Inflate();
  let filled = 0;
  stream.onData = (chunk) => {
    if (filled + chunk.length > size) throw new Error('it holds more than it declares');
    contents.set(chunk, filled);
    filled += chunk.length;
  };
  stream.push(body, true);
  if (stream.err || !stream.ended || filled < size) throw new Error('its contents have changed since it was saved');
  return contents;
}

/** All the entries' first bytes, then their second bytes and so on, each as its difference from the one before. */
function intoPlanes(bytes: Uint8Array, width: number): Uint8Array {
  const planes = new Uint8Array(bytes.length);
  for (let plane = 0, at = 0, last = 0; plane < width; plane++) {
    for (let index = plane; index < bytes.length; index += width) {
      planes[at++] = bytes[index] - last;
      last = bytes[index];
    }
  }
  return planes;
}

function fromPlanes(planes: Uint8Array, width: number): Uint8Array<ArrayBuffer> {
  const bytes = new Uint8Array(planes.length);
  for (let plane = 0, at = 0, last = 0; plane < width; plane++) {
    for (let index = plane; index < bytes.length; index += width) bytes[index] = last = (last + planes[at++]) & 0xff;
  }
  return bytes;
}

function joined(parts: Uint8Array[]): Uint8Array {
  const whole = new Uint8Array(parts.reduce((sum, { length }) => sum + length, 0));
  let filled = 0;
  for (const part of parts) {
    whole.set(part, filled);
    filled += part.length;
  }
  return whole;
}
