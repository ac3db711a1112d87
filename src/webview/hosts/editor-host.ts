import { decodeAnswer } from '../../protocol/answers';
import type { FromPanel, ToPanel, TraceAnswer } from '../../protocol/panel';
import { keepMemory } from '../memory';
import type { Host } from './host';

declare function acquireVsCodeApi(): {
  postMessage(message: FromPanel): void;
  getState(): Record<string, unknown> | undefined;
  setState(state: object): void;
};

export function editorHost(): Host {
  const api = acquireVsCodeApi();
  keepMemory(api.getState(), api.setState);
  const waiting = new Map<number, (answer: TraceAnswer) => void>();
  let tickets = 0;
  let shownJob: number | undefined;

  return {
    watch(show) {
      window.addEventListener('message', ({ data: message }: MessageEvent<ToPanel>) => {
        if (message.type === 'show') {
          // Questions about an earlier job get no answer, and whoever asked them is about to go.
          if (message.view.job !== shownJob) waiting.clear();
          shownJob = message.view.job;
          show(message.view);
        } else if (message.type === 'answer') {
          waiting.get(message.ticket)?.(decodeAnswer(message.answer));
          waiting.delete(message.ticket);
        }
      });
      api.postMessage({ type: 'ready' });
    },
    ask: (job, run, question) =>
      new Promise((resolve) => {
        const ticket = tickets++;
        waiting.set(ticket, resolve);
        api.postMessage({ type: 'ask', ticket, job, run, question });
      }),
    inspect: (address, pick) => api.postMessage({ type: 'inspect', ...address, pick }),
    export: (address, viewpoint) => api.postMessage({ type: 'export', ...address, viewpoint }),
    editor: {
      cancel: () => api.postMessage({ type: 'cancel' }),
      rerun: () => api.postMessage({ type: 'rerun' }),
      move: (address, move) => api.postMessage({ type: 'move', ...address, move }),
      savePlot: (address, request) => api.postMessage({ type: 'savePlot', ...address, request }),
      saveScenario: (address) => api.postMessage({ type: 'saveScenario', ...address }),
      reveal: (span) => api.postMessage({ type: 'reveal', span }),
      revealCode: (place) => api.postMessage({ type: 'revealCode', place }),
    },
  };
}
