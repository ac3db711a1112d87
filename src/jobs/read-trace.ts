import { readFileSync, statSync } from 'node:fs';
import { decodeTraceFile, MOST_TRACE_BYTES, TOO_LARGE } from '../model/trace/file/file';
import { reasonFor } from './file-errors';

export function readTraceFile(path: string): ReturnType<typeof decodeTraceFile> {
  try {
    return statSync(path).size > MOST_TRACE_BYTES ? { refusal: TOO_LARGE } : decodeTraceFile(readFileSync(path));
  } catch (error) {
    return { refusal: `Cannot read the file: ${reasonFor(error)}.` };
  }
}
