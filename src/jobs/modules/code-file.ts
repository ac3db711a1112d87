import { basename } from 'node:path';
import type { Program } from 'acorn';
import type { TransformResult } from 'sucrase';
import { FileProblem } from '../../language/surroundings';
import { locator, type CodePlace } from '../../model/source';
import { insertionsFor, offsetWithout, withInsertions, type Insertion } from './instrument';
import { parsers } from './parsers';

type SourceMap = NonNullable<TransformResult['sourceMap']>;

const TYPE_ARGUMENTS = /(?<=\w)<[^()]*>(?=\()/g;

/** One file of a user's: the CommonJS that runs in its stead, and the way back from that to its text. */
export class CodeFile {
  /** With the guards in it. */
  readonly code: string;
  /** Without them. */
  private readonly plain: string;
  private readonly map: SourceMap;
  private readonly insertions: Insertion[];

  constructor(
    readonly path: string,
    private readonly text: string,
  ) {
    if (text.startsWith('\ufffd\ufffd'))
      throw new FileProblem(`${basename(path)} is not UTF-8 text. Save the file as UTF-8.`);
    const { code, sourceMap } = this.translate();
    this.plain = code;
    this.map = sourceMap as SourceMap;
    this.insertions = insertionsFor(this.parse());
    this.code = withInsertions(code, this.insertions);
  }

  get start(): CodePlace {
    return this.placeInText(1, 1);
  }

  /** Of a line and column of `code`, as a stack gives them. */
  placeOfFrame(line: number, column: number): CodePlace {
    const linesBefore = this.code.split('\n', line - 1);
    return this.placeInCode(linesBefore.reduce((offset, { length }) => offset + length + 1, column - 1));
  }

  placeOfFunction(handler: unknown): CodePlace | undefined {
    const offset = typeof handler === 'function' ? this.code.indexOf(handler.toString()) : -1;
    return offset < 0 ? undefined : this.placeInCode(offset);
  }

  /** Each object that the text spells out, with the places of its fields. */
  literals(): { place(field?: string): CodePlace; fields: string[] }[] {
    const found: ReturnType<CodeFile['literals']> = [];
    parsers().simple(this.parse(), {
      ObjectExpression: ({ start, properties }) => {
        const offsets = new Map<string | undefined, number>();
        for (const property of properties) {
          if (property.type === 'Property' && property.key.type === 'Identifier')
            offsets.set(property.key.name, property.start);
        }
        found.push({
          fields: Array.from(offsets.keys(), String),
          place: (field) => this.placeInPlain(offsets.get(field) ?? start),
        });
      },
    });
    return found;
  }

  private translate(text = this.text): TransformResult {
    try {
      return parsers().transform(text, {
        transforms: /ts$/i.test(this.path) ? ['typescript', 'imports'] : ['imports'],
        disableESTransforms: true,
        filePath: this.path,
        sourceMapOptions: { compiledFilename: this.path },
      });
    } catch (error) {
      // For a mistake inside `f<A, B>(…)` Sucrase blames the type arguments. Without them it throws the true one.
      const blanked = text.replace(TYPE_ARGUMENTS, (types) => types.replace(/\S/g, ' '));
      if (blanked !== text) this.translate(blanked);
      const { pos = 0 } = error as { pos?: number };
      throw syntaxProblem(error, { file: this.path, ...locator(this.text)(pos) });
    }
  }

  private parse(): Program {
    try {
      return parsers().parse(this.plain, { ecmaVersion: 'latest', allowReturnOutsideFunction: true });
    } catch (error) {
      throw syntaxProblem(error, this.placeInPlain((error as { pos: number }).pos));
    }
  }

  private placeInCode(offset: number): CodePlace {
    return this.placeInPlain(offsetWithout(this.insertions, offset));
  }

  /** Translation keeps the lines, and moves things along them. */
  private placeInPlain(offset: number): CodePlace {
    const { originalPositionFor, TraceMap } = parsers();
    const { line, column } = locator(this.plain)(offset);
    const original = originalPositionFor(new TraceMap({ ...this.map, version: 3 }), { line, column: column - 1 });
    return this.placeInText(line, (original.column ?? 0) + 1);
  }

  private placeInText(line: number, column: number): CodePlace {
    return { file: this.path, line, column, lineText: (this.text.split('\n')[line - 1] ?? '').trimEnd() };
  }
}

/** Both parsers put the position into their message. */
function syntaxProblem(error: unknown, place: CodePlace): FileProblem {
  const reason = (error as Error).message.replace(/^Error transforming .*?\.[cm]?[jt]s: | \(\d+:\d+\)$/gi, '');
  return new FileProblem(`Syntax error: ${reason}.`, place);
}
