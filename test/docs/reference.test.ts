import { expect, test } from 'vitest';
import { catalogue, defaultProtocol } from '../../src/language/reference';
import { ALGORITHMS } from '../../src/language/vocabulary';

const NOTICE = '<!-- Made from the catalogue. `npm run reference` writes it again. -->';
const code = (text) => `\`${text}\``;
const table = (head, rows) =>
  [head, head.map(() => '---'), ...rows].map((cells) => `| ${cells.join(' | ')} |`).join('\n');
const page = (...parts) => `${[NOTICE, ...parts].join('\n\n')}\n`;

test('docs/reference.md is what the vocabulary says', async () => {
  const { algorithms, ...rest } = catalogue();
  const sections = Object.entries(rest).flatMap(([title, entries]) => [
    `## ${title[0].toUpperCase()}${title.slice(1)}`,
    table(
      ['Written', 'Means'],
      entries.map(({ usage, summary, details }) => [
        code(usage),
        [summary, ...Object.entries(details).map(([label, text]) => `_${label}_: ${text}`)].join('<br>'),
      ]),
    ),
  ]);
  const lead = `The words of the [scenario language](language.md). The ${algorithms.length} algorithms have [their own page](algorithms.md).`;
  await expect(page('# Reference', lead, ...sections)).toMatchFileSnapshot('../../docs/reference.md');
});

test('docs/algorithms.md is what the algorithms declare', async () => {
  const entries = catalogue().algorithms;
  const overview = table(
    ['Algorithm', 'Needs', 'Winner'],
    entries.map(({ name, details }) => [`[${code(name)}](#${name})`, details.needs, details.winner]),
  );
  const sections = entries.flatMap(({ name, summary, details }, index) => [
    `## ${name}`,
    `**${ALGORITHMS[index].title}.** ${summary}`,
    Object.entries(details)
      .filter(([label]) => label !== 'needs' && label !== 'winner')
      .map(([label, text]) => `- _${label}_: ${text}`)
      .join('\n'),
    table(
      ['When', 'Then'],
      Object.values(defaultProtocol(ALGORITHMS[index]).rules).map(({ when, then }) => [when, then]),
    ),
  ]);
  const lead = [
    'There are n processes, m links and k initiators, and the diameter is D. Counts leave out `announce`. Times count from the',
    'first start, in units of the longest delay. `elect` turns any winner round. Each entry shows its parameters at their defaults.',
  ].join('\n');
  await expect(page('# Algorithms', lead, overview, ...sections)).toMatchFileSnapshot('../../docs/algorithms.md');
});
