import { parseArgs } from 'node:util';

const { values, positionals } = parseArgs({ allowPositionals: true, options: { cpu: { type: 'boolean' } } });

/** Names of sections, and parts of the names of rows. */
export const words = positionals;
/** For a busy machine: probes give the processor's time, not the clock's. */
export const countsCpu = values.cpu === true;
