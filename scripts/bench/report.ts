/** From the usual size to ten times that, the cost of a unit of work may rise by this much, as the caches overflow. */
const TOLERATED_GROWTH = 2;

export type Cell = string | number;

let filters: string[] = [];
/** By target and table: the rows that missed it. */
const targets = new Map<string, Set<string>>();
const growths: string[] = [];
const failures: string[] = [];

export function keepOnly(parts: string[]): void {
  filters = parts;
}

export function isWanted(row: string): boolean {
  return filters.length === 0 || filters.some((part) => row.toLowerCase().includes(part.toLowerCase()));
}

export const quantile = (values: number[], share: number): number =>
  values.toSorted((one, other) => one - other)[Math.ceil(share * values.length) - 1];

export const median = (values: number[]): number => quantile(values, 0.5);

export const spell = (cell: Cell): string =>
  typeof cell === 'number' ? cell.toLocaleString('en', { maximumSignificantDigits: 3 }) : cell;

/** Prints as Markdown, a row at a time. */
export class Table {
  private isBegun = false;
  private current = '';

  constructor(
    private readonly title: string,
    private readonly caption: string | (() => string),
    private readonly columns: string[],
  ) {}

  /** Measures the row only if it is wanted. One that fails leaves the rest to go on. */
  async row(name: string, measure: () => Cell[] | Promise<Cell[]>): Promise<void> {
    if (!isWanted(name)) return;
    if (!this.isBegun) {
      console.log(`\n## ${this.title}\n\n${typeof this.caption === 'string' ? this.caption : this.caption()}\n`);
      print(this.columns);
      print(this.columns.map(() => '---'));
      this.isBegun = true;
    }
    this.current = name;
    try {
      print([name, ...(await measure())]);
    } catch (error) {
      print([name, 'failed']);
      failures.push(`${this.title}, ${name}: ${String(error).slice(0, 400)}`);
    }
  }

  /** The figure, marked by whether it meets the target. */
  judge(target: string, figure: number, isMet: boolean): string {
    const key = `${target} (${this.title})`;
    const missed = targets.get(key) ?? new Set();
    targets.set(key, isMet ? missed : missed.add(this.current));
    return `${spell(figure)} ${isMet ? '✓' : '✗'}`;
  }

  /** How the cost of a unit of work changes between the last two sizes. */
  growth(sizes: { seconds: number; work: number }[]): string {
    const [usual, large] = sizes.slice(-2).map(({ seconds, work }) => seconds / work);
    const rise = `×${(large / usual).toFixed(1)}`;
    if (large <= TOLERATED_GROWTH * usual) return rise;
    growths.push(`${this.title}, ${this.current}: ${rise}`);
    return `${rise} ⚠`;
  }
}

export function leaveOut(what: string): void {
  console.log(`\n${what} is not installed, so it is left out.`);
}

export function conclude(): void {
  const verdicts = [...targets].map(([target, missed]) =>
    missed.size === 0 ? `Met: ${target}.` : `**Missed**: ${target}, by ${[...missed].join('; ')}.`,
  );
  list('Targets', verdicts);
  list('Time that grows faster than the job', growths);
  list('Not measured', failures);
  console.log(`\nThat took ${spell(performance.now() / 60_000)} minutes.`);
  if (failures.length > 0) process.exitCode = 1;
}

function list(title: string, items: string[]): void {
  if (items.length > 0) console.log(`\n## ${title}\n\n${items.map((item) => `- ${item}`).join('\n')}`);
}

function print(cells: Cell[]): void {
  console.log(`| ${cells.map(spell).join(' | ')} |`);
}
