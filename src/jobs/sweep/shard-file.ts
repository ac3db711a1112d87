import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { version } from '../../../package.json';
import type { RunResult } from '../../model/result';
import type { Study } from '../../model/study';
import type { StudyResult } from '../../model/sweep-result';
import { listed } from '../../model/wording';
import type { SweepOutline } from './outline';
import { summarise } from './summary';
import type { Shard } from './sweep';
import { mergeTallies, type Tally } from './tally';

const FORMAT = 'elect-shard';
const FORMAT_VERSION = 1;

/** One part of the work of a command. It holds all that merging needs. */
export interface ShardFile extends Shard {
  /** Equal for the shards of one command. */
  fingerprint: string;
  files: { path: string; text: string }[];
  /** `file` is an index of `files`. A single run has its result in the first shard. */
  studies: ({ file: number } & ({ result?: RunResult } | { outline: SweepOutline; tallies: Tally[] }))[];
}

export interface Merged {
  result: StudyResult;
  file: ShardFile['files'][number];
}

const digest = (text: string): string => createHash('sha256').update(text).digest('hex');

/** Of what decides the runs: the release, the checked scenarios and users' modules, wherever those lie on each machine. */
export function fingerprintOf(studies: Study[]): string {
  const modules = new Map<unknown, string>();
  const portable = (key: string, value: unknown): unknown => {
    // A topology file counts by its network, which is there too.
    if (key === 'path' && typeof value === 'string') return undefined;
    if (key !== 'module' || typeof value !== 'string') return key === 'span' ? undefined : value;
    if (!modules.has(value)) modules.set(value, digest(readFileSync(value, 'utf8').replaceAll('\r', '')));
    return modules.get(value);
  };
  return digest(JSON.stringify([version, studies], portable));
}

export function encodeShard(shard: ShardFile): string {
  const content = JSON.stringify(shard);
  return `{"version":${FORMAT_VERSION},"format":"${FORMAT}","checksum":"${digest(content)}","shard":${content}}\n`;
}

export function decodeShard(text: string): ShardFile {
  if (text.trim() === '') throw new Error('the file is empty, so that shard did not finish');
  if (!text.slice(0, 200).includes(FORMAT)) throw new Error('this is not a shard. `elect run --shard I/N` prints one');
  let file: { version?: number; checksum?: string; shard: ShardFile };
  try {
    file = JSON.parse(text) as typeof file;
  } catch (error) {
    throw new Error('the shard is cut off or damaged', { cause: error });
  }
  if ((file.version ?? 0) > FORMAT_VERSION)
    throw new Error(`the shard is of version ${file.version}. Update Election Lab to merge it`);
  if (file.checksum !== digest(JSON.stringify(file.shard ?? null)))
    throw new Error('the shard has changed since it was written');
  return file.shard;
}

/** The results that the command would have given in one piece. It throws unless it has each of its shards once. */
export function mergeShards(parts: { name: string; shard: ShardFile }[]): Merged[] {
  const [first] = parts;
  const byIndex = new Map<number, (typeof parts)[number]>();
  for (const part of parts) {
    const { index, count, fingerprint } = part.shard;
    if (fingerprint !== first.shard.fingerprint) {
      throw new Error(
        `${first.name} and ${part.name} do not match: they come from different scenarios, options or releases`,
      );
    }
    if (count !== first.shard.count)
      throw new Error(`${first.name} is one of ${first.shard.count} shards, but ${part.name} is one of ${count}`);
    const twin = byIndex.get(index);
    if (twin !== undefined) throw new Error(`shard ${index}/${count} is repeated, in ${twin.name} and ${part.name}`);
    byIndex.set(index, part);
  }
  const { count } = first.shard;
  const missing: (number | string)[] = [];
  for (let index = 1; index <= count && missing.length < 10; index++) if (!byIndex.has(index)) missing.push(index);
  if (count - parts.length > missing.length) missing.push(`${count - parts.length - missing.length} more`);
  if (missing.length > 0)
    throw new Error(`of ${count} shards, ${listed(missing)} ${missing.length === 1 ? 'is' : 'are'} missing`);

  const { files, studies } = (byIndex.get(1) ?? first).shard;
  return studies.flatMap((study, index): Merged[] | Merged => {
    if (!('outline' in study))
      return study.result === undefined ? [] : { result: study.result, file: files[study.file] };
    const shares = parts
      .map(({ shard }) => shard.studies[index])
      .flatMap((share) => ('tallies' in share ? [share.tallies] : []));
    const tallies = study.tallies.map((_, point) => shares.map((share) => share[point]).reduce(mergeTallies));
    return { result: summarise(study.outline, tallies), file: files[study.file] };
  });
}
