import { CommanderError } from 'commander';
import { Interrupted } from '../jobs/timed-call';
import { FileProblem } from '../language/surroundings';
import { program } from './commands';
import { BAD_INPUT, exitStatus } from './exit-status';
import { exitWith, printError, remark, watchStandardStreams } from './output/terminal';
import { formatInCode } from './problems';
import { isSupervised, NeedsSupervisor, supervise, underSupervisor } from './supervisor';

async function main(): Promise<void> {
  try {
    await program.parseAsync();
  } catch (error) {
    exitWith(error instanceof NeedsSupervisor ? await supervise() : report(error));
  }
}

/** Returns the exit status. */
function report(error: unknown): number {
  if (error instanceof CommanderError) return error.exitCode === 0 ? 0 : BAD_INPUT;
  if (error instanceof Interrupted) {
    remark(`${error.message} while the scenarios and their modules were loading.`);
    return exitStatus(['incomplete']);
  }
  if (error instanceof FileProblem && error.inCode) printError(formatInCode(error.inCode, error.message));
  else remark(error instanceof Error ? error.message : String(error));
  return BAD_INPUT;
}

watchStandardStreams();
void (isSupervised() ? underSupervisor(main) : main());
