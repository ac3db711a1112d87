import type { Status } from '../../process';
import type { Cause, TraceSetting } from '../trace';
import { isHelper } from './view';

/** "Lost" is kept for messages. */
export const STATUS_WORDS: Record<Status, string> = {
  asleep: 'asleep',
  candidate: 'candidate',
  leader: 'leader',
  lost: 'defeated',
  dead: 'crashed',
};

/** Each cause as a noun. */
export const CAUSE_WORDS: Record<Cause, string> = {
  start: 'start',
  delivery: 'delivery',
  timeout: 'timeout',
  tick: 'tick',
  notice: 'no live leader',
  crash: 'crash',
  recovery: 'recovery',
  loss: 'lost in transit',
  cut: 'cut off',
  undeliverable: 'undeliverable',
  partition: 'partition',
  heal: 'heal',
};

export function nameOf(setting: TraceSetting, process: number): string {
  if (process < 0) return '';
  return isHelper(setting, process) ? String(setting.helper) : String(setting.ids[process]);
}

/** With the label from its topology file, if it has one: "5 (Zürich)". */
export function fullNameOf(setting: TraceSetting, process: number): string {
  const label = setting.labels?.[process];
  return nameOf(setting, process) + (label ? ` (${label})` : '');
}
