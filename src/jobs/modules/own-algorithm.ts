import { failureOf } from '../../engine/algorithm-error';
import { FileProblem } from '../../language/surroundings';
import type { Algorithm, Protocol } from '../../model/algorithm';
import { defineProtocol, type ProtocolDefinition } from '../../model/define-protocol';
import type { Arguments, Parameters } from '../../model/parameters';
import type { AlgorithmFailure } from '../../model/result';
import type { CodePlace } from '../../model/source';
import { listed } from '../../model/wording';
import type { Program } from './program';
import { algorithmSchema, flawIn, protocolSchema } from './schema';

type Definition = Partial<Omit<Algorithm, 'protocol'>> & { protocol(given: Arguments): unknown };

const HOW_TO_EXPORT = 'Write `export default defineProtocol({ … })`.';

/** A user's algorithm: checked, completed with defaults, and able to say where in its code a fault lies. */
export class OwnAlgorithm implements Algorithm {
  readonly name: string;
  readonly title: string;
  readonly summary: string;
  readonly parameters: Parameters;
  private readonly definition: Definition;

  /** `exportsOf` runs the module. */
  constructor(
    usualName: string,
    private readonly program: Program,
    exportsOf: () => unknown,
  ) {
    const exported = this.chooseExport(this.blaming(exportsOf));
    const definition = 'protocol' in exported ? exported : { protocol: () => exported };
    this.check(algorithmSchema, definition);
    this.definition = definition as Definition;
    const { name = usualName, title = name, summary = '', parameters = {} } = this.definition;
    [this.name, this.title, this.summary, this.parameters] = [name, title, summary, parameters];
  }

  protocol(given: Arguments): Protocol {
    const definition = this.blaming(() => this.definition.protocol(given));
    if (!isObject(definition)) {
      throw new FileProblem(
        '`protocol` must return an object.',
        this.program.placeOfFunction(this.definition.protocol),
      );
    }
    this.check(protocolSchema, definition);
    const protocol = defineProtocol(definition as ProtocolDefinition);
    const { caution } = protocol;
    // The engine catches what a handler throws. These two are called outside it.
    return {
      ...protocol,
      // A kind that is listed twice would count as 0.
      kinds: [...new Set(protocol.kinds)],
      bounds: protocol.bounds.map((bound) => ({ ...bound, value: (run) => this.blaming(() => bound.value(run)) })),
      caution: caution && ((setting) => this.blaming(() => caution(setting))),
    };
  }

  /** The line that was running or, where the fault showed only afterwards, that of its handler. */
  placeOf(failure: AlgorithmFailure, given: Arguments): CodePlace | undefined {
    const { program } = this;
    const handler: unknown = Reflect.get(this.protocol(given), failure.handler);
    return program.placeOfStack(failure.stack) ?? program.placeOfFunction(handler);
  }

  placeOfField(owner: object, field?: string): CodePlace | undefined {
    return this.program.placeOfField(owner, field);
  }

  /** Of the module and the files of its own that it imports. */
  get paths(): string[] {
    return this.program.paths;
  }

  private chooseExport(exports: unknown): object {
    const members = isObject(exports) ? Object.entries(exports) : [];
    const usual: unknown = members.find(([name]) => name === 'default')?.[1];
    if (isObject(usual)) return usual;
    for (const marks of [['protocol'], ['needs', 'receive']]) {
      const isMarked = (value: unknown): value is object => isObject(value) && marks.some((mark) => mark in value);
      const found = members.filter(([, value]) => isMarked(value));
      if (found.length === 1) return found[0][1] as object;
      if (found.length > 1) {
        const names = listed(found.map(([name]) => `\`${name}\``));
        throw this.problem(`The module exports ${names}. Make one of them the default export.`);
      }
      // As after `module.exports = defineProtocol(…)`.
      if (isMarked(exports)) return exports;
    }
    throw this.problem(`The module exports no algorithm. ${HOW_TO_EXPORT}`);
  }

  private check(schema: typeof algorithmSchema | typeof protocolSchema, definition: object): void {
    const flaw = flawIn(schema, definition);
    if (flaw !== undefined) throw this.problem(flaw.message, flaw.owner, flaw.field);
  }

  private problem(message: string, owner = {}, field?: string): FileProblem {
    return new FileProblem(message, this.placeOfField(owner, field));
  }

  private blaming<Result>(call: () => Result): Result {
    try {
      return call();
    } catch (error) {
      if (error instanceof FileProblem) throw error;
      const { message, stack } = failureOf(error, 'protocol');
      // Node follows "Cannot find module" with a list of files.
      throw new FileProblem(message.split('\n')[0], this.program.placeOfStack(stack));
    }
  }
}

function isObject(value: unknown): value is object {
  return typeof value === 'object' && value !== null;
}
