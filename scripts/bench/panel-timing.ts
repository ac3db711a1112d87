// Stopwatches inside the panel of a real VS Code.
import type { Editor } from '../../test/editor/editor';
import { countsCpu } from './options';

const SEEKS = 30;
const PLAY_MILLISECONDS = 3000;

interface TraceEvent {
  name: string;
  pid: number;
  tid: number;
  ts: number;
  dur?: number;
  /** The thread's own share of that. */
  tdur?: number;
  args?: { data?: { message?: string } };
}

const press = ({ panel }: Editor, name: string) => panel.getByRole('button', { name, exact: true }).click();

/** Makes the page note the time of each frame that shows a new position or a new run. */
export async function watchPictures({ panel }: Editor): Promise<void> {
  await panel.locator('body').evaluate((body) => {
    let shown: { canvas: Element | null; position?: string | null } = { canvas: null };
    new MutationObserver(() => {
      const canvas = body.querySelector('.picture canvas');
      const position = body.querySelector('[data-testid=position]')?.textContent;
      const isNew = canvas !== shown.canvas || position !== shown.position;
      shown = { canvas, position };
      if (!isNew || !canvas || body.dataset.drawn) return;
      requestAnimationFrame(() => setTimeout(() => (body.dataset.drawn ??= String(Date.now()))));
    }).observe(body, { subtree: true, childList: true, characterData: true });
    addEventListener('pointerdown', () => (body.dataset.pressed = String(Date.now())), true);
  });
}

/** Acts, and gives the time of the picture that follows. */
async function pictureAfter({ panel }: Editor, act: () => Promise<void>): Promise<number> {
  await panel.locator('body').evaluate((body) => delete body.dataset.drawn);
  await act();
  return Number(await panel.locator('body[data-drawn]').getAttribute('data-drawn'));
}

/** From the click in the palette. */
export async function firstPictureTime(editor: Editor): Promise<number> {
  const workbench = editor.page.locator('body');
  await editor.code.click();
  await workbench.evaluate((body) => {
    body.ownerDocument.addEventListener('pointerdown', () => (body.dataset.pressed = String(Date.now())), true);
  });
  const drawn = await pictureAfter(editor, () => editor.runCommand('Election Lab: Run Election'));
  return drawn - Number(await workbench.getAttribute('data-pressed'));
}

export async function seekTimes(editor: Editor): Promise<number[]> {
  const { page, panel } = editor;
  const box = await panel.getByRole('slider').boundingBox();
  if (!box) throw new Error('The scrubber is not in view.');
  const times: number[] = [];
  for (let seek = 1; seek <= SEEKS; seek++) {
    // Steps of the golden ratio leap all over the run.
    const x = box.x + box.width * (0.01 + 0.98 * ((seek * 0.618) % 1));
    const drawn = await pictureAfter(editor, () => page.mouse.click(x, box.y + 10));
    times.push(drawn - Number(await panel.locator('body').getAttribute('data-pressed')));
  }
  return times;
}

/** All the script on the page's thread between one frame and the next, the workbench's relaying included. */
export async function frameTimes(editor: Editor): Promise<number[]> {
  const { page, panel } = editor;
  const browser = page.context().browser();
  await press(editor, 'Go to start');
  await press(editor, 'Play');
  await browser?.startTracing(page, { categories: ['devtools.timeline', 'v8.execute'] });
  await panel.locator('body').evaluate(async (_, milliseconds) => {
    for (const end = performance.now() + milliseconds; performance.now() < end;) {
      await new Promise(requestAnimationFrame);
      console.timeStamp('frame');
    }
  }, PLAY_MILLISECONDS);
  const { traceEvents } = JSON.parse(String(await browser?.stopTracing())) as { traceEvents: TraceEvent[] };
  await press(editor, 'Pause');

  const frames = traceEvents.filter(({ args }) => args?.data?.message === 'frame');
  const scripts = traceEvents
    .filter(
      ({ name, pid, tid }) =>
        pid === frames[0].pid && tid === frames[0].tid && /^(FunctionCall|RunMicrotasks)$/.test(name),
    )
    .sort((one, other) => one.ts - other.ts);
  const times = frames.slice(1).map(() => 0);
  let countedUntil = 0;
  for (const { ts, dur = 0, tdur = dur } of scripts) {
    const frame = frames.findLastIndex((mark) => mark.ts <= ts);
    const share = countsCpu && dur > 0 ? tdur / dur : 1;
    if (frame in times) times[frame] += (share * Math.max(0, ts + dur - Math.max(ts, countedUntil))) / 1000;
    countedUntil = Math.max(countedUntil, ts + dur);
  }
  return times;
}
