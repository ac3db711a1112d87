import { weighed } from '../processes';
import { spell, Table } from '../report';
import { startUp } from './command';

/** Each size has about ten times the states of the one before. */
const SEARCHES: Record<string, [(n: number) => string, number[]]> = {
  'extinction on a ring': [(n) => `algorithm extinction; topology ring(${n}); announce`, [6, 8, 10]],
  'chang-roberts, unordered': [(n) => `algorithm chang-roberts; topology ring(${n}); channels unordered`, [6, 7, 8]],
  'peterson, every placement': [(n) => `algorithm peterson; topology ring(${n}); ids every`, [5, 6, 7]],
  'bully, with a dead leader': [
    (n) => `algorithm bully; topology complete(${n}); crash leader; initiators 1`,
    [4, 5, 6],
  ],
};

export async function search(): Promise<void> {
  const table = new Table('Search', 'States, and seconds on one thread without the start of the process.', [
    'Search',
    'Small',
    'Usual',
    'Large',
    'Growth',
    'MB, large',
  ]);
  for (const [name, [scenario, ns]] of Object.entries(SEARCHES)) {
    await table.row(name, () => {
      const sizes = ns.map((n) => {
        const { seconds, megabytes, result } = weighed(`${scenario(n)}; schedules every`, '--jobs', '1');
        return { seconds: seconds - startUp(), megabytes, work: result.states };
      });
      return [
        ...sizes.map(({ seconds, work }) => `${spell(work)} in ${seconds.toFixed(2)}`),
        table.growth(sizes),
        sizes[2].megabytes,
      ];
    });
  }
}
