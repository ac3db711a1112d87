import type { Hover, Position } from 'vscode-languageserver';
import type { Sketch } from '../language/checks/scenario';
import { excerpt } from '../language/checks/scope';
import type { CheckedTopology } from '../language/checks/topology';
import { defaultProtocol, describeBound } from '../language/reference';
import type { Bound } from '../model/bounds';
import type { Span } from '../model/source';
import { describePoint } from '../model/study';
import { formatNumber } from '../model/wording';
import { rangeOf, scenariosAt, touches, type Analysis } from './analysis';
import { algorithmOf, bullets, code, describeTerm, escaped, markdown } from './descriptions';
import { forecast } from './forecast';
import { sentenceAt, type Sentence } from './layout';
import { dependsOnSeed, describeSize, diameterOf } from './networks';
import { pieceAt, type Piece } from './pieces';
import { declarationsOf, type Declaration } from './variables';

const LONGEST_LINE = 120;
const MOST_DECLARATIONS = 5;

/** A point that uses what is hovered, and words that say which one it is where there are several. */
interface Instance {
  sketch: Sketch;
  where: string;
}

export function hover(analysis: Analysis, cursor: Position): Hover | null {
  const { document, layout } = analysis;
  const offset = document.offsetAt(cursor);
  const sentence = sentenceAt(layout, offset);
  const piece = sentence && pieceAt(sentence, offset);
  if (!piece) return null;
  const contents = markdown(describe(analysis, sentence, piece));
  return contents.value === '' ? null : { contents, range: rangeOf(document, piece.span) };
}

function describe(analysis: Analysis, sentence: Sentence, piece: Piece): (string | undefined)[] {
  const declarations = declarationsOf(analysis.layout, sentence, piece);
  if (declarations.length > 0)
    return declarations.slice(0, MOST_DECLARATIONS).map((each) => code(declarationText(analysis, each)));
  const { term, span } = piece;
  const algorithm = term && algorithmOf(term);
  if (algorithm) {
    const instance = instanceOf(analysis, 'algorithm', span);
    const protocol = instance?.sketch.algorithm?.protocol ?? defaultProtocol(algorithm);
    const elects = instance?.sketch.scenario?.preference ?? protocol.elects;
    return [...describeTerm(term, { ...protocol, elects }), ...describeCost(protocol.bounds, instance)];
  }
  const instance = term?.role === 'parameter' ? undefined : instanceOf(analysis, 'topology', span);
  const network = instance?.sketch.topology ? describeNetwork(instance.sketch.topology, instance.where) : [];
  return term ? [...describeTerm(term), ...network] : network.slice(1);
}

export function declarationText({ document }: Analysis, { sentence }: Declaration): string {
  const text = excerpt(document.getText(), sentence.span);
  return text.length > LONGEST_LINE ? `${text.slice(0, LONGEST_LINE)}…` : text;
}

function instanceOf(analysis: Analysis, part: 'algorithm' | 'topology', span: Span): Instance | undefined {
  const scenarios = scenariosAt(analysis, span.start);
  for (const { name, sketches, study } of scenarios) {
    const point = sketches.findIndex((sketch) => sketch[part] !== undefined && touches(sketch[part].span, span));
    if (point < 0) continue;
    const scenario = scenarios.length > 1 ? `In "${name}"` : 'Here';
    const values = study && study.axes.length > 0 ? `, where ${describePoint(study.axes, point)}` : '';
    return { sketch: sketches[point], where: escaped(scenario + values) };
  }
  return undefined;
}

function describeCost(bounds: readonly Bound[], instance: Instance | undefined): string[] {
  const worked = instance ? forecast(instance.sketch) : [];
  const facts = instance?.sketch.topology?.facts;
  const line = (bound: Omit<Bound, 'value'>, value = ''): string =>
    `${bound.metric}: ${describeBound({ ...bound, formula: bound.formula + value })}`;
  const lines = [
    ...worked.map((bound) => line(bound, ` = **${formatNumber(bound.value, 1)}**`)),
    // Some wait for the run, as those in its number of rounds do.
    ...bounds.filter(({ metric }) => !worked.some((each) => each.metric === metric)).map((bound) => line(bound)),
  ];
  const heading = facts && worked.length > 0 ? `${instance.where}, with n = ${formatNumber(facts.n)}:` : 'Its bounds:';
  return lines.length === 0 ? [] : ['---', heading, bullets(lines)];
}

function describeNetwork(topology: CheckedTopology, where: string): string[] {
  const { facts, choice } = topology;
  const diameter = diameterOf(topology);
  const reach =
    diameter !== undefined
      ? `, diameter ${formatNumber(diameter)}**.`
      : !facts.connected
        ? '**. Some cannot reach each other.'
        : `**. ${dependsOnSeed(topology) ? 'The seed decides its diameter' : 'A run finds its diameter, if asked'}.`;
  const reading = choice.source === 'file' ? [...choice.drawing.account, ...choice.drawing.notes] : [];
  return ['---', `${where}: **${describeSize(facts)}${reach}`, bullets(reading.map(escaped))];
}
