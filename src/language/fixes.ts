import type { Fix, Span } from '../model/source';

export function removal(title: string, span: Span): Fix {
  return { title, text: '', span };
}

export function insertion(title: string, offset: number, text: string): Fix {
  return { title, text, span: { start: offset, end: offset } };
}

/** Adds a statement on a line of its own, above the one that begins at the span. */
export function addition(statement: string, above: Span): Fix {
  return insertion(`Add ${statement}`, above.start, `${statement}\n`);
}
