import { useMemo, useRef } from 'preact/hooks';
import { formatMean, formatRange } from '../../figures/plots/notes';
import { foremost, picksAt } from '../../figures/plots/picks';
import { plotFigure } from '../../figures/plots/plot';
import { nameOfPoint } from '../../figures/plots/series';
import { FIGURE_FORMATS, type PlotRequest, type PlotStyle } from '../../model/plot-view';
import type { SweepResult } from '../../model/sweep-result';
import { Layer } from '../canvas/layer';
import { useSize } from '../hooks';
import { Icon } from '../icons';
import type { SweepActions } from './actions';

const NARROWEST = 240;

export interface PlotProps {
  result: SweepResult;
  style: PlotStyle;
  setStyle(style: PlotStyle): void;
  actions: SweepActions;
}

/** A chart or a histogram, with its switches. The keyboard reaches a chart's points through the table. */
export function PlotView({
  result,
  request,
  style,
  setStyle,
  actions: { open, savePlot },
}: PlotProps & { request: PlotRequest }) {
  const frame = useRef<HTMLDivElement>(null);
  const width = Math.max(NARROWEST, useSize(frame).width);
  const { x, y } = request;
  const styled = { ...request, ...style };
  const figure = useMemo(() => plotFigure(result, styled, width), [result, JSON.stringify(styled), width]);
  const isOfWords = result.axes.some(
    ({ name, values }) => x && 'axis' in x && name === x.axis && typeof values[0] === 'string',
  );
  const isStacked = !x && request.point === undefined;
  const hasBounds = !isStacked && result.points.some(({ bounds }) => bounds.some(({ metric }) => metric === y));
  const name = x ? 'plot' : isStacked ? 'histograms' : 'histogram';

  const toggle = (label: string, key: keyof PlotStyle, isOn = style[key] === true) => (
    <button class="switch" aria-pressed={isOn} onClick={() => setStyle({ ...style, [key]: !isOn })}>
      {label}
    </button>
  );
  return (
    <div ref={frame} class="plot">
      {figure && (
        <>
          <div class="plot-tools" role="group" aria-label={`Options of the ${name}`}>
            {x && !isOfWords && toggle('log x', 'logX')}
            {toggle('log y', x ? 'logY' : 'logCounts')}
            {hasBounds && toggle('bounds', 'bounds', style.bounds !== false)}
            {savePlot &&
              (['svg', 'tikz'] as const).map((format) => {
                const label = `Save the ${name} as ${FIGURE_FORMATS[format].name}`;
                return (
                  <button
                    key={format}
                    class="save"
                    aria-label={label}
                    title={label}
                    onClick={() => savePlot({ ...styled, format })}
                  >
                    <Icon name="export" />
                    {FIGURE_FORMATS[format].name}
                  </button>
                );
              })}
          </div>
          <div role="img" aria-label={figure.title} data-testid={name}>
            <Layer size={figure.size} inputs={[figure]} paint={(surface) => figure.paint(surface)} />
          </div>
          {figure.spots.map(({ x: left, y: top, index }) => {
            const pick = open && foremost(picksAt(result, index, y));
            const statistics = result.points[index].quantities[y];
            const lines = [
              nameOfPoint(result, index),
              statistics && formatMean(statistics),
              statistics && formatRange(statistics),
              pick && `Click to open: ${pick.name.toLowerCase()}`,
            ];
            return (
              <button
                key={index}
                class="spot"
                data-testid="spot"
                tabIndex={-1}
                disabled={!pick}
                title={lines.filter(Boolean).join('\n')}
                style={{ left: `${left}px`, top: `${top}px` }}
                onClick={() => pick && open(pick)}
              />
            );
          })}
        </>
      )}
    </div>
  );
}
