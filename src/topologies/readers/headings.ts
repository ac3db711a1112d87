/** What tables call the two ends of an edge, the usual pair first. */
const HEADINGS = [
  ['source', 'target'],
  ['from', 'to'],
  ['source', 'destination'],
  ['src', 'dst'],
  ['node1', 'node2'],
];

/** The columns of an edge's two ends, if this row names them. */
export function endColumns(row: readonly string[]): [number, number] | undefined {
  const cells = row.map((cell) => cell.toLowerCase().replace(/[\s_]/g, ''));
  const pair = HEADINGS.find((headings) => headings.every((heading) => cells.includes(heading)));
  return pair && [cells.indexOf(pair[0]), cells.indexOf(pair[1])];
}
