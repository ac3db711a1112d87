import type { RunResult } from '../../model/result';
import type { TraceReader } from '../../model/trace/reader/reader';
import type { ExportRequest, Framing, Viewpoint } from '../../model/trace/view/view';
import { counted, formatNumber } from '../../model/wording';
import { clamp, type Size } from '../geometry';
import { layOut } from '../lay-out';
import { NetworkFigure } from '../network-figure';
import { paintLinks } from '../network/paint-links';
import { paintMessages } from '../network/paint-messages';
import { paintProcesses } from '../network/paint-processes';
import { culpritsAt, drawnDetail, sidesAt } from '../network/scene';
import { heightFor, SpaceTimeFigure } from '../space-time/figure';
import { paintDiagram } from '../space-time/paint-diagram';
import { extentOf, lanesAround, pageFor, snapshotFor, type Stretch } from '../space-time/stretch';
import { sheetFor } from './formats';
import { jsonLines, shivizLog } from './logs';
import { mermaidDiagram } from './mermaid';
import type { Sheet } from './sheet';

const MOST_LANES = 40;
const USUAL_STEPS = 200;
/** Steps times processes, since each line of a ShiViz log may name every process. */
const MOST_CLOCK_ENTRIES = 5_000_000;

export interface Exported {
  pieces: Iterable<string>;
  /** Says what was left out, if anything was. */
  note?: string;
}

export function exportRun(
  result: RunResult,
  reader: TraceReader,
  { format, figure, viewpoint }: ExportRequest,
): Exported {
  const { setting, steps } = reader.trace;
  if (format === 'jsonl' || format === 'shiviz') {
    const most = format === 'shiviz' ? Math.floor(MOST_CLOCK_ENTRIES / setting.network.size) : Infinity;
    const length = Math.min(steps.time.length, most);
    const pieces = format === 'shiviz' ? shivizLog(reader, length) : jsonLines(result, reader);
    return {
      pieces,
      note:
        length < result.events
          ? `It holds the first ${formatNumber(length)} of ${counted(result.events, 'step')}.`
          : undefined,
    };
  }
  const title = `${result.title} on ${result.topology}`;
  if (figure === 'network' && format !== 'mermaid') {
    const sheet = sheetFor(format);
    return {
      pieces: [
        sheet.finish(drawNetwork(sheet, result, reader, viewpoint), `${title}, after step ${viewpoint.position}`),
      ],
    };
  }

  const framing = viewpoint.framing ?? framingFrom(reader, 0);
  const page = reader.page(pageFor(framing));
  const stretch: Stretch = {
    ...page,
    lanes: framing.lanes,
    before: reader.snapshot(...snapshotFor(setting, framing.lanes, page)),
  };
  const extent = extentOf(setting, stretch);
  const note = extent === '' ? undefined : `It holds ${extent.toLowerCase()}.`;
  if (format === 'mermaid') return { pieces: [mermaidDiagram(setting, stretch)], note };
  const sheet = sheetFor(format);
  const size = {
    width: sheet.textWidth ?? clamp(page.steps.length * 20, 480, 1400),
    height: heightFor(framing.lanes.length, clamp(Math.round(360 / framing.lanes.length), 18, 48)),
  };
  paintDiagram(sheet, new SpaceTimeFigure(setting, stretch, size, framing.toScale), viewpoint.emphasis);
  return { pieces: [sheet.finish(size, title)], note };
}

/** A diagram that begins after this many steps. Of a large network, it shows the processes near the next to act. */
export function framingFrom({ trace }: TraceReader, position: number, count = USUAL_STEPS, toScale = false): Framing {
  const centre = Math.max(0, trace.steps.process[position] ?? 0);
  return {
    lanes: lanesAround(trace.setting.underlay ?? trace.setting.network, centre, MOST_LANES),
    position,
    skip: 0,
    count,
    toScale,
  };
}

function drawNetwork(
  sheet: Sheet,
  { violations }: RunResult,
  reader: TraceReader,
  { position, emphasis = {} }: Viewpoint,
): Size {
  const outline = reader.outline();
  const network = outline.underlay ?? outline.network;
  const work = layOut(network);
  let next = work.next();
  while (!next.done) next = work.next();

  const side = clamp(Math.round(45 * Math.sqrt(network.size)), 460, 1000);
  const size = { width: network.shape.kind === 'tree' ? Math.round(1.6 * side) : side, height: side };
  const figure = new NetworkFigure(network, next.value, size);
  const scene = { figure, outline, frame: reader.frame(position, drawnDetail(outline), 0), emphasis };
  paintLinks(sheet, figure, outline, sidesAt(outline, position));
  paintProcesses(sheet, scene, culpritsAt(violations, position));
  paintMessages(sheet, scene, scene.frame.time);
  return size;
}
