import { layOut } from '../../src/figures/lay-out';
import { NetworkFigure } from '../../src/figures/network-figure';
import { planJob } from '../../src/jobs/plan';
import { runScenario } from '../../src/jobs/run';
import { traceScenario } from '../../src/jobs/trace';
import type { Network } from '../../src/model/network';

export const VIEW = { width: 420, height: 400 };

export function recorded(text: string) {
  const { studies, diagnostics } = planJob({ text, fileName: 'test.elect' });
  const scenarios = studies.map(({ points }) => points[0]);
  if (scenarios.length === 0) throw new Error(diagnostics.map(({ message }) => message).join('\n'));
  const tracing = traceScenario(scenarios[0]);
  if (tracing.state !== 'recorded') throw new Error('The run has no trace.');
  return { result: runScenario(scenarios[0]), tracing, trace: tracing.trace };
}

/** The network as the viewer gets it. */
export function networkOf(topology: string, algorithm = 'extinction'): Network {
  return recorded(`topology ${topology}; algorithm ${algorithm}; limit 1`).trace.setting.network;
}

export function figureOf(network: Network): NetworkFigure {
  const work = layOut(network);
  let next = work.next();
  while (!next.done) next = work.next();
  return new NetworkFigure(network, next.value, VIEW);
}
