import { distance } from 'fastest-levenshtein';
import type { Diagnostic, Span } from '../model/source';
import { listed } from '../model/wording';
import { normalise } from './vocabulary';

const MOST_LISTED = 24;
/** Comparing two words takes the product of their lengths. */
const LONGEST_WORD = 200;

/** The candidate that the word is most likely a slip for, if any is close. */
export function nearest(word: string, candidates: readonly string[]): string | undefined {
  if (word.length > LONGEST_WORD) return undefined;
  const typed = normalise(word);
  let best: string | undefined;
  // A third of the letters may be wrong, and two swapped letters count as two.
  let least = typed.length < 2 ? 1 : Math.max(typed.length < 4 ? 2 : 3, Math.floor(typed.length / 3) + 1);
  for (const candidate of candidates) {
    const known = normalise(candidate);
    if (Math.abs(known.length - typed.length) >= least) continue;
    const gap = distance(typed, known);
    if (gap < least) [best, least] = [candidate, gap];
  }
  if (best !== undefined || typed.length < 3) return best;
  return candidates.find((known) => known.includes(typed) || (known.length > 3 && typed.includes(known)));
}

/** The error for a word that is none of the `candidates`. `role` says what it was meant to be: "algorithm". */
export function unknownWord(
  { text, span }: { text: string; span: Span },
  role: string,
  candidates: readonly string[],
): Diagnostic {
  const unknown = `Unknown ${role} \`${text}\`.`;
  const near = nearest(text, candidates);
  if (near !== undefined) {
    const fix = { title: `Change to ${near}`, text: near };
    return { severity: 'error', message: `${unknown} Did you mean \`${near}\`?`, span, fix };
  }
  const choices =
    candidates.length > 0 && candidates.length <= MOST_LISTED ? ` Choose from ${listed(candidates)}.` : '';
  return { severity: 'error', message: unknown + choices, span };
}
