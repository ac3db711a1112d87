import type { TraceSetting } from '../../model/trace/trace';
import { isDrop, type StepView } from '../../model/trace/view/view';
import { CAUSE_WORDS, nameOf, STATUS_WORDS } from '../../model/trace/view/words';
import { messageText, sentence } from '../narration';
import type { Stretch } from '../space-time/stretch';

/** A sequence diagram has no slanted arrows, so each message stands where its journey ends. */
export function mermaidDiagram(setting: TraceSetting, { lanes, steps }: Stretch): string {
  const actor = (process: number) => (lanes.includes(process) ? `p${process + 1}` : 'others');
  const everyone = [...new Set([lanes[0], lanes[lanes.length - 1]])].map(actor).join(',');

  function linesOf(step: StepView): string[] {
    const { process, cause, received, timer, status } = step;
    if (process < 0) return [`Note over ${everyone}: ${escaped(sentence(setting, step))}`];
    const arrow =
      received &&
      `${actor(received.from)}${isDrop(cause) ? '--x' : '->>'}${actor(process)}: ${escaped(messageText(received))}`;
    const happenings = [
      received || cause === 'crash' ? '' : `${CAUSE_WORDS[cause]} ${timer ?? ''}`.trim(),
      status === null || status === 'candidate' ? '' : STATUS_WORDS[status],
    ].filter(Boolean);
    return [
      ...(arrow ? [arrow] : []),
      ...(happenings.length > 0 ? [`Note over ${actor(process)}: ${escaped(happenings.join(', '))}`] : []),
    ];
  }

  const participants = lanes.map((process) => `participant ${actor(process)} as ${escaped(nameOf(setting, process))}`);
  return `sequenceDiagram\n${[...participants, ...steps.flatMap(linesOf)].map((line) => `    ${line}\n`).join('')}`;
}

/** Mermaid reads `#35;` as that character, and gives it no meaning. */
function escaped(text: string): string {
  return text.replace(/[^\p{L}\p{N} .,()[\]+…-]/gu, (character) => `#${character.codePointAt(0)};`);
}
