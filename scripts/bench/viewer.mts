// Measures the packaged viewer in a real VS Code, on a trace of a million steps and a thousand processes.
import { cpus, loadavg } from 'node:os';
import { Editor } from '../../test/editor/editor';

const SCENARIO = 'topology ring(1000); ids random; algorithm lelann';
const RUNS = 5;
const SEEKS = 50;
const PLAY_MILLISECONDS = 6000;

interface TraceEvent {
  name: string;
  pid: number;
  tid: number;
  ts: number;
  dur?: number;
  args?: { data?: { message?: string } };
}

const editor = await Editor.start({ files: { 'large.elect': SCENARIO }, viewport: { width: 2200, height: 1000 } });
const { panel, page } = editor;
const body = panel.locator('body');
const press = (name: string) => panel.getByRole('button', { name, exact: true }).click();

/** Notes each delay in the page, from a cause until the frame that shows its effect has been drawn. */
async function watchDelays(): Promise<void> {
  await body.evaluate((body) => {
    let cause: number | undefined;
    let shown: string | undefined;
    addEventListener('message', ({ data }) => {
      if (data.view?.state === 'finished' && data.view.runs[0].tracing.state === 'recording') cause = performance.now();
    });
    addEventListener(
      'pointerdown',
      ({ target, timeStamp }) => (target as Element).closest('.scrubber') && (cause = timeStamp),
      true,
    );
    new MutationObserver(() => {
      const position = body.querySelector('.picture canvas')
        ? body.querySelector('[data-testid=position]')?.textContent
        : undefined;
      const [since, isNew] = [cause, position !== undefined && position !== shown];
      shown = position;
      if (!isNew || since === undefined) return;
      cause = undefined;
      requestAnimationFrame(() => setTimeout(() => (body.dataset.delay = String(performance.now() - since))));
    }).observe(body, { subtree: true, childList: true, characterData: true });
  });
}

async function delays(count: number, act: (index: number) => Promise<void>): Promise<number[]> {
  const found: number[] = [];
  for (let index = 0; index < count; index++) {
    await body.evaluate((body) => delete body.dataset.delay);
    await act(index);
    found.push(Number(await panel.locator('body[data-delay]').getAttribute('data-delay')));
  }
  return found;
}

async function seekTimes(): Promise<number[]> {
  const box = await panel.getByRole('slider').boundingBox();
  if (!box) throw new Error('The scrubber is not in view.');
  // Steps of the golden ratio leap all over the run.
  return delays(SEEKS, (index) =>
    page.mouse.click(box.x + box.width * (0.01 + 0.98 * (((index + 1) * 0.618) % 1)), box.y + 10),
  );
}

/** All the script on the page's thread between one frame and the next, the workbench's relaying included. */
async function frameTimes(): Promise<number[]> {
  const browser = page.context().browser();
  await press('Go to start');
  await press('Play');
  await browser?.startTracing(page, { categories: ['devtools.timeline', 'v8.execute'] });
  await body.evaluate(async (_, milliseconds) => {
    for (const end = performance.now() + milliseconds; performance.now() < end;) {
      await new Promise(requestAnimationFrame);
      console.timeStamp('frame');
    }
  }, PLAY_MILLISECONDS);
  const { traceEvents } = JSON.parse(String(await browser?.stopTracing())) as { traceEvents: TraceEvent[] };
  await press('Pause');

  const frames = traceEvents.filter(({ args }) => args?.data?.message === 'frame');
  const scripts = traceEvents
    .filter(
      ({ name, pid, tid }) =>
        pid === frames[0].pid && tid === frames[0].tid && /^(FunctionCall|RunMicrotasks)$/.test(name),
    )
    .sort((one, other) => one.ts - other.ts);
  const times = frames.slice(1).map(() => 0);
  let countedUntil = 0;
  for (const { ts, dur = 0 } of scripts) {
    const frame = frames.findLastIndex((mark) => mark.ts <= ts);
    if (frame in times) times[frame] += Math.max(0, ts + dur - Math.max(ts, countedUntil)) / 1000;
    countedUntil = Math.max(countedUntil, ts + dur);
  }
  return times;
}

function report(name: string, times: number[], target: number): void {
  const sorted = times.toSorted((one, other) => one - other);
  const [median, high, worst] = [0.5, 0.95, 1].map((share) => sorted[Math.ceil(share * sorted.length) - 1].toFixed(1));
  console.log(
    `${name}: median ${median} ms, 95% ${high} ms, worst ${worst} ms of ${times.length} (target ${target} ms)`,
  );
}

try {
  await editor.openFile('large.elect');
  await editor.runCommand('Election Lab: Run Election');
  await panel.getByTestId('position').waitFor();
  console.log(`${SCENARIO}: step ${await panel.getByTestId('position').innerText()}`);
  await watchDelays();
  report('first picture', await delays(RUNS, () => press('Run again')), 1000);
  for (const tabs of [
    ['Network', 'Summary'],
    ['Both', 'Inspector'],
  ]) {
    for (const name of tabs) await panel.getByRole('tab', { name }).click();
    report(`seek (${tabs.join(', ')})`, await seekTimes(), 50);
    report(`script in a frame (${tabs.join(', ')})`, await frameTimes(), 8);
  }
  console.log(`${cpus().length} × ${cpus()[0].model}, load ${loadavg()[0].toFixed(1)}`);
} finally {
  await editor.stop();
}
