import { LIMITS } from '../../model/limits';
import type { Diagnostic } from '../../model/source';
import { formatNumber } from '../../model/wording';
import type { Surroundings } from '../surroundings';
import type { BlockNode, StatementNode } from '../syntax/tree';
import { Bulk } from './bulk';
import { gather, overriding, type Gathered } from './gather';
import { checkVariations, countPoints, type Variation } from './variation';

/** A scenario whose points are known, and not yet checked. */
export interface Outline {
  block: BlockNode;
  statements: Gathered;
  /** Absent where one is wrong, or the scenario is not wanted. */
  variations?: Variation[];
  diagnostics: Diagnostic[];
}

/** Gives each scenario its defaults and its points, unless the file would then be too large. */
export function outlineScenarios(
  blocks: BlockNode[],
  written: StatementNode[],
  defaults: Gathered,
  syntaxErrors: Diagnostic[][],
  surroundings: Surroundings,
): Outline[] | Diagnostic {
  const isWanted = ({ name }: BlockNode): boolean => name === (surroundings.only ?? name);
  // Even to copy the defaults could take too long.
  const least = new Bulk(written);
  for (const block of blocks.filter(isWanted)) {
    const excess = least.add(block, 1);
    if (excess) return excess;
  }

  const bulk = new Bulk(written);
  const names = new Set<string>();
  const outlines: Outline[] = [];
  for (const [index, block] of blocks.entries()) {
    const { name, headSpan: span } = block;
    if (!isWanted(block)) {
      outlines.push({ block, statements: defaults, diagnostics: [] });
      continue;
    }
    const diagnostics = syntaxErrors[index] ?? [];
    if (names.has(name))
      diagnostics.push({ severity: 'error', message: `Another scenario is called "${name}".`, span });
    names.add(name);
    const statements = overriding(defaults, gather(block.statements, diagnostics));
    if (statements.variables.size > LIMITS.variables) {
      const message = `The scenario has more variables than the limit of ${formatNumber(LIMITS.variables)}.`;
      return { severity: 'error', message, span };
    }
    const variations = checkVariations(statements, surroundings, diagnostics);
    const excess = bulk.add(block, countPoints(variations ?? []));
    if (excess) return excess;
    outlines.push({ block, statements, variations, diagnostics });
  }
  return outlines;
}
