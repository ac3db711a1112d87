// Whole process against whole process, in turns. The peers need a C++ compiler, and Debian's libns3-dev and spin.
import { resolve } from 'node:path';
import { elect, timed, weighed } from '../processes';
import { leaveOut, median, Table } from '../report';

const PAIRS = 3;
/** No further pair begins after this long, since a long one varies little. */
const ENOUGH_SECONDS = 8;

/** Half, once and three times the usual work. */
const SIMULATIONS = [
  ['chang-roberts', [4200, 6000, 10_400], (size: number) => `ring(${size})`],
  ['peterson', [150_000, 300_000, 900_000], (size: number) => `ring(${size}); ids random`],
  ['extinction', [280, 400, 700], (size: number) => `torus(${size}, ${size}); ids random; announce`],
] as const;

const SCATTERED = Array.from({ length: 100 }, (_, position) => ((position * 7) % 100) + 1);
const SEARCHES = [
  ['peterson', ['-DN=100'], `ring(100); ids [${SCATTERED}]`],
  ['extinction', ['-DN=4'], 'complete(4); announce'],
  ['extinction', ['-DN=8', '-DRING'], 'ring(8); announce'],
] as const;

const source = (name: string): string => resolve('scripts/bench/peers', name);
const nameOf = (algorithm: string, network: string): string => `${algorithm} on ${network.split(';')[0]}`;

function succeeds(program: string, ...words: string[]): boolean {
  try {
    timed(program, ...words);
    return true;
  } catch {
    return false;
  }
}

/** The median of each figure. */
function inTurns(pair: () => number[]): number[] {
  const pairs: number[][] = [];
  const deadline = performance.now() + 1000 * ENOUGH_SECONDS;
  while (pairs.length < PAIRS && performance.now() < deadline) pairs.push(pair());
  return pairs[0].map((_, column) => median(pairs.map((figures) => figures[column])));
}

let isBuilt: boolean | undefined;
const hasNs3 = (): boolean =>
  (isBuilt ??= succeeds('g++', '-O3', '-std=c++17', '-DNS3', source('elections.cc'), '-o', 'ns3', '-lns3-core'));

function rateOfNs3(algorithm: string, size: number): number {
  const { stdout, seconds } = timed('./ns3', algorithm, String(size));
  return JSON.parse(stdout).messages / seconds / 1e6;
}

let usualRate: number | undefined;

/** On Chang-Roberts at the usual size, in millions of messages a second. */
export function ns3Rate(): number | undefined {
  const [algorithm, [, usual]] = SIMULATIONS[0];
  if (hasNs3()) usualRate ??= rateOfNs3(algorithm, usual);
  return usualRate;
}

export async function ns3(): Promise<void> {
  if (!hasNs3()) return leaveOut('ns-3');
  const table = new Table('Beside ns-3', 'Millions of messages a second.', [
    'Workload',
    'ns-3',
    'Election Lab',
    'Ratio',
  ]);
  for (const [algorithm, sizes, network] of SIMULATIONS) {
    for (const size of sizes) {
      await table.row(nameOf(algorithm, network(size)), () => {
        const [theirs, ours, ratio] = inTurns(() => {
          const peer = rateOfNs3(algorithm, size);
          const { seconds, result } = elect(`algorithm ${algorithm}; topology ${network(size)}; expect leader = 1`);
          const own = result.messages / seconds / 1e6;
          return [peer, own, own / peer];
        });
        return [theirs, ours, table.judge('twice as fast as ns-3', ratio, ratio >= 2)];
      });
    }
  }
}

export async function spin(): Promise<void> {
  if (!succeeds('spin', '-V')) return leaveOut('SPIN');
  const table = new Table('Beside SPIN', "Seconds to a verdict. The ratio is of SPIN's two times together.", [
    'Workload',
    'SPIN compiles',
    'SPIN searches',
    'Election Lab',
    'Ratio',
    'Our states',
    'Our MB',
  ]);
  for (const [model, flags, network] of SEARCHES) {
    await table.row(nameOf(model, network), () => {
      const scenario = `algorithm ${model}; topology ${network}; schedules every; expect leader = 1`;
      const [compiling, searching, ours, ratio] = inTurns(() => {
        const compiling =
          timed('spin', '-a', ...flags, source(`${model}.pml`)).seconds +
          timed('gcc', '-O2', '-w', '-DSAFETY', '-DCOLLAPSE', '-DVECTORSZ=16384', 'pan.c', '-o', 'pan').seconds;
        const { stdout, seconds: searching } = timed('./pan', '-m100000', '-w24', '-n');
        if (!stdout.includes('errors: 0') || stdout.includes('not completed')) throw new Error(stdout);
        const { seconds } = elect(scenario);
        return [compiling, searching, seconds, (compiling + searching) / seconds];
      });
      const { result, megabytes } = weighed(scenario);
      const verdict = table.judge('five times as fast as SPIN', ratio, ratio >= 5);
      return [compiling, searching, ours, verdict, result.states, megabytes];
    });
  }
}
