import { Command, CommanderError, InvalidArgumentError, Option } from 'commander';
import { version } from '../../package.json';
import { EXPORT_FIGURES, EXPORT_FORMATS } from '../model/trace-view';
import { BAD_INPUT } from './exit-status';
import { exportFile, type ExportOptions } from './export';
import { list } from './list';
import { run, type RunOptions } from './run';
import { validate } from './validate';

function wholeNumber(text: string): number {
  const value = Number(text.replaceAll('_', ''));
  if (text.trim() === '' || !Number.isSafeInteger(value) || value < 0) {
    throw new InvalidArgumentError('It must be a whole number from 0 up.');
  }
  return value;
}

const program = new Command('elect')
  .description('Run and check leader elections.')
  .version(version)
  .exitOverride()
  .addHelpText(
    'after',
    '\nExit status: 0 all is well, 1 a failed expectation or an unexpected violation, 2 bad input, 3 incomplete.',
  );

program
  .command('run')
  .description('run the scenarios in the files, and judge each run')
  .argument('<files...>', 'scenario files')
  .option('--scenario <name>', 'run only the scenario of this name')
  .option('--seed <number>', "use this seed instead of each scenario's own", wholeNumber)
  .option('--json', 'print the results as JSON')
  .option('--html <file>', 'also write the trace viewer as one self-contained page')
  .option('--trace <file>', 'also save the run as an .elect-trace file')
  .action((files: string[], options: RunOptions) => void (process.exitCode = run(files, options)));

program
  .command('validate')
  .description("print the editor's diagnostics, without running anything")
  .argument('<files...>', 'scenario files')
  .option('--json', 'print the diagnostics as JSON')
  .action((files: string[], options: { json?: boolean }) => void (process.exitCode = validate(files, options)));

program
  .command('export')
  .description('write one run as a figure or a log')
  .argument('<file>', 'a scenario file or an .elect-trace file')
  .addOption(new Option('--format <format>', 'what to write').choices(EXPORT_FORMATS).makeOptionMandatory())
  .addOption(new Option('--figure <figure>', 'what SVG or TikZ draws').choices(EXPORT_FIGURES).default('space-time'))
  .option('--step <number>', 'draw the network after this step, or begin the diagram with it', wholeNumber)
  .option('--count <number>', 'the most steps in the diagram (default: 200)', wholeNumber)
  .option('--to-scale', 'space the diagram by time instead of evenly')
  .option('--scenario <name>', 'the scenario, where the file has several')
  .option('--seed <number>', "use this seed instead of the scenario's own", wholeNumber)
  .option('--out <file>', 'write to this file instead of standard output')
  .action((file: string, options: ExportOptions) => void (process.exitCode = exportFile(file, options)));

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

try {
  program.parse();
} catch (error) {
  if (!(error instanceof CommanderError))
    process.stderr.write(`elect: ${error instanceof Error ? error.message : String(error)}\n`);
  process.exitCode = error instanceof CommanderError && error.exitCode === 0 ? 0 : BAD_INPUT;
}
