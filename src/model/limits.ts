/** Past these, input is refused. docs/limits.md lists them. */
export const LIMITS = {
  processes: 10_000_000,
  channels: 50_000_000,
  /** Of a scenario file. */
  characters: 10_000_000,
  /** Of a scenario file, were each scenario given its defaults and written once for each of its points. */
  writtenOut: 100_000_000,
  /** Items in all the lists of a file so written out. */
  listed: 30_000_000,
  /** In one scenario, with its defaults. */
  variables: 10_000,
  /** Errors and warnings that are reported of one file. */
  diagnostics: 1000,
  /** Of a topology file: CSV and the plain layouts, and the formats that are parsed into a tree. */
  tableBytes: 100_000_000,
  nestedBytes: 20_000_000,
  /** Of a shard: about the longest text that Node can hold. */
  shardBytes: 536_000_000,
  /** Brackets within brackets. */
  nesting: 100,
  /** Numbers, names and operators in one expression, with its variables written out. */
  terms: 1000,
  /** Processes and channels together, since each state of a search holds them all. */
  searched: 100_000,
  /** Looks at a link while finding a diameter that no formula gives: some seconds' worth. */
  diameterWork: 1e9,
  /** Of one sweep. */
  points: 10_000,
  /** Of all the scenarios of a file. One with no `vary` is one point. */
  pointsInFile: 100_000,
  /** At one point. */
  runs: 1e10,
  /** Of a delay or a moment. Beyond these, the clock could not tell events apart. */
  longestTime: 1e9,
  shortestDelay: 1e-6,
};

export const DEFAULT_EVENT_LIMIT = 2e8;
export const DEFAULT_STATE_LIMIT = 2e7;
