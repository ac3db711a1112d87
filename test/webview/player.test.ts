import { expect, test } from 'vitest';
import { TraceReader } from '../../src/model/trace/reader/reader';
import { answer, type TraceQuestion } from '../../src/protocol/panel';
import { traceSource } from '../../src/webview/hosts/host';
import { Focus } from '../../src/webview/trace/focus';
import { Player } from '../../src/webview/trace/player';
import { recorded } from '../figures/networks';

const RING = 'topology ring(5); algorithm chang-roberts; delay constant(1)';

/** A player on a make-believe screen that paints 60 times in each of its own seconds. */
async function open(scenario: string, allowsMotion = true) {
  const reader = new TraceReader(recorded(scenario).trace);
  const asked: TraceQuestion[] = [];
  const source = traceSource(async (question) => {
    asked.push(question);
    return answer(reader, question);
  });
  const paints: { position: number; time: number }[] = [];
  const player: Player = new Player(reader.outline(), source, {
    nextPaint: async () => paints.push({ position: player.position, time: player.time }) / 60,
    allowsMotion: () => allowsMotion,
  });
  await player.idle;
  return { player, paints, asked };
}

async function playThrough(scenario: string, prepare?: (player: Player) => void) {
  const { player, paints } = await open(scenario);
  prepare?.(player);
  player.play();
  await player.idle;
  const secondsAt = new Map<number, number>();
  for (const { position } of paints) secondsAt.set(position, (secondsAt.get(position) ?? 0) + 1 / 60);
  return { player, paints, seconds: paints.length / 60, stays: [...secondsAt.values()] };
}

test('it opens paused before the first step, and steps no further than either end', async () => {
  const { player } = await open(RING);
  expect([player.position, player.playing, player.frame?.step]).toEqual([0, false, undefined]);
  for (const [count, position] of [
    [-1, 0],
    [1, 1],
    [1000, player.outline.steps],
    [-1, player.outline.steps - 1],
  ]) {
    player.step(count);
    await player.idle;
    expect(player.position).toBe(position);
  }
});

test('quick presses all count, though the places between are never fetched', async () => {
  const { player, asked } = await open(RING);
  asked.length = 0;
  for (let press = 0; press < 9; press++) player.step(1);
  player.step(-1);
  await player.idle;
  expect(player.frame?.step?.index).toBe(7);
  expect(asked.flatMap((question) => (question.query === 'frame' ? [question.arguments[0]] : []))).toEqual([1, 8]);
});

test('scrubbing can stop between two steps', async () => {
  const { player } = await open(RING);
  player.seekTime(0.25);
  await player.idle;
  expect([player.position, player.time]).toEqual([5, 0.25]);
});

test.each([
  ['simultaneous steps', RING],
  ['a long idle stretch', 'topology ring(5); algorithm chang-roberts; initiators 2 at 1000'],
  ['steps that take no time', 'topology ring(5); algorithm chang-roberts; limit 5'],
])('play shows every step of a small run with %s, neither in a flash nor at a crawl', async (_, scenario) => {
  const { player, paints, stays } = await playThrough(scenario);
  expect([player.position, player.playing]).toEqual([player.outline.steps, false]);
  expect(stays).toHaveLength(player.outline.steps);
  expect(Math.min(...stays)).toBeGreaterThan(0.3);
  expect(Math.max(...stays)).toBeLessThan(1.7);
  const times = paints.map(({ time }) => time);
  expect(times).toEqual(times.toSorted((one, other) => one - other));
});

test('a long run plays in about a minute, and faster by its speed', async () => {
  const scenario = 'topology ring(100); algorithm lelann';
  const normal = await playThrough(scenario);
  expect(normal.player.position).toBe(10_100);
  expect(normal.seconds).toBeGreaterThan(40);
  expect(normal.seconds).toBeLessThan(100);
  const fastest = await playThrough(scenario, (player) => player.setSpeed(Infinity));
  expect(fastest.seconds).toBeLessThan(normal.seconds / 10);
});

test('play at the end starts again', async () => {
  const { player, stays } = await playThrough(RING, (player) => player.seek(Infinity));
  expect(stays).toHaveLength(player.outline.steps);
});

test.each([
  ['pause', (player: Player) => player.pause(), 3],
  ['a step back', (player: Player) => player.step(-1), 2],
])('%s stops play', async (_, interrupt, position) => {
  const { player } = await open(RING);
  player.subscribe(() => player.playing && player.position === 3 && interrupt(player));
  player.play();
  await player.idle;
  expect([player.position, player.playing]).toEqual([position, false]);
});

test('with reduced motion, time moves only with a step', async () => {
  const { player, paints } = await open(RING, false);
  player.play();
  await player.idle;
  expect(new Set(paints.map(({ time }) => time))).toEqual(new Set([0, 1, 2, 3, 4]));
});

test('of a crowded moment it holds a sample, and the true counts', async () => {
  const { player } = await open('topology complete(100); algorithm extinction; limit 200');
  player.seek(100);
  await player.idle;
  expect(player.frame).toMatchObject({ inFlightCount: 9900, step: { sentCount: 99, sent: { length: 3 } } });
  expect(player.frame?.inFlight.length).toBeGreaterThan(1000);
  expect(player.frame?.inFlight.length).toBeLessThan(2000);
});

test('steps by time land on whole times, and quick presses all count', async () => {
  const { player } = await open('topology ring(9); algorithm lelann');
  for (const [directions, time] of [
    [[1, 1, 1], 3],
    [[1], 4],
    [[-1, -1], 2],
  ] as const) {
    for (const direction of directions) player.stepTime(direction);
    await player.idle;
    expect(player.time).toBeCloseTo(time);
  }
});

test('the slowest speed of a long run lets each step be read', async () => {
  const { player } = await open('topology ring(100); algorithm lelann');
  expect(60 / player.outline.steps / player.speeds[0]).toBeGreaterThan(1);
});

test('a causal selection follows the position, rests during play, and gives way to another', async () => {
  const { player } = await open(RING);
  const focus = new Focus(player);
  const settled = async () => (await player.idle, await focus.idle, focus.emphasis);
  focus.pick({ step: 6 });
  expect((await settled()).cone?.step).toBe(6);
  player.step(1);
  expect((await settled()).cone?.step).toBe(7);
  player.play();
  expect(focus.emphasis.cone).toBeUndefined();
  focus.pick({ message: 0 });
  expect((await settled()).token).toHaveLength(5);
  focus.pick({ message: 0 });
  expect(await settled()).toEqual({});
});
