import { useState } from 'preact/hooks';
import { failingPick } from '../../figures/plots/picks';
import { nameOfPlot } from '../../figures/plots/series';
import type { PlotStyle } from '../../model/plot-view';
import type { Plot } from '../../model/study';
import type { SweepResult } from '../../model/sweep-result';
import type { JobProgress } from '../../protocol/panel';
import { Tabs } from '../controls';
import type { EditorActions } from '../hosts/host';
import { useRemembered } from '../memory';
import { Expectations } from '../summary/expectations';
import type { SweepActions } from './actions';
import { PlotView } from './plot-view';
import { PointTable } from './point-table';
import { PointView } from './point-view';
import { RunLink } from './run-link';
import { SweepVerdict } from './sweep-verdict';

/** Many runs: the verdict, a plot with its table, and one point in detail. */
export function SweepView(props: {
  result: SweepResult;
  hidden: boolean;
  progress?: JobProgress;
  remark?: string;
  actions: SweepActions;
  editor?: EditorActions;
}) {
  const { result, hidden, progress, remark, actions, editor } = props;
  const { points, expectations } = result;
  const [wantedPlot, choosePlot] = useRemembered('plot', '');
  const [style, setStyle] = useRemembered<PlotStyle>('plot-style', {});
  const [wantedPoint, choosePoint] = useState(Infinity);

  const plots = new Map(result.plots.map((plot) => [tabOf(plot), plot]));
  const plot = plots.get(wantedPlot) ?? result.plots[0];
  const point =
    wantedPoint < points.length
      ? wantedPoint
      : Math.max(
          0,
          points.findLastIndex(({ runs }) => runs > 0),
        );
  const hasAxes = result.axes.length > 0;
  const open: SweepActions['open'] =
    actions.open &&
    ((pick) => {
      choosePoint(pick.point);
      actions.open?.(pick);
    });
  const shared = { result, style, setStyle, actions: { ...actions, open } };

  return (
    <main class="sweep" hidden={hidden}>
      <SweepVerdict result={result} progress={progress} remark={remark} open={open} editor={editor} />
      {plots.size > 1 && <Tabs label="Plots" names={[...plots.keys()]} chosen={tabOf(plot)} onChoose={choosePlot} />}
      <div class="sweep-columns">
        {hasAxes && (
          <div class="sweep-column">
            <PlotView {...shared} request={plot} />
            <PointTable result={result} quantity={plot.y} chosen={point} onChoose={choosePoint} open={open} />
          </div>
        )}
        <div class="sweep-column">
          <PointView {...shared} point={point} quantity={plot.y} />
          {!progress && <Expectations expectations={expectations} editor={editor} />}
          {expectations.map(
            ({ text, span, failure }) =>
              open &&
              failure?.run && (
                <p key={span.start}>
                  <RunLink pick={failingPick(result, failure.point, failure.run)} open={open}>
                    Open a run
                  </RunLink>{' '}
                  that breaks <code>{text}</code>
                </p>
              ),
          )}
        </div>
      </div>
    </main>
  );
}

function tabOf(plot: Plot): string {
  return plot.x ? nameOfPlot(plot) : `${plot.y} histogram`;
}
