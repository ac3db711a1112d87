import { runInNewContext } from 'node:vm';
import { expect, test } from 'vitest';
import { editorPage, readEmbedded, standalonePage } from '../../src/protocol/page';
import { recorded } from '../figures/networks';

const MARKUP = '</script><!--<script>"&</style></title><img src=x>';
const { result, tracing, trace } = recorded('topology ring(40); ids random; algorithm lelann');
const parts = { nonce: 'abc', script: '', style: '', fileName: 'ring.elect', runs: [{ result, tracing }] };

/** Each script's text, ending where a browser would end it. */
const scriptsOf = (page: string) => [...page.matchAll(/<script[^>]*>(.*?)<\/script/gis)].map(([, text]) => text);
const policyOf = (page: string) => /Content-Security-Policy" content="([^"]*)"/.exec(page)?.[1];

test('each page allows only its own script and styles', () => {
  const closed = "default-src 'none'; base-uri 'none'; form-action 'none'";
  const inEditor = editorPage({ nonce: 'abc', cspSource: 'https://panel', scriptUri: 'a.js', styleUri: 'a.css' });
  expect(policyOf(inEditor)).toBe(`${closed}; style-src https://panel 'nonce-abc'; script-src 'nonce-abc'`);
  expect(policyOf(standalonePage(parts))).toBe(`${closed}; style-src 'nonce-abc'; script-src 'nonce-abc'`);
});

test('a quote in an address does not end its attribute', () => {
  const page = editorPage({ nonce: 'abc', cspSource: 'x', scriptUri: 'a"b.js', styleUri: 'a.css' });
  expect(page).toContain('src="a&#34;b.js"');
});

test("users' text stays text, and comes back as it was", () => {
  const embedded = { fileName: MARKUP, runs: [{ result: { ...result, scenario: MARKUP }, tracing }] };
  const page = standalonePage({ ...parts, ...embedded });
  expect(page).not.toMatch(/<img|<!--/);
  expect(readEmbedded(scriptsOf(page)[0])).toEqual(embedded);
});

test('a script and a style sheet may mention the tags that would end them', () => {
  const page = standalonePage({ ...parts, script: `\`${MARKUP}\``, style: 'a::after { content: "</STYLE>" }' });
  expect(runInNewContext(scriptsOf(page)[1])).toBe(MARKUP);
  expect(page).not.toContain('<!--');
  expect(page).toContain('content: "\\3c /STYLE>"');
});

test('part of a longer array, and numbers that JSON lacks, survive', () => {
  const odd = { ...trace, cells: Int32Array.of(1, -2, 3, 4).subarray(1, 3), constants: [Infinity, -Infinity, NaN] };
  const runs = [{ result, tracing: { ...tracing, trace: odd } }];
  expect(readEmbedded(scriptsOf(standalonePage({ ...parts, runs }))[0]).runs).toEqual(runs);
});
