import { Command, CommanderError, InvalidArgumentError, Option } from 'commander';
import { version } from '../../package.json';
import { NOTABLE_RUNS } from '../jobs/study';
import { FileProblem } from '../language/surroundings';
import { EXPORT_FIGURES, EXPORT_FORMATS } from '../model/trace-view';
import { BAD_INPUT } from './exit-status';
import type { ExportOptions } from './export';
import { list } from './list';
import { run, type RunOptions } from './run';
import { formatInCode, printable } from './sources';
import { NeedsSupervisor, supervise } from './supervisor';
import { validate } from './validate';

const MOST_THREADS = 512;

function wholeNumber(text: string): number {
  const value = Number(text.replaceAll('_', ''));
  if (text.trim() === '' || !Number.isSafeInteger(value) || value < 0) {
    throw new InvalidArgumentError('It must be a whole number from 0 up.');
  }
  return value;
}

function threadCount(text: string): number {
  const count = Number(text);
  if (Number.isInteger(count) && count >= 1 && count <= MOST_THREADS) return count;
  throw new InvalidArgumentError(`It must be a whole number from 1 to the limit of ${MOST_THREADS}.`);
}

function shard(text: string): RunOptions['shard'] {
  const [index, count] = (/^(\d{1,9})\/(\d{1,9})$/.exec(text) ?? []).slice(1).map(Number);
  if (index >= 1 && index <= count) return { index, count };
  throw new InvalidArgumentError('Write it as I/N, with I from 1 to N.');
}

/** Of the commands that draw a sweep. */
function withPlotStyle(command: Command): Command {
  return command
    .addOption(new Option('--log <axes>', 'give a plot logarithmic axes').choices(['x', 'y', 'xy']))
    .option('--no-bounds', 'leave the theoretical curves out of a plot');
}

const PLOTS = ['--plots <folder>', "also write each of the sweeps' plots as SVG"] as const;

const program = new Command('elect')
  .description('Run and check leader elections.')
  .version(version)
  .exitOverride()
  .addHelpText(
    'after',
    '\nExit status: 0 all is well, 1 a failed expectation or an unexpected violation, 2 bad input, 3 incomplete.',
  );

const SUMMARIES = {
  run: 'run the scenarios in the files: one election, a sweep or a search each',
  verify: 'search every schedule of the scenarios in the files',
};

for (const [name, summary] of Object.entries(SUMMARIES)) {
  withPlotStyle(program.command(name))
    .description(summary)
    .argument('<files...>', 'scenario files')
    .option('--scenario <name>', 'run only the scenario of this name')
    .option('--seed <number>', "use this seed instead of each scenario's own", wholeNumber)
    .option('--jobs <number>', 'the threads for a sweep (default: one for each core)', threadCount)
    .option('--json', 'print the results as JSON')
    .option('--csv <file>', 'also write a row for each run')
    .option('--html <file>', 'also write the viewer as one self-contained page')
    .option(...PLOTS)
    .option('--trace <file>', 'also save the run as an .elect-trace file')
    .addOption(
      new Option('--pick <run>', 'which of many runs --trace saves (default: failing, else dearest)').choices(
        NOTABLE_RUNS,
      ),
    )
    .addOption(
      new Option('--shard <I/N>', 'do part I of N, and print it for `elect merge`')
        .argParser(shard)
        .conflicts(['html', 'plots', 'trace']),
    )
    .action(
      async (files: string[], options: RunOptions) =>
        void (process.exitCode = await run(files, options, name === 'verify')),
    );
}

withPlotStyle(program.command('merge'))
  .description('join shards into the result of the whole command')
  .argument('<shards...>', 'what `elect run --shard` printed')
  .option('--json', 'print the results as JSON')
  .option(...PLOTS)
  .option('--html <file>', 'also write the viewer as one self-contained page')
  .action(
    async (files: string[], options: object) =>
      void (process.exitCode = await (await import('./shards')).merge(files, options)),
  );

program
  .command('validate')
  .description("print the editor's diagnostics, without running anything")
  .argument('<files...>', 'scenario files')
  .option('--json', 'print the diagnostics as JSON')
  .action((files: string[], options: { json?: boolean }) => void (process.exitCode = validate(files, options)));

program
  .command('format')
  .description('set the spacing and indentation of scenario files, in place')
  .argument('<files...>', 'scenario files')
  .option('--check', 'change nothing, and exit with 1 if a file is not formatted')
  .action(
    async (files: string[], options: { check?: boolean }) =>
      void (process.exitCode = (await import('./format')).formatFiles(files, options)),
  );

withPlotStyle(program.command('export'))
  .description('write one run as a figure or a log, or a sweep as a plot')
  .argument('<file>', 'a scenario file or an .elect-trace file')
  .addOption(new Option('--format <format>', 'what to write').choices(EXPORT_FORMATS).makeOptionMandatory())
  .addOption(new Option('--figure <figure>', 'what SVG or TikZ draws').choices(EXPORT_FIGURES).default('space-time'))
  .option('--step <number>', 'draw the network after this step, or begin the diagram with it', wholeNumber)
  .option('--count <number>', 'the most steps in the diagram (default: 200)', wholeNumber)
  .option('--to-scale', 'space the diagram by time instead of evenly')
  .option('--plot <name>', 'which of a sweep\'s plots, such as "dead by size" (default: the first)')
  .option('--histogram [point]', 'draw the histogram of one point instead, such as "16, peterson"')
  .option('--scenario <name>', 'the scenario, where the file has several')
  .option('--seed <number>', "use this seed instead of the scenario's own", wholeNumber)
  .option('--out <file>', 'write to this file instead of standard output')
  .action(
    async (file: string, options: ExportOptions) =>
      void (process.exitCode = await (await import('./export')).exportFile(file, options)),
  );

program
  .command('list')
  .description('list the algorithms, topologies, statements and metrics')
  .option('--json', 'print the catalogue as JSON')
  .action(list);

// A reader such as `head` may close the pipe early, which is no fault of the run.
process.stdout.on('error', (error: NodeJS.ErrnoException) => {
  if (error.code === 'EPIPE') return;
  process.stderr.write(`elect: cannot write the output: ${error.message}\n`);
  process.exitCode = BAD_INPUT;
});

program.parseAsync().catch(async (error: unknown) => {
  if (error instanceof NeedsSupervisor) return void (process.exitCode = await supervise());
  if (error instanceof FileProblem && error.inCode)
    process.stderr.write(printable(`${formatInCode(error.inCode, error.message)}\n`));
  else if (!(error instanceof CommanderError))
    process.stderr.write(`elect: ${error instanceof Error ? error.message : String(error)}\n`);
  process.exitCode = error instanceof CommanderError && error.exitCode === 0 ? 0 : BAD_INPUT;
});
