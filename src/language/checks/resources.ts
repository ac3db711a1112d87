import type { InitialLevel, Resource } from '../../model/faults';
import { formatNumber } from '../../model/wording';
import { insertion } from '../fixes';
import type { StatementNode, ValueNode } from '../syntax/tree';
import { LEVEL_RANGE, RESOURCE } from '../vocabulary';
import { argument, bind, resolveUse } from './arguments';
import { malformed, soleItem } from './bodies';
import { oneForEach } from './lists';
import { refusal } from './refusal';
import type { Scope } from './scope';

export function checkResource(scope: Scope, statement: StatementNode): Resource<InitialLevel> {
  const node = soleItem(statement);
  if (node.type !== 'call') {
    const fix = node.type === 'name' ? insertion('Add an initial level', node.span.end, '(initial: 100)') : undefined;
    throw malformed(statement, 'a name and an initial level', fix);
  }
  const given = bind(RESOURCE, node.arguments);
  const initial = given.get('initial');
  if (initial === undefined)
    throw refusal(node.span, `\`${node.name.text}\` lacks \`initial\`: ${RESOURCE.parameters.initial.summary}.`);
  const read = (name: keyof typeof RESOURCE.parameters): number => {
    const [value, parameter] = [given.get(name), RESOURCE.parameters[name]];
    return Number(value === undefined ? parameter.fallback : argument(scope, value, name, parameter));
  };
  return {
    name: node.name.text.toLowerCase(),
    initial: scope.through(initial, (value) => initialLevel(scope, value)),
    weight: read('weight'),
    drain: read('drain'),
    leading: read('leading'),
    sending: read('sending'),
    vital: read('vital') === 1,
  };
}

function initialLevel(scope: Scope, node: ValueNode): InitialLevel {
  const level = (item: ValueNode): number => Number(argument(scope, item, 'initial', RESOURCE.parameters.initial));
  if (node.type === 'call' && !scope.knows(node.name)) {
    const [low, high] = Object.values(resolveUse(scope, node, 'distribution', [LEVEL_RANGE]).use.arguments).map(Number);
    if (low <= high) return { low, high };
    const fix = { title: 'Swap them', text: `${LEVEL_RANGE.name}(${high}, ${low})` };
    throw refusal(
      node.span,
      `The lowest level, ${formatNumber(low)}, is above the highest, ${formatNumber(high)}.`,
      fix,
    );
  }
  if (node.type !== 'list' && node.type !== 'range') return level(node);
  return oneForEach(scope, node, 'level', level);
}
