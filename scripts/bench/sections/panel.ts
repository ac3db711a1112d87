// The packaged extension in a real VS Code.
import { execFileSync } from 'node:child_process';
import which from 'which';
import { Editor } from '../../../test/editor/editor';
import { firstPictureTime, frameTimes, seekTimes, watchPictures } from '../panel-timing';
import { isWanted, leaveOut, median, quantile, spell, Table } from '../report';

const RUNS = 5;
/** LeLann takes n² steps. The first picture has a target where the run itself takes no time to speak of. */
const RINGS = [
  { file: 'small.elect', n: 10, isQuick: true },
  { file: 'usual.elect', n: 316, isQuick: true },
  { file: 'large.elect', n: 1000, isQuick: false },
].map((ring) => ({ ...ring, name: `lelann on ring(${ring.n})` }));

export async function panel(): Promise<void> {
  const rings = RINGS.filter(({ name }) => isWanted(name));
  if (rings.length === 0) return;
  for (const program of [process.env.CODE_SERVER ?? 'code-server', process.env.CHROMIUM ?? 'chromium'])
    if (!which.sync(program, { nothrow: true })) return leaveOut(`The panel needs ${program}, which`);
  execFileSync(process.execPath, ['scripts/package.mjs'], { stdio: 'ignore' });

  const table = new Table(
    'The panel',
    'Milliseconds, as median / 95th percentile / worst. Seeks and frames are with both figures and the inspector in view.',
    ['Run', 'Palette to first picture', 'Seek', 'Script in a frame'],
  );
  const spread = (times: number[], target?: [string, number]): string => {
    const worst = Math.max(...times);
    const verdict = target ? table.judge(target[0], worst, worst <= target[1]) : spell(worst);
    return `${spell(median(times))} / ${spell(quantile(times, 0.95))} / ${verdict}`;
  };

  const files = Object.fromEntries(
    rings.map(({ file, n }) => [file, `topology ring(${n}); ids random; algorithm lelann`]),
  );
  const editor = await Editor.start({ files, viewport: { width: 2200, height: 1000 } });
  const show = async (...tabs: string[]): Promise<void> => {
    for (const name of tabs) await editor.panel.getByRole('tab', { name }).click();
  };
  try {
    await editor.openFile(rings[0].file);
    await editor.runCommand('Election Lab: Run Election');
    await editor.panel.getByTestId('position').waitFor();
    await watchPictures(editor);
    for (const { name, file, isQuick } of rings) {
      await table.row(name, async () => {
        await show('Network', 'Summary');
        await editor.code.click();
        await editor.openFile(file);
        const pictures: number[] = [];
        for (let run = 0; run < RUNS; run++) pictures.push(await firstPictureTime(editor));
        await show('Both', 'Inspector');
        return [
          spread(pictures, isQuick ? ['from the palette to the first picture within 500 ms', 500] : undefined),
          spread(await seekTimes(editor), ['any seek within 50 ms', 50]),
          spread(await frameTimes(editor), ["a frame's script within 8 ms", 8]),
        ];
      });
    }
  } finally {
    await editor.stop();
  }
}
