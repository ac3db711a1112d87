import type { Integers, Trace } from './trace';

/** The same trace in less memory, as it is held for viewing. */
export function compacted(trace: Trace): Trace {
  return withIntegers(trace, (entries) => {
    const narrow = new Int16Array(entries);
    for (let index = 0; index < entries.length; index++) if (narrow[index] !== entries[index]) return entries;
    return narrow;
  });
}

/** As version 1 of the file format has it. Compression takes the extra bytes away. */
export function widened(trace: Trace): Trace {
  return withIntegers(trace, (entries) => new Int32Array(entries));
}

function withIntegers(trace: Trace, convert: (entries: Integers) => Integers): Trace {
  const { steps, messages, cells } = trace;
  return {
    ...trace,
    steps: { ...steps, process: convert(steps.process) },
    messages: { ...messages, port: convert(messages.port) },
    cells: convert(cells),
  };
}
