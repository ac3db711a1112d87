import type { Network } from '../../model/network';
import { whole } from '../../model/parameters';
import { networkOf } from '../edges';
import { defineTopology, linked } from '../topology';

const sides = { rows: whole('the number of rows', 1), columns: whole('the number of columns', 1) };

/** Closing a side of one or two would add a self-loop or repeat a link. */
const closes = (side: number): boolean => side > 2;

function lattice(kind: 'grid' | 'torus', rows: number, columns: number): Network {
  return networkOf(rows * columns, { kind, rows, columns }, (join) => {
    for (let row = 0; row < rows; row++) {
      for (let column = 0; column < columns; column++) {
        const position = row * columns + column;
        if (column + 1 < columns) join(position, position + 1);
        else if (kind === 'torus' && closes(columns)) join(position, row * columns);
        if (row + 1 < rows) join(position, position + columns);
        else if (kind === 'torus' && closes(rows)) join(position, column);
      }
    }
  });
}

export const grid = defineTopology({
  name: 'grid',
  summary: 'Rows and columns, filled row by row, with links between neighbours.',
  example: 'grid(3, 4)',
  parameters: sides,
  facts: ({ rows, columns }) =>
    linked(rows * columns, rows * (columns - 1) + columns * (rows - 1), {
      diameter: rows + columns - 2,
      ring: rows === 2 && columns === 2,
    }),
  build: ({ rows, columns }) => lattice('grid', rows, columns),
});

export const torus = defineTopology({
  name: 'torus',
  summary: 'A grid whose rows and columns close into rings.',
  example: 'torus(4, 4)',
  parameters: sides,
  facts({ rows, columns }) {
    const linksAlong = (side: number): number => (closes(side) ? side : side - 1);
    const m = rows * linksAlong(columns) + columns * linksAlong(rows);
    const diameter = Math.floor(rows / 2) + Math.floor(columns / 2);
    // All processes of a torus have as many links, so m = n means two each.
    return linked(rows * columns, m, { diameter, ring: m === rows * columns });
  },
  build: ({ rows, columns }) => lattice('torus', rows, columns),
});

export const hypercube = defineTopology({
  name: 'hypercube',
  summary: 'Processes are linked where their positions, counted from 0, differ in one bit.',
  example: 'hypercube(3)',
  parameters: { dimensions: whole('there are 2 to this power processes', 0) },
  facts: ({ dimensions }) =>
    linked(2 ** dimensions, (dimensions * 2 ** dimensions) / 2, { diameter: dimensions, ring: dimensions === 2 }),
  build: ({ dimensions }) =>
    networkOf(2 ** dimensions, { kind: 'hypercube' }, (join) => {
      for (let bit = 1; bit < 2 ** dimensions; bit *= 2) {
        for (let position = 0; position < 2 ** dimensions; position++)
          if (!(position & bit)) join(position, position | bit);
      }
    }),
});
