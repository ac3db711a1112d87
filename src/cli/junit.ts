// The JUnit XML that CI servers read: what Ant's and Surefire's have in common.

export interface TestCase {
  name: string;
  seconds?: number;
  /** Nothing that has not passed is `skipped`, which a reader would count as harmless. */
  trouble?: { element: 'failure' | 'error'; type: string; lines: string[] };
  printed?: string;
}

export interface TestSuite {
  name: string;
  cases: TestCase[];
}

export function junitReport(name: string, suites: TestSuite[]): string {
  const all = suites.flatMap(({ cases }) => cases);
  const lines = [
    '<?xml version="1.0" encoding="UTF-8"?>',
    `<testsuites${attributes({ name, ...totalsOf(all) })}>`,
    ...suites.flatMap(({ name, cases }) => [
      `  <testsuite${attributes({ name, ...totalsOf(cases), skipped: 0 })}>`,
      ...cases.flatMap((each) => linesOf(each, name)),
      '  </testsuite>',
    ]),
    '</testsuites>',
  ];
  return `${lines.join('\n')}\n`;
}

function linesOf({ name, seconds = 0, trouble, printed }: TestCase, classname: string): string[] {
  const lines = [`    <testcase${attributes({ name, classname, time: seconds.toFixed(3) })}>`];
  if (trouble !== undefined) {
    const { element, type, lines: said } = trouble;
    const message = said[0].split('\n')[0];
    lines.push(`      <${element}${attributes({ message, type })}>${escaped(said.join('\n'))}</${element}>`);
  }
  if (printed) lines.push(`      <system-out>${escaped(printed)}</system-out>`);
  return [...lines, '    </testcase>'];
}

function totalsOf(cases: TestCase[]): Record<string, string | number> {
  const count = (element: string): number => cases.filter(({ trouble }) => trouble?.element === element).length;
  const seconds = cases.reduce((sum, { seconds = 0 }) => sum + seconds, 0);
  return { tests: cases.length, failures: count('failure'), errors: count('error'), time: seconds.toFixed(3) };
}

/** A reader would turn a bare tab or line break in one into a space. */
function attributes(values: Record<string, string | number>): string {
  return Object.entries(values)
    .map(([name, value]) => ` ${name}="${escaped(String(value), /[&<>"\t\n\r]/g)}"`)
    .join('');
}

/** XML has no way to write most control characters, so they are spelt as in a string. */
function escaped(text: string, special = /[&<>\r]/g): string {
  return text
    .replace(
      /(?![\t\n\r])[\p{Cc}\p{Cs}\ufffe\uffff]/gu,
      (odd) => `\\u${odd.charCodeAt(0).toString(16).padStart(4, '0')}`,
    )
    .replace(special, (character) => `&#${character.charCodeAt(0)};`);
}
