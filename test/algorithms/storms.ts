import { ALGORITHMS } from '../../src/algorithms/catalogue';
import { runScenario } from '../../src/jobs/run';
import { setUp } from '../../src/jobs/setup';
import { defaultProtocol } from '../../src/language/reference';
import { reelects } from '../../src/model/algorithm';
import { compare } from '../../src/model/expression';
import { DEAD } from '../../src/model/process';
import { Dice } from '../../src/model/random';
import { Simulation } from '../../src/engine/simulation';
import { electionOf, scenarioOf, upTo } from '../support';

/** Every form of every algorithm that re-elects. `every` is scaled with the delays. */
export const FORMS = [
  ...ALGORITHMS.filter((algorithm) => reelects(defaultProtocol(algorithm))).flatMap(({ name, parameters }) =>
    'every' in parameters ? [name, `${name}(every: period)`] : [name],
  ),
  'rf-bully(candidates: top)',
];

const DELAYS = ['uniform(0, 1)', 'uniform(0, 1)', 'uniform(0.9, 1)', 'constant(1)', 'synchronous'];

/** A scenario that throws at the algorithm the faults that it says it tolerates, and any `extra` ones. */
export function storm(form, seed, extra = []) {
  const { tolerates, kinds, periodic, needs } = electionOf(
    `let period = 9; algorithm ${form}; topology complete(2); until 1`,
  ).protocol;
  const faults = [...tolerates, ...extra];
  const dice = new Dice(seed, 'faults');
  const pick = (items) => items[dice.below(items.length)];
  const maybe = (odds, line) => (dice.below(odds) === 0 ? [line] : []);
  const some = (most, make) => upTo(dice.below(most + 1)).flatMap(make);
  const n = 1 + dice.below(7);
  const anyone = () => 1 + dice.below(n);
  // Faults that fall close together, and on the very instants of deliveries and timers, are the hard ones.
  const span = pick([4, 12, 40]);
  const moment = () => (dice.below(2) ? dice.below(span) : +(span * dice.fraction()).toFixed(3));
  const revive = (who, time) =>
    faults.includes('recovery') ? maybe(pick([1, 2]), `recover ${who} at ${time + pick([0, 0.1, 1, moment()])}`) : [];

  return [
    `topology complete(${n}); algorithm ${form}; let period = ${pick([2.5, 5, 10])}; seed ${seed}; limit 1e6`,
    `ids ${pick(['ascending', 'random'])}; delay ${pick(DELAYS)}; until ${periodic || dice.below(2) ? span : 200}`,
    ...maybe(5, 'elect min'),
    ...(needs.fifo ? [] : maybe(3, 'channels unordered')),
    ...(periodic
      ? []
      : [`initiators ${pick(['all', `random(${anyone()})`, 'random(1)', `${anyone()} at ${moment()}`])}`]),
    ...maybe(
      periodic ? 4 : 2,
      `detectors ${pick(['all', `random(${anyone()})`, anyone()])} after ${pick([0, 0.5, 1, 3])}`,
    ),
    ...maybe(3, ['crash leader', ...revive('all', 0)].join('; ')),
    ...some(4, () => {
      const [who, time] = [pick([anyone(), n, 'leader']), moment()];
      return [`crash ${who} at ${time}`, ...revive(who === 'leader' ? 'all' : who, time)];
    }),
    ...some(2, () => {
      const who = pick([anyone(), n, 'leader']);
      return [`crash ${who} after ${dice.below(n + 1)} sends of ${pick(kinds)}`, ...revive('all', moment())];
    }),
    ...(form.startsWith('rf-') || dice.below(5) === 0
      ? maybe(
          pick([1, 1, 8]),
          `resource energy(initial: ${pick(['uniform(9, 12)', 'uniform(1, 100)', `[${upTo(n).map(() => 10 + 0.5 * dice.below(5))}]`])}, ${pick(['drain: 0', 'drain: 0.3', 'leading: 1', 'sending: 0.2', 'drain: 0.1, leading: 2, sending: 0.1'])}, vital: ${pick([true, false])})`,
        )
      : []),
    ...(faults.includes('loss') ? [`loss ${pick([1, 10, 50, 100])}%`] : []),
    ...(faults.includes('partition')
      ? [`partition random(${anyone()}) at ${moment()}`, ...maybe(2, `heal at ${moment()}`)]
      : []),
  ].join('\n');
}

const COMPARATORS = { exactly: '=', 'at most': '<=', 'at least': '>=' };

/** What is wrong with the run, by the judge and by a second look at who names whom. */
export function complaint(text) {
  const scenario = scenarioOf(text);
  const simulation = new Simulation(setUp(scenario).election, 'time');
  const { verdict, violations, cutShort, leader } = simulation.run();
  if (verdict !== 'ok') return violations[0]?.message ?? cutShort;
  const { population } = simulation;
  const strays = population.where((status, position) => status !== DEAD && population.leaders[position] !== leader);
  if (strays.length > 0) return `Process ${population.ids[strays[0]]} does not name ${leader}.`;
  if (scenario.faults.timed.some(({ at }) => at > 0)) return undefined;
  const result = runScenario(scenario);
  const broken = result.bounds.find(
    ({ metric, relation, value }) => !compare(result[metric], COMPARATORS[relation], value),
  );
  return broken && `${result.messages} messages break the bound ${broken.formula}.`;
}
