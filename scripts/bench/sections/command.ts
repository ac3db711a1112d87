// The command as a whole: its start, its memory and its sweeps.
import { availableParallelism } from 'node:os';
import { elect, repeated, timed, weighed } from '../processes';
import { median, Table } from '../report';

const SMALL = 'algorithm peterson; topology ring(8)';
const RING_SWEEP = 'algorithm chang-roberts; topology ring(16); ids random';

/** Each with its usual number of runs at a point. */
const SWEEPS: Record<string, [(runs: number) => string, number]> = {
  'runs of a ring of 16': [(runs) => `${RING_SWEEP}; runs ${runs}`, 100_000],
  'runs of random networks': [(runs) => `algorithm extinction; topology random(16, 32); runs ${runs}`, 5000],
  'runs with a crash': [(runs) => `algorithm bully; topology complete(8); crash leader at 9; runs ${runs}`, 5000],
  'points of 10 runs': [(points) => `${RING_SWEEP}; vary top in 1..${points}; delay uniform(0, top); runs 10`, 1000],
};

let measuredStart: number | undefined;
/** What the command takes to do next to nothing, in seconds. */
export const startUp = (): number => (measuredStart ??= repeated(5, () => elect(SMALL).seconds));

export async function command(): Promise<void> {
  const table = new Table('The command', 'Whole processes.', ['Measure', 'Figure']);
  await table.row('`elect run` on a ring of 8, over `node -e 0`', () => {
    const pairs = Array.from({ length: 15 }, () => [elect(SMALL).seconds, timed(process.execPath, '-e', '0').seconds]);
    const [ours, bare] = [0, 1].map((side) => 1000 * median(pairs.map((pair) => pair[side])));
    const verdict = table.judge('a small run within three times the start of Node', ours / bare, ours <= 3 * bare);
    return [`${verdict} (${ours.toFixed(0)} ms and ${bare.toFixed(0)} ms)`];
  });
  for (const [scenario, most] of [
    ['algorithm peterson; topology ring(5e6); ids random', 1500],
    ['algorithm bully; topology complete(2000)', 500],
  ] as const) {
    await table.row(`Peak MB of \`${scenario}\``, () => {
      const { megabytes } = weighed(scenario);
      return [table.judge('the bounds on memory', megabytes, megabytes <= most)];
    });
  }
}

export async function sweeps(): Promise<void> {
  const cores = Math.min(availableParallelism(), 2);
  const table = new Table(
    'Sweeps',
    'Millions of messages a second on one thread, without the start of the process: at a tenth of the size, the size, and ten times it.',
    ['Sweep', 'Small', 'Usual', 'Large', 'Growth', 'MB, usual', 'MB, large', `Large, ${cores} threads over one`],
  );
  for (const [name, [scenario, usual]] of Object.entries(SWEEPS)) {
    await table.row(`${usual.toLocaleString('en')} ${name}`, () => {
      const sizes = [usual / 10, usual, usual * 10].map((size) => {
        const { seconds, megabytes, result } = weighed(scenario(size), '--jobs', '1');
        const points: { runs: number; quantities: { messages: { mean: number } } }[] = result.points;
        const work = points.reduce((sum, { runs, quantities }) => sum + runs * quantities.messages.mean, 0);
        return { seconds: seconds - startUp(), megabytes, work };
      });
      const shared = elect(scenario(usual * 10), '--jobs', String(cores)).seconds - startUp();
      return [
        ...sizes.map(({ seconds, work }) => work / seconds / 1e6),
        table.growth(sizes),
        sizes[1].megabytes,
        sizes[2].megabytes,
        sizes[2].seconds / shared,
      ];
    });
  }
}
