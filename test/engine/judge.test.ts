import { describe, expect, test } from 'vitest';
import { record, simulate } from '../../src/engine/simulate';
import { NEXT, PREVIOUS } from '../../src/model/network';
import { electionOf, kindsOf, ROOMY } from '../support';

/** Chang-Roberts on five, with some of its parts replaced. */
function tampered(changes, settings = '') {
  const election = electionOf(
    `algorithm chang-roberts; topology ring(5); ids [3, 7, 1, 5, 2]; delay constant(1); ${settings}`,
  );
  const sound = election.protocol;
  return { ...election, protocol: { ...sound, ...changes(sound) } };
}

describe('the judge catches', () => {
  test.each([
    [
      'two-leaders',
      'a process that wins on any worse token',
      (sound) => ({
        receive: (process, token) => (process.beats(token.id) ? process.win() : sound.receive(process, token)),
      }),
    ],
    [
      'no-leader',
      'a winner that does not notice',
      (sound) => ({
        receive: (process, token) => (token.id === process.id ? process.lose() : sound.receive(process, token)),
      }),
    ],
    [
      'undecided',
      'relays that never lose',
      () => ({
        receive(process, token) {
          if (token.id === process.id) process.win();
          else if (!process.beats(token.id)) process.send(NEXT, token);
        },
      }),
    ],
    [
      'wrong-leader',
      'a comparison the wrong way round',
      () => ({
        receive(process, token) {
          if (token.id === process.id) process.win();
          else if (process.beats(token.id)) {
            process.lose();
            process.send(NEXT, token);
          }
        },
      }),
    ],
    [
      'disagreement',
      'processes that name the first better ID they see',
      (sound) => ({
        receive(process, token) {
          if (process.status === 'candidate' && token.id < process.id) process.lose(token.id);
          sound.receive(process, token);
        },
      }),
    ],
    [
      'invariant',
      'a false claim of its own',
      () => ({
        invariant: (processes) => (processes.some(({ status }) => status === 'lost') ? 'somebody lost' : undefined),
      }),
    ],
  ])('%s in %s', (kind, _, changes) => {
    const findings = simulate(tampered(changes));
    expect(findings.verdict).toBe('violated');
    expect(kindsOf(findings)[0]).toBe(kind);
  });

  const leadsEarly = (sound) => ({
    start(process) {
      if (process.id === 1 || process.id === 7) process.win();
      sound.start(process);
    },
  });

  test('two leaders for a moment only, and says who and when', () => {
    expect(simulate(tampered(leadsEarly))).toMatchObject({
      leader: 1,
      violations: [
        { kind: 'two-leaders', time: 0, step: 3, processes: [1, 2], message: 'Processes 7 and 1 lead at once.' },
      ],
    });
  });

  test('a violation in a run that the limit then cuts', () => {
    expect(simulate(tampered(leadsEarly, 'limit 8'))).toMatchObject({
      verdict: 'violated',
      cutShort: expect.stringContaining('limit of 8 events'),
      events: 8,
    });
  });

  test('nothing in reigns that follow each other', () => {
    const handsOver = (sound) => ({
      start(process) {
        if (process.id === 7) process.win();
        sound.start(process);
      },
    });
    expect(simulate(tampered(handsOver)).verdict).toBe('ok');
  });
});

describe('a fault in an algorithm is named', () => {
  test.each([
    ['has no port 2', (process) => process.send(2, { kind: 'tok' })],
    ['has no port 0.5', (process) => process.send(0.5, { kind: 'tok' })],
    ['sends on port 1, which only receives', (process) => process.send(PREVIOUS, { kind: 'tok' })],
    ['kind token is sent, but the algorithm declares only tok', (process) => process.send(NEXT, { kind: 'token' })],
    ['has no timeout handler', (process) => process.setTimer('wait', 1)],
    ['calls idAt without needing a complete network', (process) => process.idAt(NEXT)],
  ])('%s', (message, start) => {
    expect(simulate(tampered(() => ({ start })))).toMatchObject({
      verdict: 'incomplete',
      events: 1,
      error: { handler: 'start', message: expect.stringContaining(message) },
    });
  });

  test('a traced run notices a message that changes after it is sent', () => {
    const start = (process) => {
      const token = { kind: 'tok', id: process.id };
      process.send(NEXT, token);
      token.id = 0;
    };
    expect(
      record(
        tampered(() => ({ start }), 'limit 100'),
        ROOMY,
      ).findings.error.message,
    ).toContain('changed after it was sent');
  });
});
