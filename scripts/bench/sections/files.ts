import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { FILE_FORMATS } from '../../../src/model/imported';
import { EXPORT_FORMATS } from '../../../src/model/trace/view/view';
import type { FileRequest } from '../../../src/protocol/job';
import { NETWORK_TEXTS } from '../network-texts';
import { folder, probe } from '../processes';
import { Table } from '../report';

const LINKS = [2000, 20_000, 200_000];
/** Steps of a run, which LeLann takes on a ring of their square root. */
const STEPS = [1e4, 1e5, 1e6];
/** A figure shows a part of its run: this share of the steps. */
const DRAWN_SHARE = 1 / 500;

export async function importers(): Promise<void> {
  const columns = ['Format', '2,000 links', '20,000', '200,000', 'Growth', 'MB of file', 'MB of memory'];
  const table = new Table('Importers', 'Milliseconds from the file to the network.', columns);
  for (const format of FILE_FORMATS) {
    await table.row(format, () => {
      const sizes = LINKS.map((links) => {
        const text = NETWORK_TEXTS[format](links);
        writeFileSync(join(folder, 'network'), text);
        return { ...probe('readNetwork', 'network', format), work: text.length };
      });
      const { work, megabytes } = sizes[2];
      return [...sizes.map(({ seconds }) => 1000 * seconds), table.growth(sizes), work / 1e6, megabytes];
    });
  }
}

export async function exporters(): Promise<void> {
  const columns = ['Format', '10⁴ steps', '10⁵', '10⁶', 'Growth', 'MB of file'];
  const table = new Table(
    'Exporters',
    'Milliseconds from the trace to the bytes. A diagram shows 20, 200 and 2,000 steps.',
    columns,
  );
  const row = (name: string, measure: (steps: number) => { seconds: number; bytes: number }) =>
    table.row(name, () => {
      const sizes = STEPS.map((steps) => ({ ...measure(steps), work: steps }));
      return [...sizes.map(({ seconds }) => 1000 * seconds), table.growth(sizes), sizes[2].bytes / 1e6];
    });
  const exported = (steps: number, request: FileRequest) =>
    probe('export', `algorithm lelann; topology ring(${Math.floor(Math.sqrt(steps)) - 1})`, request, 'exported');

  const lanes = Array.from({ length: 40 }, (_, position) => position);
  for (const format of EXPORT_FORMATS) {
    await row(format, (steps) => {
      const framing = { lanes, position: steps / 2, skip: 0, count: steps * DRAWN_SHARE, toScale: false };
      return exported(steps, { format, figure: 'space-time', viewpoint: { position: steps / 2, framing } });
    });
  }
  for (const format of ['svg', 'tikz'] as const) {
    await row(`${format}, of the network`, (steps) =>
      exported(steps, { format, figure: 'network', viewpoint: { position: steps / 2 } }),
    );
  }
  await row('trace, saved', (steps) => exported(steps, 'trace'));
  await row('trace, opened', (steps) => {
    exported(steps, 'trace');
    return probe('openTrace', 'exported');
  });
}
