import type { IToken } from 'chevrotain';
import { isError, type Diagnostic, type Span } from '../model/source';
import type { Study } from '../model/study';
import { Allowance, type Care } from './checks/allowance';
import { gather } from './checks/gather';
import { outlineScenarios, type Outline } from './checks/outline';
import type { Sketch } from './checks/scenario';
import { checkStudy } from './checks/study';
import { apportion, inTextOrder, merged, reported, type Findings } from './diagnostics';
import type { CompileOptions, NamedFile, Surroundings } from './surroundings';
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

export interface Compiled {
  /** All of them, each once, in the order of the text. */
  diagnostics: Diagnostic[];
  scenarios: CompiledScenario[];
  tokens: IToken[];
}

/** Checks a file's text. A file with no block is one scenario, called `defaultName`. */
export function compile(text: string, defaultName: string, options: CompileOptions = {}): Compiled {
  const { file, tokens, diagnostics: shared } = parse(text);
  if (file === undefined) return { diagnostics: reported(shared), scenarios: [], tokens };
  const defaults = gather(file.defaults, shared);
  const blocks = blocksOf(file, text, defaultName);
  const { inside, outside } = apportion(inTextOrder(shared), file.blocks);
  const surroundings = (care: Care): Surroundings => ({ ...options, source: text, allowance: new Allowance(care) });

  const outlines = outlineScenarios(blocks, file.defaults, defaults, inside, surroundings('thorough'));
  if (!Array.isArray(outlines)) return { diagnostics: [outlines], scenarios: [], tokens };

  // A glance finds lists that are too long together before any of them is counted out.
  const glancing = surroundings('glance');
  let scenarios = outlines.map((each) => examine(each, glancing));
  const isRefused = outside.length > 0 || scenarios.some(({ diagnostics }) => diagnostics.some(isError));
  if (glancing.allowance.hasSkipped && !options.glance && !isRefused) {
    const thorough = surroundings('thorough');
    scenarios = outlines.map((each) => examine(each, thorough));
  }
  if (outside.length > 0) for (const scenario of scenarios) scenario.study = undefined;
  return { diagnostics: reported([...outside, ...merged(scenarios)]), scenarios, tokens };
}

function examine(
  { block, statements, variations, diagnostics: known }: Outline,
  surroundings: Surroundings,
): CompiledScenario & Findings {
  const { name, span, headSpan } = block;
  if (variations === undefined) return { name, span, headSpan, diagnostics: known, sketches: [] };
  const { study, sketches, diagnostics: found } = checkStudy(name, headSpan, statements, variations, surroundings);
  const diagnostics = known.concat(found);
  return { name, span, headSpan, diagnostics, sketches, study: diagnostics.some(isError) ? undefined : study };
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
