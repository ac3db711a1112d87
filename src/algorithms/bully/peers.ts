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
  const ports = process.portsByRank();
  const count = ports.findIndex((port) => !process.prefers(process.idAt(port), process.id));
  return count < 0 ? ports : ports.slice(0, count);
}

export function lowerFromTheTop(process: Identity): number[] {
  return process.portsByRank().filter((port) => process.beats(process.idAt(port)));
}
