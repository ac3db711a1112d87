import type { Network } from '../../model/network';
import type { TraceSetting } from '../../model/trace/trace';
import { kindInk } from '../drawing/colours';
import { arrowhead, line } from '../drawing/shapes';
import type { Shape, Surface } from '../drawing/surface';
import { clamp, poseAt, routeLength } from '../geometry';
import { linksOf } from '../graph';
import type { NetworkFigure } from '../network-figure';

/** Enough for a torus of 10,000. Denser networks show a sample. */
export const MOST_LINKS = 20_000;
/** Links fade until they lay down no more ink than would cover this share of the view. */
const MOST_COVERAGE = 0.3;
/** Fainter than this, a line is lost to rounding. */
const FAINTEST = 0.04;
const SHORTEST_WITH_ARROWHEAD = 14;
const MOST_LINKS_IN_SIDES = 2000;

type Sides = number[] | null;

/** The layer that only a partition or a heal changes. */
export function paintLinks(
  surface: Surface,
  figure: NetworkFigure,
  setting: Pick<TraceSetting, 'network' | 'underlay'>,
  sides: Sides,
): void {
  if (sides) paintSides(surface, figure, setting.network, sides);
  if (setting.underlay) paintNetwork(surface, figure, setting.underlay, sides, 0.3);
  paintNetwork(surface, figure, setting.network, sides, 1);
}

/** Each side of a partition is an island: a broad band under its processes and the links among them. */
function paintSides(surface: Surface, figure: NetworkFigure, network: Network, sides: number[]): void {
  const islands = new Map<number, Shape[]>(sides.map((side) => [side, []]));
  figure.points.forEach((point, process) =>
    islands.get(sides[process])?.push(line(point, { ...point, x: point.x + 0.1 })),
  );
  for (const link of linksOf(network, MOST_LINKS_IN_SIDES)) {
    if (sides[link.from] !== sides[link.to]) continue;
    const route = figure.route(link);
    islands.get(sides[link.from])?.push(...route);
    // Where all are linked, the bands leave holes between them, which these fill.
    const spoke = line(figure.points[sides.indexOf(sides[link.from])], poseAt(route, routeLength(route) / 2));
    if (network.shape.kind === 'complete') islands.get(sides[link.from])?.push(spoke);
  }
  [...islands.values()].forEach((shapes, index) =>
    surface.draw(shapes, { stroke: kindInk(index + 2), width: 3.2 * figure.radius + 4, opacity: 0.15 }),
  );
}

function paintNetwork(surface: Surface, figure: NetworkFigure, network: Network, sides: Sides, strength: number): void {
  const width = clamp(figure.radius / 8, 0.7, 1.5);
  const links = linksOf(network, MOST_LINKS)
    .filter(({ from, to }) => figure.shows(figure.points[from]) || figure.shows(figure.points[to]))
    .map((link) => ({ ...link, route: figure.route(link) }));
  const ink = links.reduce((sum, { route }) => sum + routeLength(route), 0) * width;
  const fade = Math.min(1, (MOST_COVERAGE * figure.size.width * figure.size.height) / ink);
  const stride = Math.ceil(FAINTEST / fade);
  // In a complete network the links say nothing, and must not compete with the messages.
  const opacity = strength * Math.min(1, fade * stride) * (network.shape.kind === 'complete' ? 0.55 : 1);
  links.forEach(({ from, to, route, oneWay }, index) => {
    if (index % stride !== 0) return;
    const isCut = sides !== null && sides[from] !== sides[to];
    const colour = isCut ? 'bad' : 'wire';
    surface.draw(route, {
      stroke: colour,
      width,
      opacity: isCut ? opacity * 0.7 : opacity,
      dash: isCut ? 4 : undefined,
    });
    if (oneWay && figure.linkLength >= SHORTEST_WITH_ARROWHEAD) {
      surface.draw([arrowhead(route, figure.radius + 1, clamp(figure.radius * 0.7, 5, 11))], { fill: colour, opacity });
    }
  });
}
