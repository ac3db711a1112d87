import { counted } from '../../model/wording';
import type { Mark } from '../marks';
import { formatTally, MARKS } from '../report';
import type { Source } from '../sources';
import type { Graded } from './grader';
import { outcomeOf, passesOf } from './records';
import type { Submission } from './submissions';

const SIGNS: Record<Mark['status'], string> = { ...MARKS, error: '!' };
const FIRST_COLUMN = 'submission';

/** The grades for a terminal: a row as each is ready, and the reasons at the end. */
export class GradeTable {
  private readonly width: number;
  private readonly scenarios: string[];

  constructor({ studies }: Source, submissions: Submission[]) {
    this.scenarios = studies.map(({ name }) => name);
    this.width = Math.max(FIRST_COLUMN.length, ...submissions.map(({ name }) => name.length));
  }

  head(): string {
    const numbers = this.scenarios.map((_, index) => String(index + 1));
    const key = this.scenarios.map(
      (name, index) => `${numbers[index].padStart(String(numbers.length).length)}  ${name}`,
    );
    return [...key, '', this.line(FIRST_COLUMN, numbers, 'passed')].join('\n');
  }

  row(graded: Graded): string {
    const signs = graded.marks.map(({ status }) => SIGNS[status]);
    return this.line(oneLine(graded.name), signs, `${passesOf(graded)} of ${signs.length}`);
  }

  foot(grades: Graded[], savesReplays: boolean): string {
    const marks = grades.flatMap((graded) => graded.marks);
    const key = Object.entries(SIGNS).filter(([status]) => marks.some((mark) => mark.status === status));
    const details = grades.map(detailsOf).filter((lines) => lines.length > 1);
    const hint = !savesReplays && marks.some(({ status }) => status === 'failed');
    return [
      '',
      ...(details.length > 0 ? [key.map(([status, sign]) => `${sign} ${status}`).join('   '), ''] : []),
      ...details.flatMap((lines) => [...lines, '']),
      formatTally(grades.map(outcomeOf), 'submission'),
      ...(hint ? ['With --replays FOLDER, each failing run is saved for its author to replay.'] : []),
    ].join('\n');
  }

  private line(name: string, cells: string[], total: string): string {
    const padded = cells.map((cell, index) => cell.padStart(String(index + 1).length));
    return [name.padEnd(this.width), ...padded, total].join('  ');
  }
}

/** Scenarios that went wrong in one way share their lines. */
function detailsOf({ name, marks, notes }: Graded): string[] {
  const failed = marks.filter(({ status }) => status !== 'passed');
  const groups = Map.groupBy(failed, ({ status, reasons }) => JSON.stringify([status, reasons]));
  const troubles = [...groups.values()].flatMap((group) => {
    const [{ status, reasons, replay }] = group;
    const isAll = group.length > 1 && group.length === marks.length;
    const title = isAll ? `all ${counted(marks.length, 'scenario')}` : group.map(({ scenario }) => scenario).join('; ');
    const lines = [
      ...reasons.flatMap((reason) => reason.split('\n')),
      ...(replay ? [`replay: ${oneLine(replay)}`] : []),
    ];
    return [`  ${SIGNS[status]} ${title}`, ...lines.map((line) => `      ${line}`)];
  });
  return [oneLine(name), ...troubles, ...notes.map((note) => `  note: ${note}`)];
}

/** A file's name must not pass for another row. */
function oneLine(text: string): string {
  return text.replace(/[\n\t]/g, '\ufffd');
}
