import { expect, test } from 'vitest';
import { distance } from '../../src/figures/geometry';
import { journeyDone, LabelPlaces, messagePose } from '../../src/figures/message-places';
import { sentence } from '../../src/figures/narration';
import { trafficBlocks } from '../../src/figures/traffic';
import { TraceReader } from '../../src/model/trace/reader/reader';
import { figureOf, recorded, VIEW } from './networks';

const { trace } = recorded('topology ring(3); ids [5, 9, 7]; algorithm chang-roberts; delay constant(2)');
const steps = new TraceReader(trace).steps(0, 100);
const [message] = steps[0].sent;
const LABEL = { width: 50, height: 17 };

test('a message moves evenly from its sending to its arrival', () => {
  expect([0, 0.5, 2, 3].map((time) => journeyDone(message, time, 6))).toEqual([0, 0.25, 1, 1]);
});

test('a message that takes no time, or outlasts the trace, is seen on its way', () => {
  expect(journeyDone({ ...message, endsAt: 0 }, 0, 0)).toBe(0.5);
  expect(journeyDone({ ...message, endsAt: null }, 6, 6)).toBe(0.5);
});

test('a label covers neither its sender nor its receiver', () => {
  const figure = figureOf(trace.setting.network);
  const clear = figure.radius + LABEL.height / 2;
  expect(distance(messagePose(figure, message, 0, LABEL), figure.points[message.from])).toBeGreaterThan(clear);
  expect(distance(messagePose(figure, message, 1, LABEL), figure.points[message.to])).toBeGreaterThan(clear);
});

test('labels for one place move aside, until there is no room', () => {
  const places = new LabelPlaces(VIEW, 30);
  const claim = () => places.claim({ x: 100, y: 100, angle: 0 }, LABEL)?.y;
  expect([claim(), claim(), claim(), claim()]).toEqual([100, 119, 81, undefined]);
});

test('a label does not stray from its link', () => {
  const places = new LabelPlaces(VIEW, 30);
  const claim = () => places.claim({ x: 100, y: 100, angle: Math.PI / 2 }, LABEL)?.x;
  expect([claim(), claim()]).toEqual([100, undefined]);
});

test("a sentence is the rule's own, with the message written in as it is", () => {
  const setting = { ...trace.setting, rules: [{ name: 'drop', when: '', then: '', says: 'drops {message}' }] };
  const step = { ...steps[0], rule: 0, received: { ...message, fields: { text: '$&' } } };
  expect(sentence(setting, step)).toBe('5 drops tok($&).');
});

test('a step that names no rule still gets a sentence', () => {
  const unnamed = steps.map((step) => sentence(trace.setting, { ...step, rule: null }));
  expect([unnamed[0], unnamed.at(-1)]).toEqual(['5 starts and sends 1 message.', '5 receives tok(5) from 7.']);
});

test('the kinds share a column of traffic, whose height is the root of its total', () => {
  expect(
    trafficBlocks([
      [12, 0, 4],
      [4, 0, 0],
    ]),
  ).toEqual([
    [
      { part: 0, bottom: 0, height: 0.75 },
      { part: 2, bottom: 0, height: 0.5 },
    ],
    [{ part: 0, bottom: 0.75, height: 0.25 }],
  ]);
});
