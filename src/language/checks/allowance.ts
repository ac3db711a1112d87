import { LIMITS } from '../../model/limits';
import type { Span } from '../../model/source';
import { formatNumber } from '../../model/wording';
import { refusal } from './refusal';

/** A glance checks this many items of a file's lists, in a few milliseconds, and then only the first of each list. */
const GLANCED = { inFile: 100_000, ofList: 100 };

export type Care = 'glance' | 'thorough';

/** Keeps count of the items that a file's lists hold, at all its points together. */
export class Allowance {
  /** Whether a glance has left a list unfinished. */
  hasSkipped = false;
  private items = 0;

  constructor(private readonly care: Care) {}

  /** How many of a list's items to check. */
  admit(length: number, span: Span): number {
    this.items += length;
    if (this.items > LIMITS.listed) {
      const limit = formatNumber(LIMITS.listed);
      throw refusal(span, `The file's lists, at all their points, hold more items than the limit of ${limit}.`);
    }
    if (this.care === 'thorough' || this.items <= GLANCED.inFile || length <= GLANCED.ofList) return length;
    this.hasSkipped = true;
    return GLANCED.ofList;
  }
}
