import { clamp } from '../../figures/geometry';

export const ROW_HEIGHT = 22;
/** Browsers cut an element off somewhere above 17 million pixels, and sooner on a dense or zoomed screen. */
const TALLEST_CONTENT = 4_000_000;

/** Relates a list's scroll offset to its rows. A list too long for an element of its true height scrolls faster. */
export class ScrollMap {
  readonly contentHeight: number;
  /** Like every row number here, it may have a fraction. */
  readonly rowsInView: number;
  private readonly lastTopRow: number;
  private readonly pixelsPerRow: number;

  constructor(rows: number, viewHeight: number) {
    this.contentHeight = Math.min(rows * ROW_HEIGHT, TALLEST_CONTENT);
    this.rowsInView = viewHeight / ROW_HEIGHT;
    this.lastTopRow = Math.max(0, rows - this.rowsInView);
    this.pixelsPerRow = this.lastTopRow > 0 ? (this.contentHeight - viewHeight) / this.lastTopRow : ROW_HEIGHT;
  }

  topRowAt(offset: number): number {
    return clamp(offset / this.pixelsPerRow, 0, this.lastTopRow);
  }

  offsetOf(topRow: number): number {
    return topRow * this.pixelsPerRow;
  }

  /** The top row nearest to the present one that shows `row`, and where there is room a row on each side of it. */
  revealing(row: number, topRow: number): number {
    const margin = this.rowsInView >= 5 ? 1 : 0;
    return clamp(clamp(topRow, row + 1 + margin - this.rowsInView, row - margin), 0, this.lastTopRow);
  }
}
