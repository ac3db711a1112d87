// What a user's algorithm imports from `election-lab`. The built-in algorithms use nothing else.
export { defineAlgorithm } from './algorithm';
export type { Algorithm, Display, Needs, Preference, Protocol, Rule, Rules, Tolerance } from './algorithm';
export { harmonic, type Bound, type Circumstances } from './bounds';
export { defineProtocol, type ProtocolDefinition } from './define-protocol';
export { isLockStep, longestDelay, practicalLongestDelay, type Delay } from './delay';
export { LIMITS } from './limits';
export { NEXT, opposite, PREVIOUS, type NetworkFacts } from './network';
export { choice, flag, nonNegative, optional, positive, whole, type ArgumentsOf, type Parameter } from './parameters';
export type { Identity, Knowledge, Message, Observed, Process, Status, Value } from './process';
export { isWithin, richest, type Contender } from './ranking';
export { counted, formatNumber } from './wording';
