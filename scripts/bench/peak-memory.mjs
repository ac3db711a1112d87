// Loaded with --import, it makes a process end by printing its peak of memory in MB.
import { readFileSync } from 'node:fs';

// On Linux `maxRSS` begins at the size of the process that started this one.
const peakKibibytes = () =>
  process.platform === 'linux'
    ? Number(/VmHWM:\s*(\d+)/.exec(readFileSync('/proc/self/status', 'utf8'))?.[1])
    : process.resourceUsage().maxRSS;

process.on('exit', () => console.error((peakKibibytes() * 1024) / 1e6));
