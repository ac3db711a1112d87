import type { IToken } from 'chevrotain';
import { isError, type Diagnostic, type Span } from '../model/source';
import type { Study } from '../model/study';
import { gather, overriding } from './checks/gather';
import type { Sketch } from './checks/scenario';
import { checkStudy } from './checks/study';
import type { CompileOptions, NamedFile } from './surroundings';
import { parse } from './syntax/parse';
import type { BlockNode, FileNode } from './syntax/tree';
import { SCENARIO } from './vocabulary';

export interface CompiledScenario {
  name: string;
  span: Span;
  /** Its keyword and name or, in a file with no block, its first word. */
  headSpan: Span;
  /** Absent where it has an error, or the defaults have, or it uses a module that may not be loaded. */
  study?: Study;
  /** One for each point. */
  sketches: Sketch[];
}

type Examined = CompiledScenario & { diagnostics: Diagnostic[] };

export interface Compiled {
  /** All of them, each once, in the order of the text. */
  diagnostics: Diagnostic[];
  scenarios: CompiledScenario[];
  tokens: IToken[];
}

/** Checks a file's text. A file with no block is one scenario, called `defaultName`. */
export function compile(text: string, defaultName: string, options: CompileOptions = {}): Compiled {
  const { only } = options;
  const { file, tokens, diagnostics: shared } = parse(text);
  if (file === undefined) return { diagnostics: shared, scenarios: [], tokens };
  const defaults = gather(file.defaults, shared);
  const blocks = blocksOf(file, text, defaultName);
  const { inside, outside } = apportion(inTextOrder(shared), file.blocks);

  const names = new Set<string>();
  const scenarios = blocks.map(({ name, span, headSpan, statements }, index): Examined => {
    if (only !== undefined && name !== only) return { name, span, headSpan, diagnostics: [], sketches: [] };
    const own = inside[index] ?? [];
    if (names.has(name))
      own.push({ severity: 'error', message: `Another scenario is called "${name}".`, span: headSpan });
    names.add(name);
    const checked = checkStudy(name, headSpan, overriding(defaults, gather(statements, own)), {
      ...options,
      source: text,
    });
    const diagnostics = own.concat(checked.diagnostics);
    const isSound = outside.length === 0 && !diagnostics.some(isError);
    return {
      name,
      span,
      headSpan,
      diagnostics,
      sketches: checked.sketches,
      study: isSound ? checked.study : undefined,
    };
  });

  return { diagnostics: inTextOrder([...outside, ...merged(scenarios)]), scenarios, tokens };
}

/** The files that these scenarios name, found or not: each place once. */
export function namedFiles(scenarios: readonly CompiledScenario[]): NamedFile[] {
  const named = scenarios.flatMap(({ sketches }) => sketches.flatMap(({ files }) => files));
  return [...new Map(named.map((file) => [file.span.start, file])).values()];
}

function blocksOf({ blocks, hasBlocks, defaults }: FileNode, text: string, name: string): BlockNode[] {
  // After a broken block the top level is not a whole scenario, and must not be blamed for what it lacks.
  if (hasBlocks || defaults.some(({ keyword }) => keyword === SCENARIO)) return blocks;
  const headSpan = defaults[0]?.keywordSpan ?? { start: 0, end: 0 };
  return [{ name, span: { start: 0, end: text.length }, headSpan, statements: [] }];
}

/** Both lists are in the order of the text. */
function apportion(diagnostics: Diagnostic[], blocks: BlockNode[]): { inside: Diagnostic[][]; outside: Diagnostic[] } {
  const inside = blocks.map((): Diagnostic[] => []);
  const outside: Diagnostic[] = [];
  let index = 0;
  for (const diagnostic of diagnostics) {
    while (index < blocks.length && blocks[index].span.end <= diagnostic.span.start) index++;
    const isInside = index < blocks.length && blocks[index].span.start <= diagnostic.span.start;
    (isInside ? inside[index] : outside).push(diagnostic);
  }
  return { inside, outside };
}

/** A default is reported once, and says which scenario it is wrong for unless that is all of them. */
function merged(scenarios: Examined[]): Diagnostic[] {
  const reports = new Map<string, { diagnostic: Diagnostic; by: Set<CompiledScenario> }>();
  for (const scenario of scenarios) {
    for (const diagnostic of scenario.diagnostics) {
      const report = reports.get(keyOf(diagnostic)) ?? { diagnostic, by: new Set() };
      reports.set(keyOf(diagnostic), report);
      report.by.add(scenario);
    }
  }
  return [...reports.values()].map(({ diagnostic, by }) => {
    const [{ name, span }] = by;
    const isOwn = span.start <= diagnostic.span.start && diagnostic.span.start < span.end;
    if (isOwn || by.size === scenarios.length) return diagnostic;
    const others = by.size > 1 ? ` and ${by.size - 1} more` : '';
    return { ...diagnostic, message: `In "${name}"${others}: ${diagnostic.message}` };
  });
}

function keyOf({ span, message }: Diagnostic): string {
  return `${span.start} ${message}`;
}

function inTextOrder(diagnostics: Diagnostic[]): Diagnostic[] {
  return diagnostics.sort((one, other) => one.span.start - other.span.start);
}
