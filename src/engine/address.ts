const PORT_BITS = 8;
/** Stands in an address for itself and for all higher ports, which must be kept elsewhere. */
export const HIGH_PORT = (1 << PORT_BITS) - 1;

/** A receiver and its port in 32 bits, which are never all 0. */
export function addressOf(receiver: number, port: number): number {
  return ((receiver + 1) << PORT_BITS) | Math.min(port, HIGH_PORT);
}

export function receiverIn(address: number): number {
  return (address >>> PORT_BITS) - 1;
}

export function portIn(address: number): number {
  return address & HIGH_PORT;
}
