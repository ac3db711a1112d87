// Every algorithm through the built command, so that no run finds the compiler warmed or muddled by another.
import { elect, heading, repeated, row } from './timing';

const SIZES = [1e5, 1e6, 1e7];

const root = (messages: number, power: number): number => Math.round(messages ** (1 / power));
const ring = (n: number): string => `ring(${Math.round(n)}); ids random`;
const torus = (n: number): string => `torus(${root(n, 2)}, ${root(n, 2)}); ids random`;
const complete = (messages: number): string => `complete(${root(messages, 2)})`;
/** For those that cost about n an election, on a network of n² channels. */
const reelections = (messages: number, perProcess: number): string =>
  `complete(100); initiators 1; ${Array.from({ length: messages / 100 / perProcess / 2 }, (_, round) => `crash 100 at ${4000 * round + 2000}; recover 100 at ${4000 * round + 4000}`).join('\n')}`;

/** By algorithm: a setting in which it sends about so many messages. */
const WORKLOADS: Record<string, (messages: number) => string> = {
  lelann: (messages) => ring(root(messages, 2)),
  'chang-roberts': (messages) => `ring(${root(2 * messages, 2)})`,
  peterson: (messages) => ring(messages / 24),
  'hirschberg-sinclair': (messages) => ring(messages / 70),
  franklin: (messages) => ring(messages / 24),
  'frederickson-lynch': (messages) => `${ring(messages / 2)}; delay synchronous`,
  'itai-rodeh': (messages) => ring(messages / 14),
  tree: (messages) => `random-tree(${messages / 4})`,
  phase: (messages) => torus(root(messages / 4, 3) ** 2),
  floodmax: (messages) => `${torus(root(messages / 4, 3) ** 2)}; delay synchronous`,
  extinction: (messages) => torus(messages / 40),
  'extinction(wave: tarry)': (messages) => torus(messages / 8),
  bully: complete,
  kordafshari: complete,
  mamun: (messages) => complete(messages / 2),
  'garcia-molina': (messages) => reelections(messages, 6),
  'election-commission': (messages) => reelections(messages, 1),
  'rf-bully': (messages) => `${complete(messages)}; initiators 1`,
  'rf-bully(every: 10)': (messages) => `${complete(messages / 10)}; until 90`,
  'list-ring': (messages) => `complete(100); runs ${Math.ceil(messages / 40_000)}`,
  'rf-ring': (messages) => `ring(100); initiators 1; runs ${messages / 200}`,
};

const startUp = repeated(5, () => elect('algorithm lelann; topology ring(1)').seconds);

function rate(scenario: string): number {
  const { seconds, result } = elect(scenario, '--jobs', '1');
  const messages = result.messages ?? result.runs * result.points[0].quantities.messages.mean;
  return messages / Math.max(seconds - startUp, 0.001) / 1e6;
}

const wanted = process.argv.slice(2);
heading('Millions of messages a second, without the start of the process', 'Algorithm', '10⁵ messages', '10⁶', '10⁷');
for (const [algorithm, setting] of Object.entries(WORKLOADS)) {
  if (wanted.length > 0 && !wanted.includes(algorithm)) continue;
  row(algorithm, ...SIZES.map((messages) => rate(`algorithm ${algorithm}; topology ${setting(messages)}`)));
}

heading('The same, for each model', 'Setting', '10⁵ messages', '10⁶', '10⁷');
for (const [algorithm, settings] of [
  [
    'extinction',
    ['delay constant(1)', 'delay synchronous', 'delay exponential(1)', 'channels unordered', 'expect words > 0'],
  ],
  ['bully', ['crash leader at 9', 'resource e(initial: 1e9, drain: 1, sending: 1)']],
] as const) {
  if (wanted.length > 0 && !wanted.includes(algorithm)) continue;
  for (const setting of settings) {
    row(
      `${algorithm}; ${setting}`,
      ...SIZES.map((messages) =>
        rate(`algorithm ${algorithm}; topology ${WORKLOADS[algorithm](messages)}; ${setting}`),
      ),
    );
  }
}
