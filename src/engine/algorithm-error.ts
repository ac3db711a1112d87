/** An algorithm broke the rules of the interface. That is a fault in its code, and no verdict on the election. */
export class AlgorithmError extends Error {}
