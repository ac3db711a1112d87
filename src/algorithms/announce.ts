import type { Protocol } from '../model/algorithm';
import type { Bound, Circumstances } from '../model/bounds';
import { NEXT } from '../model/network';
import type { Message, Process } from '../model/process';

/** Where an algorithm has a kind `leader` of its own, the field's name tells them apart, and costs no word. */
type Announcement = { kind: 'leader'; id: number } | { kind: 'leader'; announced: number };
/** Absent until the process is told, so that it takes no memory in the election itself. */
type Told = { told?: true };
type Self = Process<Told>;

/** Adds to any algorithm that the winner tells everyone: in one lap after a ring algorithm, else by a flood. */
export function announcing(inner: Protocol): Protocol {
  if (inner.informsAll) return inner;
  const byLap = inner.needs.network === 'ring' || inner.needs.network === 'two-way-ring';
  const onwards = byLap ? 'to next' : 'to all neighbours';
  const sharesKind = inner.kinds.includes('leader');
  const isAnnouncement = (message: Message): message is Announcement =>
    message.kind === 'leader' && (!sharesKind || 'announced' in message);

  function tell(process: Self, announcement: Announcement): void {
    process.state.told = true;
    if (byLap) process.send(NEXT, announcement);
    else process.broadcast(announcement);
  }

  function announceIfWon(process: Self): void {
    if (process.status !== 'leader' || process.state.told) return;
    process.rule('announce');
    tell(process, sharesKind ? { kind: 'leader', announced: process.id } : { kind: 'leader', id: process.id });
  }

  const protocol: Protocol<Told> = {
    ...inner,
    informsAll: true,
    kinds: sharesKind ? inner.kinds : [...inner.kinds, 'leader'],
    bounds: inner.bounds.flatMap((bound) => withAnnouncement(bound, byLap)),
    rules: {
      ...inner.rules,
      announce: { when: 'winning', then: `send leader(id) ${onwards}`, says: 'wins and announces it' },
      learn: {
        when: 'the first leader(q)',
        then: `lose to q; send it ${onwards}`,
        says: 'learns the winner from {message}',
      },
      known: { when: 'any later leader(q)', then: 'drop it', says: 'drops {message}: it knows already' },
    },

    start(process) {
      inner.start(process);
      announceIfWon(process);
    },

    receive(process, message, port) {
      if (!isAnnouncement(message)) {
        inner.receive(process, message, port);
        announceIfWon(process);
      } else if (process.state.told) {
        process.rule('known');
      } else {
        process.rule('learn');
        process.lose('id' in message ? message.id : message.announced);
        tell(process, message);
      }
    },

    timeout:
      inner.timeout &&
      ((process, timer) => {
        inner.timeout?.(process, timer);
        announceIfWon(process);
      }),
  };
  return protocol;
}

function withAnnouncement(bound: Bound, byLap: boolean): Bound[] {
  if (bound.metric === 'rounds') return [bound];
  if (bound.metric === 'time' && !byLap) return [];
  const value = (run: Circumstances): number | undefined => {
    const plain = bound.value(run);
    return plain === undefined ? undefined : plain + (byLap ? run.n : run.channels);
  };
  return [{ ...bound, formula: byLap ? plus(bound.formula, 1, 'n') : plus(bound.formula, 2, 'm'), value }];
}

/** Adds to the first term where that is a plain multiple of the letter: "n + k − 1" and n make "2n + k − 1". */
function plus(formula: string, count: number, letter: string): string {
  const first = new RegExp(`^(\\d*)${letter}(?=$| [+−] )`).exec(formula);
  if (first === null) return `${formula} + ${count > 1 ? count : ''}${letter}`;
  return `${Number(first[1] || 1) + count}${letter}${formula.slice(first[0].length)}`;
}
