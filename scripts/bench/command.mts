// The command as a whole: its start, its sweeps and its memory.
import { availableParallelism } from 'node:os';
import { elect, heading, peakMegabytes, repeated, row, timed } from './timing';

heading('The command', 'Measure', 'Figure');
const bare = repeated(15, () => timed(process.execPath, '-e', '0').seconds);
const small = repeated(15, () => elect('algorithm peterson; topology ring(8)').seconds);
row('`node -e 0`, in ms', 1000 * bare);
row('`elect run` on a ring of 8, in ms', 1000 * small);

const SWEEP = 'algorithm chang-roberts; topology ring(16); ids random';
const large = repeated(5, () => {
  const { seconds, result } = elect('algorithm chang-roberts; topology ring(6000)');
  return result.messages / (seconds - small) / 1e6;
});
row('Chang-Roberts on a ring of 6,000, in millions of messages a second after the start', large);
for (const runs of [1e5, 1e6]) {
  const swept = repeated(5, () => {
    const { seconds, result } = elect(`${SWEEP}; runs ${runs}`, '--jobs', '1');
    return (runs * result.points[0].quantities.messages.mean) / (seconds - small) / 1e6;
  });
  row(`The same for ${runs} runs on a random ring of 16, on one thread`, swept);
}

const cores = Math.min(availableParallelism(), 2);
const [one, several] = [1, cores].map((jobs) =>
  repeated(3, () => elect(`${SWEEP}; runs 3e6`, '--jobs', String(jobs)).seconds),
);
row(`The speed of 3 million such runs on ${cores} threads over one`, one / several);

for (const scenario of [
  `${SWEEP}; runs 1e5`,
  `${SWEEP}; runs 3e6`,
  'algorithm peterson; topology ring(5e6); ids random',
  'algorithm bully; topology complete(2000)',
]) {
  row(`Peak MB of \`${scenario}\``, peakMegabytes(scenario));
}
