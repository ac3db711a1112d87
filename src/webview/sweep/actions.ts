import type { PlotRequest, RunPick } from '../../model/plot-view';

/** What the views of a sweep can ask for. Each is absent while the sweep runs, and where the host cannot do it. */
export interface SweepActions {
  open?(pick: RunPick): void;
  savePlot?(request: PlotRequest): void;
}
