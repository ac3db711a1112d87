import { FileProblem } from '../../language/surroundings';
import type { Algorithm } from '../../model/algorithm';
import { KIND_PREFIX } from '../../model/metrics';
import { spell, type Arguments, type Use } from '../../model/parameters';
import { metricsAskedOf, type Scenario } from '../../model/scenario';
import type { Study } from '../../model/study';
import type { Terms } from '../../model/terms';
import { algorithmOf } from '../algorithm-of';
import { heldTo, overruled } from './held';

/** The study with its algorithm held to its own terms, which another process can then hold a module to. */
export function withTerms(study: Study): Study {
  if (study.axes.some(({ name }) => name === 'algorithm'))
    throw new FileProblem(`"${study.name}" varies the algorithm, so it has no one reference to hold a module to.`);
  const points = study.points.map((point) => ({ ...point, algorithm: { ...point.algorithm, terms: termsOf(point) } }));
  return { ...study, points };
}

/**
 * Puts a module in the reference's place, in a study that has terms. `notes` say which of its declarations are set aside.
 * It throws a `FileProblem` if the module cannot run on those terms.
 */
export function standIn(study: Study, module: string, own: Algorithm): { study: Study; notes: string[] } {
  const notes = new Set<string>();
  const points = study.points.map((point): Scenario => {
    const terms = point.algorithm.terms as Terms;
    const given = argumentsFor(own, point.algorithm.arguments);
    heldTo(terms, own).protocol(given);
    const setAside = overruled(terms, own.protocol(given), point.preference === undefined);
    for (const note of setAside) notes.add(note);
    const algorithm = { name: own.name, arguments: given, module, terms };
    return { ...point, algorithm, warnings: [...point.warnings, ...setAside] };
  });
  return { study: { ...study, points }, notes: [...notes] };
}

/** Likewise for a built-in algorithm, whose breach of the terms shows when it runs. */
export function withBuiltIn(study: Study, use: Use): Study {
  const points = study.points.map((point) => ({ ...point, algorithm: { ...use, terms: point.algorithm.terms } }));
  return { ...study, points };
}

function termsOf(scenario: Scenario): Terms {
  const { algorithm: use, announce, faults } = scenario;
  const algorithm = algorithmOf(use);
  const protocol = algorithm.protocol(use.arguments);
  const judged = metricsAskedOf({ ...scenario, plotted: [] });
  const goesByKind =
    judged.some((metric) => metric.startsWith(KIND_PREFIX)) || faults.onSend.some(({ kind }) => kind !== undefined);
  return {
    reference: spell(algorithm, use.arguments),
    network: protocol.needs.network,
    winner: protocol.winner,
    elects: protocol.elects,
    periodic: protocol.periodic,
    hasDetectors: protocol.suspect !== undefined,
    hasTimers: protocol.timeout !== undefined,
    hasHelper: protocol.helper !== undefined,
    announce,
    mustInform: announce || protocol.informsAll,
    kinds: goesByKind ? protocol.kinds : undefined,
    countsRounds: judged.includes('rounds'),
  };
}

/** A parameter gets the value of the reference's of the same name, or else its own default. */
function argumentsFor({ parameters }: Algorithm, ofReference: Arguments): Arguments {
  const settled = Object.entries(parameters).map(([name, { required, fallback }]) => {
    const value = Object.hasOwn(ofReference, name) ? ofReference[name] : undefined;
    if (value !== undefined || !required) return [name, value ?? fallback] as const;
    throw new FileProblem(
      `The module's parameter \`${name}\` needs a default, because the scenario gives it no value.`,
    );
  });
  return Object.fromEntries(settled);
}
