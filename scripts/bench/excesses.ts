// Input that is past a limit, or damaged: the files of each case, by name.
const times = (count: number, line: (index: number) => string): string =>
  Array.from({ length: count }, (_, index) => line(index)).join('\n');

type Files = () => Record<string, string | Uint8Array>;

const scenario =
  (text: () => string): Files =>
  () => ({ 'case.elect': text() });
const onRing = (text: () => string): Files => scenario(() => `algorithm lelann; topology ring(5)\n${text()}`);
const imported =
  (name: string, text: () => string | Uint8Array): Files =>
  () => ({
    'case.elect': `algorithm extinction; topology file("${name}")`,
    [name]: text(),
  });
const replayed =
  (bytes: () => string | Uint8Array): Files =>
  () => ({
    ...onRing(() => 'replay "run.elect-trace"')(),
    'run.elect-trace': bytes(),
  });
const doubling = (first: string): string => `let v0 = ${first}\n${times(60, (v) => `let v${v + 1} = [v${v}, v${v}]`)}`;
const names = (letter: string): string => times(6000, (index) => letter + index);

export const EXCESSES: Record<string, Files> = {
  processes: scenario(() => 'algorithm lelann; topology ring(1e15)'),
  channels: scenario(() => 'algorithm bully; topology complete(1e6)'),
  'a long file': onRing(() => 'seed 1\n'.repeat(2e6)),
  'a file of another kind': scenario(() => '{"source": 1, "target": 2},\n'.repeat(3e5)),
  'errors on one line': onRing(() => 'expect x = 1;'.repeat(2e4)),
  brackets: onRing(() => `ids ${'['.repeat(9e6)}`),
  braces: onRing(() => 'scenario "A" {'.repeat(5e4)),
  'a long sum': onRing(() => `seed 1${' + 1'.repeat(1e5)}`),
  variables: onRing(() => times(3e4, (v) => `let v${v} = w${v}`)),
  'a range': onRing(() => 'ids [1..1e15]'),
  'a range of the wrong length': onRing(() => 'ids [1..1e7]'),
  'doubling lists': onRing(() => `${doubling('[1]')}\nids v60`),
  'doubling empty lists': onRing(() => `${doubling('[]')}\ninitiators v60`),
  'a product of `vary`': onRing(() => times(1000, (v) => `vary v${v} in 1..1e4`)),
  'many sweeps': onRing(() => `vary seed in 1..1e4\n${times(1000, (name) => `scenario "${name}" {}`)}`),
  'scenarios times defaults': onRing(() => times(1e4, (name) => `expect time > 0\nscenario "${name}" {}`)),
  'points times a range': scenario(() => 'algorithm lelann; topology ring(1e6); ids [1..n]; vary seed in 1..1e4'),
  'many ranges': scenario(() => `algorithm lelann; topology ring(1e7)\n${times(1000, (at) => `crash 1..n at ${at}`)}`),
  runs: onRing(() => 'runs 1e15'),
  'a search': scenario(() => 'algorithm lelann; topology ring(1e7); schedules every'),
  'a large CSV file': imported('net.csv', () => new Uint8Array(1.01e8)),
  'a large GML file': imported('net.gml', () => new Uint8Array(2.01e7)),
  'nested GML': imported('net.gml', () => 'a ['.repeat(6e6)),
  'nested DOT': imported('net.dot', () => `graph ${'{'.repeat(1.9e7)}`),
  'nested GraphML': imported('net.graphml', () => `<graphml>${'<graph><node id="a">'.repeat(9e5)}`),
  'entities in GraphML': imported(
    'net.graphml',
    () => `<!DOCTYPE a [${times(40, (e) => `<!ENTITY e${e} "&e${e + 1};&e${e + 1};">`)}]><graphml>&e0;</graphml>`,
  ),
  'edges in DOT': imported('net.dot', () => `graph { { ${names('a')} } -- { ${names('b')} } }`),
  'a trace that claims gigabytes': replayed(() => 'elect-trace 1 4 4000000000 4000000000\nabcd'),
  'a damaged trace': replayed(() => `elect-trace 1 50000000 200000000 200000000\n${'x'.repeat(5e7)}`),
};
