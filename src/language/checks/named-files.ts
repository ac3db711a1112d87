import type { Span } from '../../model/source';
import { FileProblem, type Files, type NamedFile } from '../surroundings';
import { Refusal } from './refusal';
import type { Scope } from './scope';

/** The full path of a file that the text names, or nothing where there are no files to look among. */
export function findFile(scope: Scope, files: Files | undefined, name: Omit<NamedFile, 'path'>): string | undefined {
  const named: NamedFile = { ...name };
  scope.files.push(named);
  named.path = blaming(name.span, () => files?.find(name.written));
  return named.path;
}

/** Reports a file's problem at the place where the text names it. */
export function blaming<Result>(span: Span, read: () => Result): Result {
  try {
    return read();
  } catch (error) {
    if (!(error instanceof FileProblem)) throw error;
    const { message, inCode } = error;
    throw new Refusal({ severity: 'error', message, span, ...(inCode && { inCode }) });
  }
}
