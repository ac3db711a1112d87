import { clamp, routeLength } from '../../figures/geometry';
import { linksOf } from '../../figures/graph';
import type { NetworkFigure } from '../../figures/network-figure';
import type { Network } from '../../model/network';
import type { TraceSetting } from '../../model/trace';
import type { Palette } from './palette';
import { fillArrowhead, strokeRoute, type Pen } from './pen';

/** Enough for a torus of 10,000. Denser networks show a sample. */
export const MOST_LINKS = 20_000;
/** Links fade until they lay down no more ink than would cover this share of the view. */
const MOST_COVERAGE = 0.3;
/** Fainter than this, a line is lost to rounding. */
const FAINTEST = 0.04;
const SHORTEST_WITH_ARROWHEAD = 14;

/** The layer that no step changes. */
export function paintLinks(
  pen: Pen,
  palette: Palette,
  figure: NetworkFigure,
  { network, underlay }: TraceSetting,
): void {
  pen.strokeStyle = pen.fillStyle = palette.wire;
  pen.lineWidth = clamp(figure.radius / 8, 0.7, 1.5);
  if (underlay) paintNetwork(pen, figure, underlay, 0.3);
  paintNetwork(pen, figure, network, 1);
  pen.globalAlpha = 1;
}

function paintNetwork(pen: Pen, figure: NetworkFigure, network: Network, strength: number): void {
  const links = linksOf(network, MOST_LINKS).map((link) => ({ route: figure.route(link), oneWay: link.oneWay }));
  const ink = links.reduce((sum, { route }) => sum + routeLength(route), 0) * pen.lineWidth;
  const opacity = Math.min(1, (MOST_COVERAGE * figure.size.width * figure.size.height) / ink);
  const stride = Math.ceil(FAINTEST / opacity);
  pen.globalAlpha = strength * Math.min(1, opacity * stride);
  links.forEach(({ route, oneWay }, index) => {
    if (index % stride !== 0) return;
    strokeRoute(pen, route);
    if (oneWay && figure.linkLength >= SHORTEST_WITH_ARROWHEAD) {
      fillArrowhead(pen, route, figure.radius + 1, clamp(figure.radius * 0.7, 5, 11));
    }
  });
}
