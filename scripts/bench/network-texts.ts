import type { FileFormat } from '../../src/model/imported';

const upTo = (count: number): number[] => Array.from({ length: count }, (_, index) => index + 1);
/** Each process is linked to the next and to the seventh after it. */
const neighbours = (n: number, process: number): number[] => [(process % n) + 1, ((process + 6) % n) + 1];

function listing(links: number, spellNode: (name: number) => string, spellLink: (from: number, to: number) => string) {
  const processes = upTo(links / 2);
  const edges = processes.flatMap((from) => neighbours(processes.length, from).map((to) => spellLink(from, to)));
  return processes.map(spellNode).join('') + edges.join('');
}

/** A file of each format with so many links or, for a matrix, ten times so many entries. */
export const NETWORK_TEXTS: Record<FileFormat, (links: number) => string> = {
  edges: (links) =>
    listing(
      links,
      () => '',
      (from, to) => `${from} ${to}\n`,
    ),
  adjacency: (links) =>
    upTo(links / 2)
      .map((from) => `${from} ${neighbours(links / 2, from).join(' ')}\n`)
      .join(''),
  matrix(links) {
    const processes = upTo(Math.round(Math.sqrt(10 * links)));
    return processes
      .map((row) => `${processes.map((column) => Number(row !== column && (row + column) % 5 === 0)).join(' ')}\n`)
      .join('');
  },
  ring: (links) => upTo(links).join('\n'),
  graphml: (links) =>
    `<graphml><graph edgedefault="undirected">\n${listing(
      links,
      (name) => `<node id="n${name}"/>\n`,
      (from, to) => `<edge source="n${from}" target="n${to}"/>\n`,
    )}</graph></graphml>`,
  gml: (links) =>
    `graph [\n${listing(
      links,
      (name) => `node [ id ${name} label "n${name}" ]\n`,
      (from, to) => `edge [ source ${from} target ${to} ]\n`,
    )}]`,
  dot: (links) =>
    `graph {\n${listing(
      links,
      (name) => `n${name} [label="p${name}"];\n`,
      (from, to) => `n${from} -- n${to};\n`,
    )}}`,
  csv: (links) =>
    `source,target\n${listing(
      links,
      () => '',
      (from, to) => `n${from},n${to}\n`,
    )}`,
};
