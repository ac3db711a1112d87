import { useState } from 'preact/hooks';

type Memory = Record<string, unknown>;

let memory: Memory = {};
let save: (memory: Memory) => void = () => undefined;

/** A host that outlives the page, as the editor does a reload of its window, keeps the memory for it. */
export function keepMemory(recalled: Memory | undefined, saves: typeof save): void {
  memory = recalled ?? {};
  save = saves;
}

export function recall<Value>(name: string): Value | undefined {
  return memory[name] as Value | undefined;
}

export function remember(name: string, value: unknown): void {
  save((memory = { ...memory, [name]: value }));
}

/** State that outlasts its component: the next run's views begin as this one's were left. */
export function useRemembered<Value>(name: string, initial: Value): [Value, (value: Value) => void] {
  const [value, setValue] = useState(recall<Value>(name) ?? initial);
  return [
    value,
    (next) => {
      remember(name, next);
      setValue(next);
    },
  ];
}
