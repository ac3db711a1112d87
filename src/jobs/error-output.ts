const CRASH_DUMP = /\n*(<--- Last few GCs|#\n# Fatal |FATAL ERROR: )/;
const KEPT = 16_384;

export const OUT_OF_MEMORY = /out of memory|allocation failed|invalid size error/i;
export const MEMORY_ADVICE =
  'The simulator ran out of memory. Try a smaller network or, for an algorithm of your own, look for a state or a flood of messages that keeps growing.';

/** Parts a child's standard error into what its code printed, which is passed on, and V8's last words, which are kept. */
export class ErrorOutput {
  dump = '';

  constructor(private readonly print: (text: string) => void) {}

  hear(text: string): void {
    const start = this.dump === '' ? text.search(CRASH_DUMP) : 0;
    if (start !== 0) this.print(start < 0 ? text : text.slice(0, start + 1));
    if (start >= 0) this.dump = (this.dump + text.slice(start)).slice(0, KEPT);
  }
}
