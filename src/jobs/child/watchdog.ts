import { Socket } from 'node:net';

// A thread of the child. The parent holds the other end of standard input, so that closes however the parent ends.
// The main thread cannot watch for it, because a run does not return to the event loop.
new Socket({ fd: 0, writable: false }).on('close', () => process.kill(process.pid, 'SIGKILL')).resume();
