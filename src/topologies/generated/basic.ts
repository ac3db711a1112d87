import { whole } from '../../model/parameters';
import { networkOf } from '../edges';
import { completeOf, ringOf } from '../standard';
import { defineTopology, linked } from '../topology';

export const size = { n: whole('the number of processes', 1) };

export const ring = defineTopology({
  name: 'ring',
  summary: 'Each process is linked to the next, and the last to the first.',
  example: 'ring(8)',
  parameters: size,
  facts: ({ n }) => linked(n, n, { diameter: Math.floor(n / 2), ring: true }),
  build: ({ n }) => ringOf(n, (position) => (position + 1) % n),
});

export const line = defineTopology({
  name: 'line',
  summary: 'Each process is linked to the next.',
  example: 'line(5)',
  parameters: size,
  facts: ({ n }) => linked(n, n - 1, { diameter: n - 1 }),
  build: ({ n }) =>
    networkOf(n, { kind: 'line' }, (join) => {
      for (let position = 1; position < n; position++) join(position - 1, position);
    }),
});

export const star = defineTopology({
  name: 'star',
  summary: 'The first process is linked to each of the others.',
  example: 'star(6)',
  parameters: size,
  facts: ({ n }) => linked(n, n - 1, { diameter: Math.min(n - 1, 2) }),
  build: ({ n }) =>
    networkOf(n, { kind: 'star' }, (join) => {
      for (let position = 1; position < n; position++) join(0, position);
    }),
});

export const complete = defineTopology({
  name: 'complete',
  summary: 'Every process is linked to every other.',
  example: 'complete(5)',
  parameters: size,
  facts: ({ n }) => linked(n, (n * (n - 1)) / 2, { diameter: Math.min(n - 1, 1) }),
  build: ({ n }) => completeOf(n),
});
