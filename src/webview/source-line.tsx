import type { Place } from '../model/source';

/** How much of a long line is shown on each side of the fault. */
const CONTEXT = 60;

/** `length` characters are marked. `file` is given where that is not the scenario's. */
export function SourceLine({ file, place, length }: { file?: string; place: Place; length: number }) {
  const { line, column, lineText } = place;
  const start = column - 1;
  const end = start + length;
  return (
    <code class="source-line">
      <span class="line-number">
        {file && `${file}:`}
        {line}:{column}
      </span>
      <span>
        {start > CONTEXT ? `…${lineText.slice(start - CONTEXT, start)}` : lineText.slice(0, start).trimStart()}
        <mark>{lineText.slice(start, end) || ' '}</mark>
        {lineText.slice(end, end + CONTEXT)}
        {lineText.length > end + CONTEXT && '…'}
      </span>
    </code>
  );
}
