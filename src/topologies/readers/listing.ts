import { LIMITS } from '../../model/limits';
import { formatNumber } from '../../model/wording';
import { EdgeColumns } from '../edge-list';
import { Flaw, quoted } from './flaw';

/** Each may become two channels. */
const MOST_EDGES = LIMITS.channels / 2;

/** `y` grows upwards. */
export interface Spot {
  x: number;
  y: number;
}

/** What a file lists, in its own order, before anything is merged or dropped. */
export class Listing {
  readonly names: string[] = [];
  readonly edges = new EdgeColumns();
  /** These three are by position. */
  readonly labels = new Map<number, string>();
  readonly onGlobe = new Map<number, Spot>();
  readonly onPage = new Map<number, Spot>();
  /** Positions that only hold others together in a drawing. One that has an edge of its own is a process all the same. */
  readonly groups = new Set<number>();
  readonly notes: string[] = [];
  /** Why an edge may come twice without being a parallel link: once from each end, or by the format's own rule. */
  repeats: 'parallel' | 'mirrored' | 'identical' = 'parallel';
  private readonly positions = new Map<string, number>();

  /** The position of a process, which is new at its first mention. */
  process(name: string, offset: number): number {
    const known = this.positions.get(name);
    if (known !== undefined) return known;
    if (this.names.length === LIMITS.processes) {
      throw new Flaw(`There are more processes than the limit of ${formatNumber(LIMITS.processes)}.`, offset);
    }
    this.positions.set(name, this.names.length);
    return this.names.push(name) - 1;
  }

  /** For formats that list each process once. */
  declare(name: string, offset: number): number {
    if (this.positions.has(name)) throw new Flaw(`Two processes have the ID ${quoted(name)}.`, offset);
    return this.process(name, offset);
  }

  /** An end of an edge, in formats that declare their processes. */
  declared(name: string | undefined, end: 'source' | 'target', offset: number): number {
    if (name === undefined) throw new Flaw(`This edge has no ${end}.`, offset);
    const position = this.positions.get(name);
    if (position === undefined)
      throw new Flaw(`This edge's ${end} is ${quoted(name)}, but no node has that ID.`, offset);
    return position;
  }

  join(from: number, to: number, offset: number, oneWay = false): void {
    this.makeRoom(1, offset);
    this.edges.add(from, to, oneWay);
  }

  /** Refuses a batch of edges before any time is spent on it. */
  makeRoom(edges: number, offset: number): void {
    if (this.edges.length + edges <= MOST_EDGES) return;
    throw new Flaw(`There are more edges than the limit of ${formatNumber(MOST_EDGES)}.`, offset);
  }

  label(position: number, text: string | undefined): void {
    const label = text?.replace(/\s+/g, ' ').trim().normalize();
    if (label) this.labels.set(position, label);
  }

  /** Takes a label and a place from the attributes that tools commonly write. `attribute` is asked in lower case. */
  describe(position: number, attribute: (name: string) => string | undefined): void {
    const first = (...names: string[]) => names.map(attribute).find((value) => value?.trim());
    this.label(position, first('label', 'name'));
    const [longitude, latitude] = [first('longitude', 'lon', 'lng', 'long'), first('latitude', 'lat')];
    // Synthetic networks keep plane coordinates under these names too.
    const isOnGlobe = Math.abs(Number(latitude)) <= 90 && Math.abs(Number(longitude)) <= 360;
    if (isOnGlobe) this.onGlobe.set(position, { x: Number(longitude), y: Number(latitude) });
    this.place(position, Number(first('x') ?? longitude), Number(first('y') ?? latitude));
  }

  place(position: number, x: number, y: number): void {
    if (Number.isFinite(x) && Number.isFinite(y)) this.onPage.set(position, { x, y });
  }
}

export function isWholeNumber(name: string): boolean {
  return /^\d+$/.test(name) && Number.isSafeInteger(Number(name));
}
