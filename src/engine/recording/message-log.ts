import type { Message } from '../../model/process';
import type { MessageShape } from '../../model/trace/trace';
import { changedMessage } from '../algorithm-error';
import type { CellEncoder } from './cells';
import { Column } from '../column';

type Fields = Message & Partial<Record<string, unknown>>;

/** The messages of a trace, in order of sending. */
export class MessageLog {
  readonly ports = new Column();
  readonly contents = new Column();
  readonly cells = new Column();
  readonly shapes: MessageShape[] = [];
  /** The message last seen in this step. A broadcast or a forwarded message shares its content. */
  private latest: Message | undefined = undefined;
  private latestContent = 0;

  constructor(private readonly encoder: CellEncoder) {}

  stepBegins(): void {
    this.latest = undefined;
  }

  sent(port: number, message: Message): void {
    if (message !== this.latest) {
      this.latest = message;
      this.latestContent = this.cells.length;
      this.cells.push(this.shapeOf(message));
      const values = message as Fields;
      for (const field in values) if (field !== 'kind') this.cells.push(this.encoder.encode(values[field]));
    }
    this.ports.push(port);
    this.contents.push(this.latestContent);
  }

  /** Also checks that the message is still what was sent. */
  received(index: number, message: Message): void {
    const content = this.contents.entries[index];
    const cells = this.cells.entries;
    const { kind, fields } = this.shapes[cells[content]];
    const values = message as Fields;
    let count = 0;
    for (const field in values) {
      if (field === 'kind') continue;
      if (field !== fields[count++]) throw changedMessage(kind);
      if (!this.encoder.standsFor(cells[content + count], values[field])) throw changedMessage(kind);
    }
    if (kind !== message.kind || count !== fields.length) throw changedMessage(kind);
    this.latest = message;
    this.latestContent = content;
  }

  private shapeOf(message: Message): number {
    const { shapes } = this;
    for (let index = 0; index < shapes.length; index++) if (fits(message, shapes[index])) return index;
    return shapes.push({ kind: message.kind, fields: Object.keys(message).filter((field) => field !== 'kind') }) - 1;
  }
}

function fits(message: Message, { kind, fields }: MessageShape): boolean {
  if (kind !== message.kind) return false;
  let count = 0;
  for (const field in message) if (field !== 'kind' && field !== fields[count++]) return false;
  return count === fields.length;
}
