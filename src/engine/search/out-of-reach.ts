/** The search cannot go on, for the reason that the message gives. */
export class OutOfReach extends Error {}
