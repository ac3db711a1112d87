import type { ImportedNetwork } from '../../model/imported';
import type { Span } from '../../model/source';
import { nearest } from '../suggest';
import { refusal } from './refusal';

type Places = Map<string, { first: number; isShared: boolean }>;

const indexed = new WeakMap<string[], Places>();

/** The position of the process that has this label or, failing that, this name in its file. */
export function labelled(file: ImportedNetwork | undefined, { value, span }: { value: string; span: Span }): number {
  const label = value.normalize();
  const unknown = `No process has the label "${label}"`;
  if (file?.labels === undefined) throw refusal(span, `${unknown}: this network has no labels.`);
  const known = [file.labels, file.names ?? []].map((texts) => placesOf(texts).get(label)).find(Boolean);
  if (known === undefined || label === '') {
    const near = nearest(label, file.labels.filter(Boolean));
    if (near === undefined) throw refusal(span, `${unknown}.`);
    throw refusal(span, `${unknown}. Did you mean "${near}"?`, { title: `Change to "${near}"`, text: `"${near}"` });
  }
  if (!known.isShared) return known.first;
  throw refusal(span, `Several processes have the label "${label}". The first is \`position(${known.first + 1})\`.`);
}

function placesOf(texts: string[]): Places {
  const places: Places = indexed.get(texts) ?? new Map();
  if (indexed.has(texts)) return places;
  texts.forEach((text, position) => {
    const first = places.get(text)?.first ?? position;
    places.set(text, { first, isShared: first < position });
  });
  indexed.set(texts, places);
  return places;
}
