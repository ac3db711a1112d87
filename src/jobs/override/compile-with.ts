import { resolve } from 'node:path';
import { compile, type Compiled } from '../../language/compile';
import type { CompileOptions, Files } from '../../language/surroundings';
import { parse } from '../../language/syntax/parse';
import { MODULE_NAME } from '../../language/vocabulary';
import type { Diagnostic, Span } from '../../model/source';
import { findingIn } from '../find-file';
import { standIn, withTerms } from './stand-in';

type Options = CompileOptions & { files: Files };

/** Stands for a module's path, which may hold what the language cannot write. */
const PLACEHOLDER = '<override>.ts';

/**
 * Checks a text with another algorithm in each scenario: a built-in one as the language spells it, or the path of a module.
 * A module is held to the terms of the algorithm that the text names, if it names one.
 */
export function compileWith(algorithm: string, text: string, name: string, options: Options): Compiled {
  const { file, diagnostics } = parse(text);
  if (file === undefined || diagnostics.length > 0) return compile(text, name, options);
  const statements = [...file.defaults, ...file.blocks.flatMap((block) => block.statements)];
  const places = statements.filter(({ keyword }) => keyword === 'algorithm').map(({ span }) => span);
  const module = MODULE_NAME.test(algorithm) ? findingIn(resolve()).find(algorithm) : undefined;
  if (module !== undefined && places.length > 0)
    return withStandIn(compile(text, name, options), module, options.files);

  const find: Files['find'] = (written) => (written === PLACEHOLDER && module) || options.files.find(written);
  const rewritten = `${blanked(text, places)}\nalgorithm ${module === undefined ? algorithm : `"${PLACEHOLDER}"`}`;
  const compiled = compile(rewritten, name, { ...options, files: { ...options.files, find } });
  const inText = (diagnostic: Diagnostic): Diagnostic => {
    if (diagnostic.span.start <= text.length || diagnostic.inCode) return diagnostic;
    const message = `With the algorithm \`${algorithm}\`: ${diagnostic.message}`;
    return { ...diagnostic, message, span: places.at(0) ?? { start: 0, end: 0 } };
  };
  return { ...compiled, diagnostics: compiled.diagnostics.map(inText) };
}

function withStandIn(compiled: Compiled, module: string, files: Files): Compiled {
  const own = files.algorithm?.(module);
  const warnings = new Map<string, Diagnostic>();
  const scenarios = compiled.scenarios.map((scenario) => {
    if (scenario.study === undefined || own === undefined) return scenario;
    const { study, notes } = standIn(withTerms(scenario.study), module, own);
    const span = scenario.sketches[0].algorithm?.span ?? scenario.headSpan;
    for (const message of notes) warnings.set(message, { severity: 'warning', message, span });
    return { ...scenario, study };
  });
  return { ...compiled, scenarios, diagnostics: [...compiled.diagnostics, ...warnings.values()] };
}

/** All else keeps its offsets. */
function blanked(text: string, spans: Span[]): string {
  const units = text.split('');
  for (const { start, end } of spans) units.fill(' ', start, end);
  return units.join('');
}
