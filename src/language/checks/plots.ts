import { aggregatesIn } from '../../model/expression';
import { METRICS, type Metric } from '../../model/metrics';
import type { Quantity } from '../../model/scenario';
import type { Axis, Plot } from '../../model/study';
import { unknownWord } from '../suggest';
import type { StatementNode } from '../syntax/tree';
import { normalise } from '../vocabulary';
import { malformed } from './bodies';
import { metricCheck, type Subject } from './expectations';
import { Refusal, refusal } from './refusal';
import { excerpt, type Scope } from './scope';

const OF_INPUT = Object.entries<Metric>(METRICS).flatMap(([name, { ofInput }]) => (ofInput ? name : []));

/** The plot, and what must be measured for it. */
export function checkPlot(
  scope: Scope,
  subject: Subject,
  axes: Axis[],
  statement: StatementNode,
): { plot: Plot; quantities: Quantity[] } {
  const { body } = statement;
  if (body.form !== 'plot') throw malformed(statement, 'a metric');
  const expression = scope.expression(body.y, metricCheck(subject));
  if (aggregatesIn(expression).length > 0) {
    const fix =
      expression.type === 'aggregate' ? { title: `Change to ${expression.text}`, text: expression.text } : undefined;
    throw refusal(body.y.span, 'A plot shows the mean, minimum and maximum by itself. Give just the metric.', fix);
  }
  const y = { name: expression.type === 'metric' ? expression.name : excerpt(scope.source, body.y.span), expression };
  if (body.x === undefined) return { plot: { y: y.name }, quantities: [y] };

  const { text } = body.x;
  const axis = axes.find(({ name }) => name === text) ?? axes.find(({ name }) => normalise(name) === normalise(text));
  if (axis !== undefined) return { plot: { y: y.name, x: { axis: axis.name } }, quantities: [y] };
  const name = normalise(text);
  if (OF_INPUT.includes(name)) {
    return {
      plot: { y: y.name, x: { quantity: name } },
      quantities: [y, { name, expression: { type: 'metric', name } }],
    };
  }
  // A default plot may meet a scenario that has fixed its variable.
  if (scope.variables.has(text)) return { plot: { y: y.name }, quantities: [y] };
  throw new Refusal(unknownWord(body.x, 'thing to plot by', [...axes.map((known) => known.name), ...OF_INPUT]));
}
