import { statSync } from 'node:fs';
import { createRequire } from 'node:module';
import { dirname, resolve } from 'node:path';
import { compileFunction } from 'node:vm';
import { AlgorithmError } from '../../engine/algorithm-error';
import * as publicInterface from '../../model/public-interface';
import type { CodePlace } from '../../model/source';
import { CodeFile } from './code-file';
import { Guards } from './guards';
import { GUARDS } from './instrument';
import { moduleConsole } from './module-console';
import { readCode } from './unsaved';

/** A copy, so that a handler reads plain fields where a module would have getters. */
const ELECTION_LAB = Object.freeze({ ...publicInterface });

/** A user's module and the files that it imports. It runs with all the rights of this process. */
export class Program {
  private readonly files: CodeFile[] = [];
  private readonly modules = new Map<string, { exports: unknown }>();
  private readonly console = moduleConsole();

  get paths(): string[] {
    return [...this.modules.keys()];
  }

  /** Runs a file, once, and gives its exports. */
  load(path: string): unknown {
    const known = this.modules.get(path);
    if (known !== undefined) return known.exports;
    const file = new CodeFile(path, readCode(path));
    const module = { exports: {} };
    this.files.push(file);
    this.modules.set(path, module);
    const scope = {
      module,
      exports: module.exports,
      require: (specifier: string) => this.import(specifier, path),
      __filename: path,
      __dirname: dirname(path),
      console: this.console,
      [GUARDS]: new Guards(),
    };
    compileFunction(file.code, Object.keys(scope), { filename: path })(...Object.values(scope));
    return module.exports;
  }

  /** The innermost frame that is in one of its files. */
  placeOfStack(stack: string): CodePlace | undefined {
    for (const [, frame, line, column] of stack.matchAll(/^ +at (.*):(\d+):(\d+)\)?$/gm)) {
      const file = this.files.find(({ path }) => frame === path || frame.endsWith(`(${path}`));
      if (file !== undefined) return file.placeOfFrame(Number(line), Number(column));
    }
    return undefined;
  }

  placeOfFunction(handler: unknown): CodePlace | undefined {
    return this.files.flatMap((file) => file.placeOfFunction(handler) ?? []).at(0);
  }

  /** Where a field of an object is written, or should be: in the literal that has most of the object's fields. */
  placeOfField(owner: object, field?: string): CodePlace | undefined {
    const likeness = (fields: string[]): number => fields.reduce((sum, name) => sum + (name in owner ? 1 : -1), 0);
    const literals = this.files.flatMap((file) => file.literals()).filter(({ fields }) => likeness(fields) > 0);
    const [likest] = literals.sort((one, other) => likeness(other.fields) - likeness(one.fields));
    return likest?.place(field) ?? this.files.at(0)?.start;
  }

  private import(specifier: string, importer: string): unknown {
    if (specifier === 'election-lab') return ELECTION_LAB;
    if (!specifier.startsWith('.') || specifier.endsWith('.json')) return createRequire(importer)(specifier);
    const path = resolve(dirname(importer), specifier);
    // TypeScript has its own files imported as `.js`.
    const endings = ['.ts', '.js', '/index.ts', '/index.js'];
    const candidates = [path, path.replace(/js$/, 'ts'), ...endings.map((ending) => resolve(path + ending))];
    const found = candidates.find((candidate) => statSync(candidate, { throwIfNoEntry: false })?.isFile());
    if (found === undefined) throw new AlgorithmError(`There is no file ${specifier} to import.`);
    return this.load(found);
  }
}
