// npm run bench -- [SECTION…] [FILTER…] [--cpu]. docs/development.md describes it.
import { cpus, loadavg } from 'node:os';
import { words } from './options';
import { conclude, keepOnly } from './report';
import { algorithms, models } from './sections/algorithms';
import { command, sweeps } from './sections/command';
import { exporters, importers } from './sections/files';
import { limits } from './sections/limits';
import { panel } from './sections/panel';
import { ns3, spin } from './sections/peers';
import { search } from './sections/search';
import { server } from './sections/server';
import { tracing } from './sections/tracing';

const SECTIONS = {
  ns3,
  spin,
  command,
  algorithms,
  models,
  tracing,
  sweeps,
  search,
  importers,
  exporters,
  server,
  limits,
  panel,
};

const chosen = Object.entries(SECTIONS).filter(([name]) => words.includes(name));
keepOnly(words.filter((word) => !Object.hasOwn(SECTIONS, word)));

console.log(`${cpus().length} × ${cpus()[0].model}, Node ${process.version}, at a load of ${loadavg()[0].toFixed(1)}.`);
console.log(`The sections are ${Object.keys(SECTIONS).join(', ')}.`);
for (const [, section] of chosen.length > 0 ? chosen : Object.entries(SECTIONS)) await section();
conclude();
