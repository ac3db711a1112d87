import type { ImportedNetwork } from '../../model/imported';
import type { Span } from '../../model/source';
import { nearest } from '../suggest';
import { refusal } from './refusal';

/** The position of the process that has this label or, failing that, this name in its file. */
export function labelled(file: ImportedNetwork | undefined, { value, span }: { value: string; span: Span }): number {
  const label = value.normalize();
  const unknown = `No process has the label "${label}"`;
  if (file?.labels === undefined) throw refusal(span, `${unknown}: this network has no labels.`);
  const known = label === '' ? undefined : [file.labels, file.names].find((texts) => texts?.includes(label));
  if (known === undefined) {
    const near = nearest(label, file.labels.filter(Boolean));
    if (near === undefined) throw refusal(span, `${unknown}.`);
    throw refusal(span, `${unknown}. Did you mean "${near}"?`, { title: `Change to "${near}"`, text: `"${near}"` });
  }
  const position = known.indexOf(label);
  if (position === known.lastIndexOf(label)) return position;
  throw refusal(span, `Several processes have the label "${label}". The first is \`position(${position + 1})\`.`);
}
