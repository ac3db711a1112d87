import { FileProblem } from '../../language/surroundings';
import type { Algorithm, Needs, Protocol } from '../../model/algorithm';
import type { HeldProtocol, Terms } from '../../model/terms';
import { listed } from '../../model/wording';
import { OwnAlgorithm } from '../modules/own-algorithm';

type Network = Needs['network'];

const ANY_SHAPE: Network[] = ['connected', 'strongly-connected'];

/** By the reference's need: the others that give a module no more links, and no more knowledge of them. */
const NO_MORE_THAN: Record<Network, Network[]> = {
  ring: [],
  'two-way-ring': ['ring', ...ANY_SHAPE],
  tree: ['spanning-tree', ...ANY_SHAPE],
  'spanning-tree': ANY_SHAPE,
  connected: ['strongly-connected'],
  'strongly-connected': ['connected'],
  complete: ANY_SHAPE,
};

/** Each protocol that it gives is checked afresh, because a module need not give the same one twice. */
export function heldTo(terms: Terms, algorithm: Algorithm): Algorithm {
  const { name, title, summary, parameters } = algorithm;
  return {
    name,
    title,
    summary,
    parameters,
    protocol(given) {
      const own = algorithm.protocol(given);
      const held = heldProtocol(terms, own);
      const breach = breachOf(terms, held);
      if (breach === undefined) return held;
      const place = algorithm instanceof OwnAlgorithm ? algorithm.placeOfField(own, breach.field) : undefined;
      throw new FileProblem(breach.message, place);
    },
  };
}

/** A sentence for each declaration of a protocol's that the terms set aside. */
export function overruled(terms: Terms, own: Protocol, choosesBest: boolean): string[] {
  const { reference } = terms;
  const differs = (field: 'winner' | 'elects' | 'periodic'): boolean => spelt(own[field]) !== spelt(terms[field]);
  const heldAt = (field: 'winner' | 'elects' | 'periodic'): string =>
    `The module is held to \`${field}: ${spelt(terms[field])}\`, as ${reference} is.`;
  return [
    differs('winner') && heldAt('winner'),
    differs('elects') && choosesBest && heldAt('elects'),
    differs('periodic') &&
      (terms.periodic ? heldAt('periodic') : `\`periodic\` is ignored: ${reference} has no ticks.`),
    own.suspect !== undefined && !terms.hasDetectors && `\`suspect\` is ignored: ${reference} has no detectors.`,
    own.invariant !== undefined && "The module's `invariant` is not checked here.",
  ].filter((sentence) => sentence !== false);
}

/** Frozen, because a handler's `this` is the protocol. */
function heldProtocol(terms: Terms, own: Protocol): HeldProtocol {
  const { winner, elects, periodic, mustInform } = terms;
  return Object.freeze({
    ...own,
    needs: Object.freeze({ ...own.needs }),
    kinds: Object.freeze([...own.kinds]),
    winner: typeof winner === 'object' ? Object.freeze({ ...winner }) : winner,
    elects,
    periodic: periodic && Object.freeze({ ...periodic }),
    mustInform,
    suspect: terms.hasDetectors ? own.suspect : undefined,
    // It sees every process's state, and could make an expected violation.
    invariant: undefined,
  });
}

/** What the module asks for and cannot have. It could not run without it, so it is refused. */
function breachOf(terms: Terms, own: Protocol): { field: keyof Protocol; message: string } | undefined {
  const { reference, network, kinds } = terms;
  const allowed = [network, ...NO_MORE_THAN[network]];
  if (!allowed.includes(own.needs.network)) {
    const choices = listed(allowed.map(spelt), 'or');
    return { field: 'needs', message: `In place of ${reference}, \`needs.network\` must be ${choices}.` };
  }
  if (own.helper !== undefined && !(terms.hasHelper && own.needs.network === network))
    return { field: 'helper', message: `In place of ${reference}, there can be no \`helper\`.` };
  if (own.timeout !== undefined && !terms.hasTimers)
    return { field: 'timeout', message: `${reference} has no timers, so in its place there can be no \`timeout\`.` };
  if (terms.countsRounds && !own.hasRounds)
    return { field: 'hasRounds', message: 'The scenario counts rounds. Declare `hasRounds`, and call `nextRound`.' };
  if (kinds === undefined) return undefined;
  const isKnown = (kind: string): boolean => kinds.includes(kind) || (terms.announce && kind === 'leader');
  if (own.kinds.every(isKnown) && kinds.every((kind) => own.kinds.includes(kind))) return undefined;
  const message = `The scenario goes by the kinds of messages, so \`kinds\` must be those of ${reference}: ${spelt(kinds)}.`;
  return { field: 'kinds', message };
}

/** As a module would write it. */
function spelt(value: unknown): string {
  return String(JSON.stringify(value))
    .replace(/"(\w+)":/g, '$1: ')
    .replaceAll('"', "'")
    .replaceAll(',', ', ');
}
