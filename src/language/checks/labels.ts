import type { ImportedNetwork } from '../../model/imported';
import type { Span } from '../../model/source';
import { nearest } from '../suggest';
import { refusal } from './refusal';

/** Among more labels than this, none is suggested for a slip. */
const MOST_COMPARED = 10_000;

/** What a text means in one network. Each point of a sweep asks again. */
type Meaning = { first: number; isShared: boolean } | { near: string | undefined };

const glossaries = new WeakMap<ImportedNetwork, Map<string, Meaning>>();

/** The position of the process that has this label or, failing that, this name in its file. */
export function labelled(file: ImportedNetwork | undefined, { value, span }: { value: string; span: Span }): number {
  const label = value.normalize();
  const unknown = `No process has the label "${label}"`;
  if (file?.labels === undefined) throw refusal(span, `${unknown}: this network has no labels.`);
  const glossary = glossaries.get(file) ?? new Map([...meaningsOf(file.names ?? []), ...meaningsOf(file.labels)]);
  const meaning = glossary.get(label) ?? {
    near: file.labels.length > MOST_COMPARED ? undefined : nearest(label, file.labels.filter(Boolean)),
  };
  glossaries.set(file, glossary.set(label, meaning));

  if ('near' in meaning) {
    const { near } = meaning;
    if (near === undefined) throw refusal(span, `${unknown}.`);
    throw refusal(span, `${unknown}. Did you mean "${near}"?`, { title: `Change to "${near}"`, text: `"${near}"` });
  }
  if (!meaning.isShared) return meaning.first;
  throw refusal(span, `Several processes have the label "${label}". The first is \`position(${meaning.first + 1})\`.`);
}

function meaningsOf(texts: string[]): Map<string, Meaning> {
  const meanings = new Map<string, { first: number; isShared: boolean }>();
  texts.forEach((text, position) => {
    const first = meanings.get(text)?.first ?? position;
    if (text !== '') meanings.set(text, { first, isShared: first < position });
  });
  return meanings;
}
