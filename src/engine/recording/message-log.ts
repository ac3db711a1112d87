import type { Message } from '../../model/process';
import type { MessageShape } from '../../model/trace';
import { changedMessage } from '../algorithm-error';
import type { CellEncoder } from './cells';
import { Column } from './column';

type Fields = Readonly<Record<string, unknown>>;

/** The messages of a trace, in order of sending. */
export class MessageLog {
  readonly ports = new Column(new Int32Array(0));
  readonly contents = new Column(new Int32Array(0));
  readonly cells = new Column(new Int32Array(0));
  readonly shapes: MessageShape[] = [];
  /** The message last seen in this step. A broadcast or a forwarded message shares its content. */
  private latest: Message | undefined;
  private latestContent = 0;

  constructor(private readonly encoder: CellEncoder) {}

  stepBegins(): void {
    this.latest = undefined;
  }

  sent(port: number, message: Message): void {
    if (message !== this.latest) {
      this.latest = message;
      this.latestContent = this.cells.length;
      const shape = this.shapeOf(message);
      this.cells.push(shape);
      for (const field of this.shapes[shape].fields) this.cells.push(this.encode(message, field));
    }
    this.ports.push(port);
    this.contents.push(this.latestContent);
  }

  /** Also checks that the message is still what was sent. */
  received(index: number, message: Message): void {
    const content = this.contents.entries[index];
    const cells = this.cells.entries;
    const { kind, fields } = this.shapes[cells[content]];
    if (kind !== message.kind || fields.some((field, at) => this.encode(message, field) !== cells[content + 1 + at])) {
      throw changedMessage(kind);
    }
    this.latest = message;
    this.latestContent = content;
  }

  private encode(message: object, field: string): number {
    return this.encoder.encode((message as Fields)[field]);
  }

  private shapeOf(message: Message): number {
    const fields = Object.keys(message).filter((field) => field !== 'kind');
    const known = this.shapes.findIndex(
      (shape) =>
        shape.kind === message.kind &&
        shape.fields.length === fields.length &&
        shape.fields.every((field, at) => field === fields[at]),
    );
    return known >= 0 ? known : this.shapes.push({ kind: message.kind, fields }) - 1;
  }
}
