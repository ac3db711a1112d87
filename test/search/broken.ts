import { NEXT } from '../../src/model/network';

const RING = 'topology ring(3); ids [2, 3, 1]';
const CHANG_ROBERTS = `algorithm chang-roberts; ${RING}`;
const ECHO = 'algorithm extinction; topology complete(3)';

/** The process, with some of its methods replaced. */
const through = (process, changes) =>
  new Proxy(process, {
    get: (target, name) =>
      name in changes ? changes[name] : typeof target[name] === 'function' ? target[name].bind(target) : target[name],
  });

const receiving = (changes) => (sound) => ({
  receive: (process, message, port) => sound.receive(through(process, changes(process, message)), message, port),
});

/** Each is a name, the violation that it must show, its scenario, and what it replaces in the sound algorithm. */
export const BROKEN = [
  ['relays never lose', 'undecided', CHANG_ROBERTS, receiving(() => ({ lose() {} }))],
  ['the winner does not notice', 'no-leader', CHANG_ROBERTS, receiving((process) => ({ win: () => process.lose() }))],
  [
    'the comparison is the wrong way round',
    'wrong-leader',
    CHANG_ROBERTS,
    receiving((process) => ({ beats: (id) => !process.beats(id) })),
  ],
  ['nobody drops a token', 'two-leaders', CHANG_ROBERTS, receiving(() => ({ beats: () => false }))],
  [
    'a loser names the first better ID',
    'disagreement',
    CHANG_ROBERTS,
    receiving((process, token) => ({ lose: () => process.lose(process.leader ?? token.id) })),
  ],
  [
    'the winner passes its token on',
    'endless',
    CHANG_ROBERTS,
    receiving((process, token) => ({
      win() {
        process.win();
        process.send(NEXT, token);
      },
    })),
  ],
  [
    'the winner rolls for ever, in vain',
    'endless',
    'algorithm chang-roberts; topology ring(2)',
    receiving((process, token) => ({ win: () => process.send(NEXT, { ...token, lot: process.roll(2) }) })),
  ],
  [
    'a timer is set again for ever',
    'endless',
    CHANG_ROBERTS,
    (sound) => ({
      start: (process) => [sound.start(process), process.setTimer('again', 1)],
      timeout: (process) => process.setTimer('again', 1),
    }),
  ],
  [
    'for a moment: whoever drops a token leads until a better one comes',
    'two-leaders',
    'algorithm chang-roberts; topology ring(4); ids [1, 3, 2, 4]',
    (sound) => ({
      receive(process, token, port) {
        if (process.id === 2 && token.id === 3) process.win();
        if (process.id === 1 && token.id === 4) process.win();
        sound.receive(process, token, port);
      },
    }),
  ],
  [
    'for a moment: a loser leads within one step',
    'two-leaders',
    'algorithm chang-roberts; topology ring(3); announce',
    (sound) => ({
      receive(process, message, port) {
        if (message.kind === 'leader' && process.id === 3) process.win();
        sound.receive(process, message, port);
      },
    }),
  ],
  [
    'for a moment: two that are far apart each lead between two messages',
    'two-leaders',
    'algorithm lelann; topology ring(6); initiators 1, 2, 4, 5',
    (sound) => ({
      receive(process, token, port) {
        if (process.status === 'leader') process.lose();
        sound.receive(process, token, port);
        if ((process.id === 2 || process.id === 5) && token.id === process.id - 1) process.win();
      },
    }),
  ],
  [
    'for a moment: the early leader crashes',
    'two-leaders',
    'algorithm phase; topology complete(3); crash 3 after 3 sends',
    (sound) => ({
      start: (process) => [process.id === 3 && process.win(), sound.start(process)],
      receive: (process, token, port) =>
        process.id === 3 ? process.send(port, token) : sound.receive(process, token, port),
    }),
  ],
  [
    'echo keeps its count when it changes wave',
    'undecided',
    'algorithm extinction; topology graph { 1 -- 2 -- 3 -- 4 -- 2 }',
    (sound) => ({
      receive(process, token, port) {
        const isLate = token.wave === 1 && process.state.wave !== 1 && process.state.heard > 1;
        if (isLate) process.send(port, token);
        else sound.receive(process, token, port);
      },
    }),
  ],
  ['echo waits for one neighbour only', 'two-leaders', ECHO, receiving(() => ({ ports: 1 }))],
  [
    'echo forgets to spread a wave that comes second',
    'no-leader',
    ECHO,
    receiving((process) => ({
      broadcast: (token, port) =>
        process.status === 'lost' && process.id === 3 && port === 1 ? undefined : process.broadcast(token, port),
    })),
  ],
  ['LeLann on unordered channels', 'wrong-leader', `algorithm lelann; ${RING}; channels unordered`, () => ({})],
  [
    'Peterson on unordered channels',
    'no-leader',
    'algorithm peterson; topology ring(4); ids [1, 3, 2, 4]; channels unordered',
    () => ({}),
  ],
  [
    'the phase election with too few phases',
    'two-leaders',
    'algorithm phase(1); topology line(3); ids [1, 3, 2]',
    () => ({}),
  ],
  ['equal IDs', 'two-leaders', 'algorithm hirschberg-sinclair; topology ring(3); ids [1, 1, 2]', () => ({})],
  [
    'a bully that gives up waiting at once',
    'disagreement',
    'algorithm bully; topology complete(3); detectors none',
    (sound) => ({
      receive: (process, message, port) =>
        message.kind === 'answer' ? sound.timeout(process, 'answer') : sound.receive(process, message, port),
      timeout: (process, timer) =>
        process.id === 3 ? [process.win(), process.send(1, { kind: 'coordinator' })] : sound.timeout(process, timer),
    }),
  ],
  [
    'a bully whose winner dies, with nobody to notice',
    'no-leader',
    'algorithm bully; topology complete(3); crash 3 after 2 sends of coordinator; detectors none',
    () => ({}),
  ],
  [
    'Itai-Rodeh that overlooks ties',
    'two-leaders',
    'algorithm itai-rodeh; topology ring(2)',
    (sound) => ({ receive: (process, token, port) => sound.receive(process, { ...token, unique: true }, port) }),
  ],
  [
    'an invariant that fails between two deliveries only',
    'invariant',
    'algorithm lelann; topology ring(4); initiators 1, 3',
    () => ({
      invariant: (all) => (all[3].status === 'lost' && all[1].status === 'asleep' ? '4 lost before 2' : undefined),
    }),
  ],
];
