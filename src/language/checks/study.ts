import type { Scenario } from '../../model/scenario';
import type { Diagnostic, Span } from '../../model/source';
import { describePoint, type Plot, type Study } from '../../model/study';
import { removal } from '../fixes';
import type { Surroundings } from '../surroundings';
import type { Gathered } from './gather';
import { checkScenario, type Sketch } from './scenario';
import { atPoint, countPoints, type Variation } from './variation';

/** Checks a scenario at each point of its `vary` statements. `study` is absent where one is wrong. */
export function checkStudy(
  name: string,
  headSpan: Span,
  statements: Gathered,
  variations: Variation[],
  surroundings: Surroundings,
): { study?: Study; diagnostics: Diagnostic[]; sketches: Sketch[] } {
  const diagnostics: Diagnostic[] = [];
  const sketches: Sketch[] = [];
  const axes = variations.map(({ name, values }) => ({ name, values }));
  const count = countPoints(axes);

  const points: Scenario[] = [];
  const used = new Set<string>();
  let plots: Plot[] = [];
  // By place: one mistake reads a little differently at each point, and the first reading is enough.
  const reports = new Map<string, { diagnostic: Diagnostic; point: number; points: number }>();
  for (let point = 0; point < count; point++) {
    const checked = checkScenario(
      name,
      headSpan,
      count === 1 && axes.length === 0 ? statements : atPoint(statements, variations, point),
      surroundings,
      axes,
    );
    if (checked.scenario !== undefined) points.push(checked.scenario);
    sketches.push(Object.assign(checked.sketch, { scenario: checked.scenario }));
    plots = checked.plots;
    for (const variable of checked.used) used.add(variable);
    for (const diagnostic of checked.diagnostics) {
      const key = `${diagnostic.span.start} ${diagnostic.severity === 'error' && count > 1 ? '' : diagnostic.message.replace(/[\d,.]+/g, '')}`;
      const report = reports.get(key) ?? { diagnostic, point, points: 0 };
      report.points++;
      reports.set(key, report);
    }
  }
  if (
    points.length < count &&
    surroundings.comparedKinds === undefined &&
    axes.some((axis) => axis.name === 'algorithm')
  ) {
    const comparedKinds = [...new Set(sketches.flatMap(({ algorithm }) => algorithm?.protocol.kinds ?? []))];
    return checkStudy(name, headSpan, statements, variations, { ...surroundings, comparedKinds });
  }
  for (const { diagnostic, point, points: times } of reports.values()) {
    const isLocal = diagnostic.severity === 'error' && times < count;
    diagnostics.push(
      isLocal ? { ...diagnostic, message: `Where ${describePoint(axes, point)}: ${diagnostic.message}` } : diagnostic,
    );
  }
  if (points.length < count) return { diagnostics, sketches };

  for (const { name: variable, span, isVariable } of variations) {
    if (!isVariable || used.has(variable)) continue;
    diagnostics.push({
      severity: 'warning',
      message: `Nothing uses \`${variable}\`, so every value of it gives the same runs.`,
      span,
      fix: removal('Remove the vary', span),
    });
  }
  return {
    diagnostics,
    sketches,
    study: { name, axes, points, plots: plots.length > 0 ? plots : [usualPlot(variations)] },
  };
}

function usualPlot(variations: Variation[]): Plot {
  const axis = variations.find(({ values }) => typeof values[0] === 'number') ?? variations.at(0);
  return axis === undefined ? { y: 'messages' } : { y: 'messages', x: { axis: axis.name } };
}
