// Whole process against whole process, in turns. It needs a C++ compiler, and Debian's libns3-dev and spin.
import { resolve } from 'node:path';
import { elect, heading, median, peakMegabytes, row, timed } from './timing';

const PAIRS = 3;
const source = (name: string): string => resolve('scripts/bench/peers', name);

function isInstalled(name: string, program: string, ...words: string[]): boolean {
  try {
    timed(program, ...words);
    return true;
  } catch {
    console.log(`\n${name} is not installed, so it is left out.`);
    return false;
  }
}

if (isInstalled('ns-3', 'g++', '-O3', '-std=c++17', '-DNS3', source('elections.cc'), '-o', 'ns3', '-lns3-core')) {
  heading('Millions of messages a second', 'Workload', 'ns-3', 'Election Lab', 'Ratio');
  const workloads = [
    ['chang-roberts', [4200, 6000, 10400], (size: number) => `ring(${size})`],
    ['peterson', [150_000, 300_000, 900_000], (size: number) => `ring(${size}); ids random`],
    ['extinction', [280, 400, 700], (size: number) => `torus(${size}, ${size}); ids random; announce`],
  ] as const;
  for (const [algorithm, sizes, network] of workloads) {
    for (const size of sizes) {
      const pairs = Array.from({ length: PAIRS }, () => {
        const peer = timed('./ns3', algorithm, String(size));
        const { seconds, result } = elect(`algorithm ${algorithm}; topology ${network(size)}; expect leader = 1`);
        return [JSON.parse(peer.stdout).messages / peer.seconds / 1e6, result.messages / seconds / 1e6];
      });
      const [theirs, ours] = [0, 1].map((side) => median(pairs.map((pair) => pair[side])));
      row(
        `${algorithm} on ${network(size).split(';')[0]}`,
        theirs,
        ours,
        median(pairs.map(([peer, own]) => own / peer)),
      );
    }
  }
}

if (isInstalled('SPIN', 'spin', '-V')) {
  heading(
    'Seconds to a verdict',
    'Workload',
    'SPIN compiles',
    'SPIN searches',
    'Election Lab',
    'Ratio',
    'States',
    'MB',
  );
  const ids = Array.from({ length: 100 }, (_, position) => ((position * 7) % 100) + 1);
  for (const [model, flags, network] of [
    ['peterson', ['-DN=100'], `ring(100); ids [${ids}]`],
    ['extinction', ['-DN=4'], 'complete(4); announce'],
    ['extinction', ['-DN=8', '-DRING'], 'ring(8); announce'],
    ['extinction', ['-DN=9', '-DRING'], 'ring(9); announce'],
  ] as const) {
    const scenario = `algorithm ${model}; topology ${network}; schedules every; expect leader = 1`;
    const trials = Array.from({ length: PAIRS }, () => {
      const generating = timed('spin', '-a', ...flags, source(`${model}.pml`)).seconds;
      const compiling = timed(
        'gcc',
        '-O2',
        '-w',
        '-DSAFETY',
        '-DCOLLAPSE',
        '-DVECTORSZ=16384',
        'pan.c',
        '-o',
        'pan',
      ).seconds;
      const search = timed('./pan', '-m100000', '-w24', '-n');
      if (!search.stdout.includes('errors: 0') || search.stdout.includes('not completed'))
        throw new Error(search.stdout);
      const { seconds, result } = elect(scenario);
      return [
        generating + compiling,
        search.seconds,
        seconds,
        (generating + compiling + search.seconds) / seconds,
        result.states,
      ];
    });
    const figures = trials[0].map((_, column) => median(trials.map((trial) => trial[column])));
    row(
      `${model} on ${network.split(';')[0]}`,
      ...figures.slice(0, -1),
      String(figures.at(-1)),
      peakMegabytes(scenario),
    );
  }
}
