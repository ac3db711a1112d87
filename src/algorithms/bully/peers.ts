import type { Identity } from '../../model/process';

function portsWhere(process: Identity, holds: (id: number) => boolean): number[] {
  const ports: number[] = [];
  for (let port = 0; port < process.ports; port++) if (holds(process.idAt(port))) ports.push(port);
  return ports;
}

/** The ports to the better IDs, dead or alive. They are the higher ones, unless the scenario says `elect min`. */
export function higher(process: Identity): number[] {
  return portsWhere(process, (id) => process.prefers(id, process.id));
}

export function lower(process: Identity): number[] {
  return portsWhere(process, (id) => process.beats(id));
}

export function higherFromTheTop(process: Identity): number[] {
  const { id } = process;
  const ports = process.portsByRank();
  let count = 0;
  while (count < ports.length && process.prefers(process.idAt(ports[count]), id)) count++;
  return ports.slice(0, count);
}

export function lowerFromTheTop(process: Identity): number[] {
  return process.portsByRank().filter((port) => process.beats(process.idAt(port)));
}
