import { closeSync, openSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { format, parse } from 'node:path';
import Papa from 'papaparse';
import { reasonFor } from '../jobs/file-errors';
import { Preparation } from '../jobs/setup';
import { rowOf, RUN_COLUMNS } from '../jobs/sweep/rows';
import type { RunResult } from '../model/result';
import { valuesAt, type Study } from '../model/study';

const POINT_COLUMNS = ['scenario', 'algorithm', 'topology'];

/** A spreadsheet must not take a scenario's name for a formula. */
const line = (cells: (string | number)[]): string => Papa.unparse([cells], { escapeFormulae: true });

/** A row for each run. Rows go to a draft as they come, which takes the file's place only at the end. */
export class Table {
  private readonly draft: string;
  private readonly descriptor: number;
  /** Of all the studies, but for those that a standard column shows already. */
  private readonly axes: string[];
  private isOpen = true;

  constructor(
    private readonly path: string,
    studies: Study[],
  ) {
    this.draft = `${path}.${process.pid}.tmp`;
    this.descriptor = this.attempt(() => openSync(this.draft, 'w'));
    const names = new Set(studies.flatMap(({ axes }) => axes.map(({ name }) => name)));
    this.axes = [...names].filter((name) => !['algorithm', 'topology', 'seed', 'n'].includes(name));
    const isTaken = (name: string): boolean => [...POINT_COLUMNS, ...RUN_COLUMNS].includes(name);
    this.write([
      line([...POINT_COLUMNS, ...this.axes.map((name) => (isTaken(name) ? `vary ${name}` : name)), ...RUN_COLUMNS]),
    ]);
  }

  writerFor(study: Study): (point: number, rows: string[]) => void {
    return (point, rows) => {
      const { algorithm, topology } = new Preparation(study.points[point]).names;
      const values = valuesAt(study.axes, point);
      const varied = this.axes.map((axis) => values[study.axes.findIndex(({ name }) => name === axis)] ?? '');
      const opening = line([study.name, algorithm, topology, ...varied]);
      this.write(rows.map((row) => `${opening},${row}`));
    };
  }

  writeRun(study: Study, result: RunResult): void {
    this.writerFor(study)(0, [rowOf(result, result)]);
  }

  /** Part of a table never replaces a whole one. */
  finish(isPartial: boolean): void {
    const { dir, name, ext } = parse(this.path);
    const target = isPartial ? format({ dir, name: `${name}.partial`, ext }) : this.path;
    this.close();
    this.attempt(() => renameSync(this.draft, target));
    if (isPartial) process.stderr.write(`elect: the finished runs are in ${target}.\n`);
  }

  discard(): void {
    this.close();
    rmSync(this.draft, { force: true });
  }

  private close(): void {
    if (this.isOpen) closeSync(this.descriptor);
    this.isOpen = false;
  }

  private write(lines: string[]): void {
    this.attempt(() => writeFileSync(this.descriptor, lines.map((text) => `${text}\r\n`).join('')));
  }

  private attempt<Result>(act: () => Result): Result {
    try {
      return act();
    } catch (error) {
      throw new Error(`cannot write ${this.path}: ${reasonFor(error)}`, { cause: error });
    }
  }
}
