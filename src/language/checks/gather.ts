import type { Diagnostic } from '../../model/source';
import { removal } from '../fixes';
import type { StatementNode } from '../syntax/tree';
import { isKeyword, normalise, STATEMENTS, type StatementWord } from '../vocabulary';
import type { Definition } from './scope';

/** The statements of a block or of the top level, sorted by how they combine. */
export interface Gathered {
  /** By keyword. */
  settings: Map<string, StatementNode>;
  variables: Map<string, Definition>;
  /** Those that replace by keyword and name: resources. */
  named: Map<string, StatementNode>;
  /** Those that add up. */
  additions: StatementNode[];
}

export function gather(statements: StatementNode[], diagnostics: Diagnostic[]): Gathered {
  const gathered: Gathered = { settings: new Map(), variables: new Map(), named: new Map(), additions: [] };
  for (const statement of statements) {
    const { keyword, keywordSpan, body } = statement;
    if (!isKeyword(keyword)) continue;
    const word: StatementWord = STATEMENTS[keyword];
    const fix = body.form === 'broken' ? undefined : removal('Remove the second one', statement.span);
    if ((keyword === 'let' || keyword === 'vary') && 'name' in body && body.name !== undefined) {
      const { name } = body;
      const meaning =
        body.form === 'definition' ? { value: body.value } : body.form === 'variation' ? { varied: statement } : {};
      if (!gathered.variables.has(name.text)) gathered.variables.set(name.text, { name, ...meaning });
      else diagnostics.push({ severity: 'error', message: `\`${name.text}\` is defined twice.`, span: name.span, fix });
    } else if (keyword === 'resource' && body.form === 'values' && body.items[0]?.value.type === 'call') {
      const { text, span } = body.items[0].value.name;
      const key = `${keyword} ${normalise(text)}`;
      if (gathered.named.has(key))
        diagnostics.push({ severity: 'error', message: `The resource \`${text}\` is given twice.`, span, fix });
      else gathered.named.set(key, statement);
    } else if (word.repeats) {
      gathered.additions.push(statement);
    } else if (body.form !== 'broken' && (gathered.settings.get(keyword)?.body.form ?? 'broken') !== 'broken') {
      const message = `\`${keyword}\` is given twice. To try both, put each in a \`scenario "name" { }\` block.`;
      diagnostics.push({ severity: 'error', message, span: keywordSpan, fix });
    } else if (body.form !== 'broken' || !gathered.settings.has(keyword)) {
      gathered.settings.set(keyword, statement);
    }
  }
  return gathered;
}

export function overriding(defaults: Gathered, own: Gathered): Gathered {
  return {
    settings: new Map([...defaults.settings, ...own.settings]),
    variables: new Map([...defaults.variables, ...own.variables]),
    named: new Map([...defaults.named, ...own.named]),
    additions: [...defaults.additions, ...own.additions],
  };
}
