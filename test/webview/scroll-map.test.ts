import { expect, test } from 'vitest';
import { ROW_HEIGHT, ScrollMap } from '../../src/webview/trace/scroll-map';

const HEIGHT = 10 * ROW_HEIGHT;

test('a short list scrolls pixel for pixel', () => {
  expect(new ScrollMap(100, HEIGHT).topRowAt(3.5 * ROW_HEIGHT)).toBe(3.5);
});

test('a list that fits does not scroll', () => {
  const map = new ScrollMap(4, HEIGHT);
  expect([map.topRowAt(50), map.revealing(3, 0)]).toEqual([0, 0]);
});

test('a million rows fit in an element that a browser allows, and each can be reached', () => {
  const map = new ScrollMap(1_000_000, HEIGHT);
  expect(map.contentHeight).toBeLessThan(2 ** 23);
  expect(map.topRowAt(map.contentHeight - HEIGHT)).toBeCloseTo(999_990);
  expect(map.topRowAt(1)).toBeLessThan(1);
});

test('it follows a row by as little as it can, with a row to spare', () => {
  const map = new ScrollMap(100, HEIGHT);
  expect([-1, 10, 25, 40, 99].map((row) => map.revealing(row, 20))).toEqual([0, 9, 20, 32, 90]);
});
