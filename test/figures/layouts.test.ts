import { describe, expect, test } from 'vitest';
import { distance, poseAt, routeLength, type Route } from '../../src/figures/geometry';
import { hopOf, linkCount, linksOf } from '../../src/figures/graph';
import { layOut } from '../../src/figures/lay-out';
import { NEXT, PREVIOUS } from '../../src/model/network';
import { figureOf, networkOf, VIEW } from './networks';

const middleOf = (route: Route) => poseAt(route, routeLength(route) / 2);
const distinct = (values: number[]) => new Set(values.map((value) => value.toFixed(3))).size;

describe.each([
  'ring(1)',
  'ring(2)',
  'ring(8)',
  'line(1)',
  'line(2)',
  'line(30)',
  'star(2)',
  'star(9)',
  'complete(1)',
  'complete(7)',
  'grid(1, 5)',
  'grid(3, 4)',
  'torus(3, 3)',
  'torus(20, 20)',
  'hypercube(1)',
  'hypercube(4)',
  'binary-tree(1)',
  'binary-tree(31)',
  'binary-tree(127)',
  'random-tree(40)',
  'random(24, 36)',
  'graph { 1 -- 3 -- 2 -- 4 -- 1 }',
  'graph { 1 -- 2 -- 3 -- 1; 4 -- 5; 6 }',
])('%s', (topology) => {
  const network = networkOf(topology);
  const figure = figureOf(network);
  const { points, radius } = figure;

  test('every process is in view, and none covers another', () => {
    expect(points).toHaveLength(network.size);
    points.forEach((point, process) => {
      expect(Math.min(point.x, point.y, VIEW.width - point.x, VIEW.height - point.y)).toBeGreaterThan(radius);
      const nearest = Math.min(...points.slice(0, process).map((other) => distance(point, other)));
      expect(nearest).toBeGreaterThan(2 * radius);
    });
  });

  test('each link joins its two processes, by one way in both directions', () => {
    const links = linksOf(network);
    expect(links).toHaveLength(linkCount(network));
    for (const link of links) {
      const there = figure.route(link);
      const back = figure.route(hopOf(network, link.to, link.toPort));
      const length = routeLength(there);
      expect(distance(poseAt(there, 0), points[link.from])).toBeCloseTo(0);
      expect(distance(poseAt(there, length), points[link.to])).toBeCloseTo(0);
      expect(distance(poseAt(there, length / 4), poseAt(back, (3 * length) / 4))).toBeCloseTo(0);
    }
  });
});

test('a ring runs clockwise from the top', () => {
  const [top, right, bottom, left] = figureOf(networkOf('ring(4)', 'lelann')).points;
  expect(top.y).toBeLessThan(bottom.y);
  expect(left.x).toBeLessThan(right.x);
});

test('a ring of one has a loop, and a ring of two has two separate links', () => {
  const one = networkOf('ring(1)', 'franklin');
  const loop = figureOf(one);
  expect(distance(middleOf(loop.route(hopOf(one, 0, NEXT))), loop.points[0])).toBeGreaterThan(100);

  const two = networkOf('ring(2)', 'franklin');
  const [next, previous] = [NEXT, PREVIOUS].map((port) => middleOf(figureOf(two).route(hopOf(two, 0, port))));
  expect(next.x - previous.x).toBeGreaterThan(100);
});

test('arcs and the links of a one-way ring point the way that messages go', () => {
  const arcs = (topology: string, algorithm: string) =>
    linksOf(networkOf(topology, algorithm)).flatMap(({ from, to, oneWay }) => (oneWay ? [`${from}>${to}`] : []));
  expect(arcs('ring(3)', 'chang-roberts')).toEqual(['0>1', '1>2', '2>0']);
  expect(arcs('ring(3)', 'franklin')).toEqual([]);
  expect(arcs('graph { 1 -- 2 -- 3 -- 4; 4 -> 2 }', 'phase')).toEqual(['3>1']);
});

test('a binary tree hangs from its root, level by level', () => {
  const { points } = figureOf(networkOf('binary-tree(20)'));
  expect(distinct(points.map(({ y }) => y))).toBe(5);
  points.slice(1).forEach((point, index) => expect(point.y).toBeGreaterThan(points[index >> 1].y));
});

test('a torus is a grid whose wrapping links cross none of it', () => {
  const network = networkOf('torus(4, 5)');
  const figure = figureOf(network);
  expect([distinct(figure.points.map(({ y }) => y)), distinct(figure.points.map(({ x }) => x))]).toEqual([4, 5]);
  const routes = linksOf(network).map((link) => figure.route(link));
  expect(routes.filter((route) => route.length === 2)).toHaveLength(4 + 5);
  expect(Math.max(...routes.map(routeLength))).toBeLessThan(2 * figure.linkLength);
});

test('a force layout repeats, and hands back control as it goes', () => {
  const network = networkOf('random(40, 60)');
  expect(figureOf(network).points).toEqual(figureOf(network).points);
  const progress = [...layOut(network)];
  expect(progress.length).toBeGreaterThan(10);
  expect(progress).toEqual(progress.toSorted((one, other) => one - other));
});

test('a dense network gives a sample of its links that leaves out no process', () => {
  const links = linksOf(networkOf('complete(300)'), 3000);
  expect(links.length / 3000).toBeCloseTo(1, 1);
  expect(new Set(links.flatMap(({ from, to }) => [from, to])).size).toBe(300);
});
