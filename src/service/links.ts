import type { DocumentLink } from 'vscode-languageserver';
import { namedFiles } from '../language/compile';
import { rangeOf, type Analysis } from './analysis';

/** To the files that the text names and that exist. */
export function links({ document, scenarios, folder }: Analysis): DocumentLink[] {
  return namedFiles(scenarios).flatMap(({ path, span }) => {
    if (path === undefined || folder === undefined) return [];
    return { range: rangeOf(document, { start: span.start + 1, end: span.end - 1 }), target: folder.uriOf(path) };
  });
}
