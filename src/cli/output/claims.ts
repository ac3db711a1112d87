import { existsSync, statSync } from 'node:fs';
import { MODULE_NAME } from '../../language/vocabulary';
import type { Study } from '../../model/study';
import { Output } from './output';
import { behindLinks, isSameFile, STANDARD_OUTPUT } from './sinks';
import { reserveStandardOutput } from './terminal';

/** The outputs that options ask for, by option. It throws if one cannot be written, or would destroy something. */
export function claimOutputs<Option extends string>(
  paths: Record<Option, string | undefined>,
  inputs: string[],
): Partial<Record<Option, Output>> {
  const outputs: Partial<Record<Option, Output>> = {};
  const claimants = new Map<string, string>();
  for (const [option, path] of Object.entries(paths) as [Option, string | undefined][]) {
    if (path === undefined) continue;
    if (path === '') throw new Error(`--${option} needs the name of a file`);
    const { isStandardOutput } = (outputs[option] = new Output(path)).check();
    if (isStandardOutput) reserveStandardOutput();
    else if (existsSync(path) && !statSync(path).isFile()) continue;
    else refuseInput(option, path, inputs);
    const place = isStandardOutput ? STANDARD_OUTPUT : behindLinks(path);
    const rival = claimants.get(place);
    if (rival !== undefined)
      throw new Error(`--${rival} and --${option} would both write ${isStandardOutput ? 'standard output' : path}`);
    claimants.set(place, option);
  }
  return outputs;
}

/** For an option that is a switch, such as `--json`. */
export function printedIf(isWanted: boolean | undefined): string | undefined {
  return isWanted ? STANDARD_OUTPUT : undefined;
}

export function topologyFilesOf(studies: Study[]): string[] {
  const topologies = studies.flatMap(({ points }) => points.map(({ topology }) => topology));
  return [...new Set(topologies.flatMap((topology) => (topology.source === 'file' ? topology.path : [])))];
}

/** By its ending too, because `--html *.elect` makes the first scenario file the output. */
function refuseInput(option: string, path: string, inputs: string[]): void {
  const statsOf = (file: string) => statSync(file, { bigint: true });
  if (path.toLowerCase().endsWith('.elect')) throw new Error(`--${option} would overwrite the scenario file ${path}`);
  if (!existsSync(path)) return;
  if (MODULE_NAME.test(path) || inputs.some((input) => existsSync(input) && isSameFile(statsOf(input), statsOf(path))))
    throw new Error(`--${option} would overwrite the input ${path}`);
}
