import { Command, Option } from 'commander';
import { version } from '../../package.json';
import { NOTABLE_RUNS } from '../jobs/study';
import { FIGURE_FORMATS } from '../model/plot-view';
import { EXPORT_FIGURES, EXPORT_FORMATS } from '../model/trace/view/view';
import type { ExportOptions } from './export';
import type { GradeOptions } from './grading/grade';
import { list } from './list';
import { exitWith, print } from './output/terminal';
import { expanded } from './patterns';
import { run, type RunOptions } from './run';
import type { MergeOptions } from './shards';
import { validate } from './validate';
import { megabytes, seconds, shard, threadCount, wholeNumber } from './values';

const SEED = ['--seed <number>', "use this seed instead of each scenario's own", wholeNumber] as const;
const JSON_RESULTS = ['--json', 'print the results as JSON'] as const;
const JUNIT = ['--junit <file>', 'also write a JUnit report'] as const;
const HTML = ['--html <file>', 'also write the viewer as one self-contained page'] as const;
const PLOTS = ['--plots <folder>', "also write each of the sweeps' plots"] as const;
const NO_BOUNDS = ['--no-bounds', 'leave the theoretical curves out of a plot'] as const;
const logAxes = () => new Option('--log <axes>', 'give a plot logarithmic axes').choices(['x', 'y', 'xy']);
const plotFormat = () =>
  new Option('--plot-format <format>', 'what --plots writes').choices(Object.keys(FIGURE_FORMATS)).default('svg');

/** Commander takes whatever follows for an option's value, so `--html --json` would write a file named --json. */
function refuseSwallowedOptions(command: Command): void {
  for (const option of command.options) {
    const value: unknown = command.getOptionValue(option.attributeName());
    if (typeof value === 'string' && command.options.some(({ long }) => long === value))
      command.error(`error: option '${option.flags}' argument missing`);
  }
}

export const program = new Command('elect')
  .description('Run and check leader elections.')
  .version(version)
  .exitOverride()
  .showHelpAfterError('(`elect --help` lists the commands, and `elect COMMAND --help` their options.)')
  .hook('preAction', (_, command) => refuseSwallowedOptions(command))
  .configureOutput({ writeOut: (text) => print(text.trimEnd()) })
  .addHelpText(
    'after',
    '\nExit status: 0 all is well, 1 a failed expectation or an unexpected violation, 2 bad input, 3 incomplete.',
  );

const SUMMARIES = {
  run: 'run the scenarios in the files: one election, a sweep or a search each',
  verify: 'search every schedule of the scenarios in the files',
};

for (const [name, summary] of Object.entries(SUMMARIES)) {
  program
    .command(name)
    .description(summary)
    .argument('<files...>', 'scenario files')
    .option('--scenario <name>', 'run only the scenario of this name')
    .option(...SEED)
    .option('--algorithm <name>', "run this built-in algorithm or module instead of each scenario's own")
    .option('--time-limit <seconds>', 'end each scenario as incomplete after this long', seconds)
    .option('--jobs <number>', 'the threads for a sweep (default: one for each core)', threadCount)
    .option(...JSON_RESULTS)
    .option('--csv <file>', 'also write a row for each run')
    .option(...HTML)
    .option(...JUNIT)
    .option(...PLOTS)
    .addOption(plotFormat())
    .option('--trace <file>', 'also save the run as an .elect-trace file')
    .addOption(
      new Option('--pick <run>', 'which of many runs --trace saves (default: failing, else dearest)').choices(
        NOTABLE_RUNS,
      ),
    )
    .addOption(
      new Option('--shard <I/N>', 'do part I of N, and print it for `elect merge`')
        .argParser(shard)
        .conflicts(['html', 'junit', 'plots', 'trace', 'timeLimit']),
    )
    .option('--out <file>', 'write the shard to this file instead of standard output')
    .addOption(logAxes())
    .option(...NO_BOUNDS)
    .action(async (files: string[], options: RunOptions) =>
      exitWith(await run(await expanded(files), options, name === 'verify')),
    );
}

program
  .command('grade')
  .description("run each submission in place of the file's own algorithm, on that algorithm's terms")
  .argument('<file>', 'a scenario file')
  .argument('<submissions...>', 'folders of modules, modules or built-in algorithms')
  .option('--scenario <name>', 'grade only by the scenario of this name')
  .option(...SEED)
  .option('--time-limit <seconds>', 'for each submission in each scenario', seconds, 10)
  .option('--memory-limit <megabytes>', 'for each submission', megabytes, 1024)
  .option('--jobs <number>', 'the submissions graded at once (default: one for each core)', threadCount)
  .option(...JSON_RESULTS)
  .option('--csv <file>', 'also write a row for each submission')
  .option(...JUNIT)
  .option('--replays <folder>', 'also save each failing run, with all that its author needs to repeat it')
  .action(async (file: string, submissions: string[], options: GradeOptions) =>
    exitWith(await (await import('./grading/grade')).grade(file, await expanded(submissions), options)),
  );

// How `grade` starts the process of one submission.
program
  .command('booth <parent> <bytes>', { hidden: true })
  .action(async (parent: string, bytes: string) =>
    (await import('./grading/tasks')).serve(Number(parent), Number(bytes)),
  );

program
  .command('merge')
  .description('join shards into the result of the whole command')
  .argument('<shards...>', 'what `elect run --shard` printed')
  .option(...JSON_RESULTS)
  .option(...PLOTS)
  .addOption(plotFormat())
  .option(...HTML)
  .addOption(logAxes())
  .option(...NO_BOUNDS)
  .action(async (files: string[], options: MergeOptions) =>
    exitWith(await (await import('./shards')).merge(await expanded(files), options)),
  );

program
  .command('validate')
  .description("print the editor's diagnostics, without running anything")
  .argument('<files...>', 'scenario files')
  .option('--json', 'print the diagnostics as JSON')
  .action(async (files: string[], options: { json?: boolean }) => exitWith(validate(await expanded(files), options)));

program
  .command('format')
  .description('set the spacing and indentation of scenario files, in place')
  .argument('<files...>', 'scenario files')
  .option('--check', 'change nothing, and exit with 1 if a file is not formatted')
  .action(async (files: string[], options: { check?: boolean }) =>
    exitWith((await import('./format')).formatFiles(await expanded(files), options)),
  );

program
  .command('export')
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
  .addOption(logAxes())
  .option(...NO_BOUNDS)
  .action(async (file: string, options: ExportOptions) =>
    exitWith(await (await import('./export')).exportFile(file, options)),
  );

program
  .command('examples')
  .description('list the examples, or copy one into this folder')
  .argument('[name]', 'the example to copy')
  .action(async (name?: string) => exitWith((await import('./starting')).examples(name)));

program
  .command('new')
  .description('write an algorithm of your own to start from, with a scenario that runs it')
  .argument('<name>', 'for the module and its scenario')
  .option('--from <algorithm>', 'copy this built-in algorithm instead of the short starter')
  .action(async (name: string, { from }: { from?: string }) =>
    exitWith((await import('./starting')).newAlgorithm(name, from)),
  );

program
  .command('list')
  .description('list the algorithms, topologies, statements and metrics')
  .option('--json', 'print the catalogue as JSON')
  .action((options: { json?: boolean }) => exitWith(list(options)));
