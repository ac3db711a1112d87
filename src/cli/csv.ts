import Papa from 'papaparse';
import { Preparation } from '../jobs/setup';
import { rowOf, RUN_COLUMNS } from '../jobs/sweep/rows';
import type { RunResult } from '../model/result';
import { valuesAt, type Study } from '../model/study';
import type { Output } from './output/output';
import { keepPaceWithReader } from './output/terminal';

const POINT_COLUMNS = ['scenario', 'algorithm', 'topology'];

/** A spreadsheet must not take a user's text for a formula, even if it has several lines. */
export function csvRow(cells: (string | number)[]): string {
  return Papa.unparse([cells], { escapeFormulae: /^[=+\-@\t\r]/ });
}

/** A row for each run, written as they come. */
export class Table {
  /** Of all the studies, but for those that a standard column shows already. */
  private readonly axes: string[];
  /** It waits for the first rows, so that a command killed before them leaves no file. */
  private head: string[];

  constructor(
    private readonly output: Output,
    studies: Study[],
    private readonly onUnread: () => void,
  ) {
    if (output.isStandardOutput) keepPaceWithReader();
    const names = new Set(studies.flatMap(({ axes }) => axes.map(({ name }) => name)));
    this.axes = [...names].filter((name) => !['algorithm', 'topology', 'seed', 'n'].includes(name));
    const isTaken = (name: string): boolean => [...POINT_COLUMNS, ...RUN_COLUMNS].includes(name);
    const varied = this.axes.map((name) => (isTaken(name) ? `vary ${name}` : name));
    this.head = [csvRow([...POINT_COLUMNS, ...varied, ...RUN_COLUMNS])];
  }

  writerFor(study: Study): (point: number, rows: string[]) => void {
    return (point, rows) => {
      const { algorithm, topology } = new Preparation(study.points[point]).names;
      const values = valuesAt(study.axes, point);
      const varied = this.axes.map((axis) => values[study.axes.findIndex(({ name }) => name === axis)] ?? '');
      const opening = csvRow([study.name, algorithm, topology, ...varied]);
      this.write(rows.map((row) => `${opening},${row}`));
    };
  }

  writeRun(study: Study, result: RunResult): void {
    this.writerFor(study)(0, [rowOf(result, result)]);
  }

  finish(isPartial: boolean): void {
    this.write([]);
    this.output.finish(isPartial);
  }

  private write(rows: string[]): void {
    this.output.write([...this.head, ...rows].map((row) => `${row}\r\n`).join(''));
    this.head = [];
    if (this.output.state === 'unread') this.onUnread();
  }
}
