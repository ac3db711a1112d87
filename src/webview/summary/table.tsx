import { useState } from 'preact/hooks';
import { formatNumber } from '../../model/wording';

const FIRST_ROWS = 12;
const MORE_ROWS = 100;

type Cell = string | number | null;

/** A titled table that shows its first rows, and more on demand. A click on a heading sorts by that column. */
export function Table<Row>(props: {
  title: string;
  /** Where `rows` holds only some. */
  total?: number;
  heads: string[];
  rows: Row[];
  cells(row: Row): Cell[];
  isChosen?(row: Row): boolean;
  onChoose?(row: Row): void;
}) {
  const { title, rows, total = rows.length, heads, cells, isChosen, onChoose } = props;
  const [shown, setShown] = useState(FIRST_ROWS);
  const [sorted, setSorted] = useState<number>();
  const ordered =
    sorted === undefined ? rows : rows.toSorted((one, other) => compare(cells(other)[sorted], cells(one)[sorted]));
  return (
    <section class="table">
      <h2>
        {title}{' '}
        <span class="muted">
          {total > rows.length && `the first ${formatNumber(rows.length)} of `}
          {formatNumber(total)}
        </span>
      </h2>
      <table aria-label={title}>
        <thead>
          <tr>
            {heads.map((head, column) => (
              <th key={head} aria-sort={column === sorted ? 'descending' : undefined}>
                <button onClick={() => setSorted(column === sorted ? undefined : column)}>{head}</button>
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {ordered.slice(0, shown).map((row, index) => (
            <tr key={index} class={isChosen?.(row) ? 'chosen' : undefined} onClick={() => onChoose?.(row)}>
              {cells(row).map((cell, column) => {
                const text = typeof cell === 'number' ? formatNumber(cell, 2) : cell;
                // The button lets the keyboard reach the row, whose handler hears its click.
                return <td key={column}>{column === 0 && onChoose ? <button>{text}</button> : text}</td>;
              })}
            </tr>
          ))}
        </tbody>
      </table>
      {shown < rows.length && (
        <button class="link" onClick={() => setShown(shown + MORE_ROWS)}>
          Show {Math.min(MORE_ROWS, rows.length - shown)} more
        </button>
      )}
    </section>
  );
}

function compare(one: Cell, other: Cell): number {
  if (typeof one === 'number' && typeof other === 'number') return one - other;
  return String(one ?? '').localeCompare(String(other ?? ''), 'en', { numeric: true });
}
