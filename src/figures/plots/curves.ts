import type { Relation } from '../../model/bounds';
import type { Point } from '../geometry';
import { anyOf, type Chart } from './series';

const MOST_CURVES = 6;

/** From the most telling. An exact count only retraces its series. */
const RELATIONS: Record<Relation, string> = {
  'on average at least': 'lower bound on the mean',
  'on average': 'mean',
  'at most': 'worst case',
  'at least': 'best case',
  exactly: 'exact',
};
const rankOf = ({ relation }: Curve): number => Object.keys(RELATIONS).indexOf(relation);

/** A published bound, at the x of the points to which it applies. */
export interface Curve {
  formula: string;
  relation: Relation;
  /** "n·Hₙ: mean and lower bound on the mean". */
  label: string;
  /** The index of the one series that it is about, if it is not about several. */
  series?: number;
  algorithms: Set<string>;
  places: Point[];
}

/** Bounds with the same values are one curve, whichever series they come from. Schedules have no mean to bound. */
export function curvesOf({ series, yName }: Chart, hasMeans: boolean): Curve[] {
  const reached = new Set(series.flatMap(({ data }) => data.filter(({ point }) => point.runs > 0).map(({ x }) => x)));
  const curves = series.flatMap(({ data }, index) => {
    const own = new Map<string, Curve>();
    for (const { x, point } of data.filter((datum) => reached.has(datum.x))) {
      for (const { metric, relation, formula, value } of point.bounds) {
        if (metric !== yName || (!hasMeans && relation.startsWith('on average'))) continue;
        const label = `${formula}: ${RELATIONS[relation]}`;
        const curve = own.get(label) ?? { formula, relation, label, series: index, algorithms: new Set(), places: [] };
        own.set(label, curve);
        curve.algorithms.add(point.algorithm);
        if (curve.places.at(-1)?.x !== x) curve.places.push({ x, y: value });
      }
    }
    return [...own.values()];
  });

  curves.sort((one, other) => rankOf(one) - rankOf(other));
  const alike = Map.groupBy(curves, ({ places }) => places.map(({ x, y }) => `${x} ${y.toPrecision(9)}`).join());
  const algorithms = new Set(series.flatMap(({ data }) => data.map(({ point }) => point.algorithm)));
  return Array.from(alike.values(), (group) => merged(group, algorithms.size)).slice(0, MOST_CURVES);
}

/** Where algorithms are compared, a bound must say whose it is, or another would seem to break it. */
function merged(group: Curve[], algorithms: number): Curve {
  const [first] = group;
  const roles = [...new Set(group.map(({ relation }) => relation))].map((relation) => {
    const owners = new Set(group.flatMap((curve) => (curve.relation === relation ? [...curve.algorithms] : [])));
    const isOfAll = owners.size === algorithms || relation === 'on average at least';
    return RELATIONS[relation] + (isOfAll ? '' : ` for ${anyOf([...owners], 'and')}`);
  });
  const isShared = group.some((curve) => curve.series !== first.series);
  return { ...first, label: `${first.formula}: ${roles.join('; ')}`, series: isShared ? undefined : first.series };
}
