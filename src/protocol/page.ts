import { packJson, unpackJson } from '../model/packing';
import type { RunResult } from '../model/result';
import type { SweepResult } from '../model/sweep-result';
import type { Trace } from '../model/trace/trace';
import type { TraceState } from './panel';

/** The element that the viewer fills. */
export const ROOT_ID = 'viewer';
/** The element that holds a standalone page's `Embedded`. The editor's page has none. */
export const EMBEDDED_ID = 'embedded';

export interface EmbeddedRun {
  result: RunResult;
  tracing: TraceState<Trace>;
}

export interface Embedded {
  fileName: string;
  /** A sweep holds some of its runs, by `keyOf`. */
  runs: (EmbeddedRun | { result: SweepResult; notable: Record<string, EmbeddedRun | undefined> })[];
}

/** The webview's HTML. */
export function editorPage(parts: { nonce: string; cspSource: string; scriptUri: string; styleUri: string }): string {
  const { nonce, cspSource, scriptUri, styleUri } = parts;
  return page({
    title: 'Election Lab',
    nonce,
    styleSources: `${cspSource} 'nonce-${nonce}'`,
    head: `<link rel="stylesheet" href="${escapeHtml(styleUri)}">`,
    body: `<script nonce="${escapeHtml(nonce)}" src="${escapeHtml(scriptUri)}"></script>`,
  });
}

/** A picture and its caption, with no script. `svg` is a sheet's, which has escaped its own text. */
export function previewPage(parts: {
  cspSource: string;
  styleUris: string[];
  svg?: string;
  title?: string;
  caption: string;
  isStale: boolean;
}): string {
  const { cspSource, styleUris, svg = '', title = '', caption, isStale } = parts;
  return page({
    title: 'Topology',
    styleSources: cspSource,
    head: styleUris.map((uri) => `<link rel="stylesheet" href="${escapeHtml(uri)}">`).join(''),
    body: `<figure${isStale ? ' class="stale"' : ''}>${svg}<figcaption><code>${escapeHtml(title)}</code>${escapeHtml(caption)}</figcaption></figure>`,
  });
}

/** One page that holds the viewer and its runs, and loads nothing. */
export function standalonePage(parts: { nonce: string; script: string; style: string } & Embedded): string {
  const { nonce, script, style, fileName, runs } = parts;
  // HTML has no escapes inside these elements, so each language's own escape hides what would end them.
  const safeStyle = style.replace(/<(?=\/style)/gi, '\\3c ');
  const safeScript = script.replace(/<(?=\/script|!--)/gi, '\\x3c');
  const safeData = packJson({ fileName, runs }, toBase64).replaceAll('<', '\\u003c');
  return page({
    title: `${fileName} · Election Lab`,
    nonce,
    styleSources: `'nonce-${nonce}'`,
    head: `<style nonce="${escapeHtml(nonce)}">${safeStyle}</style>`,
    body: `<script type="application/json" id="${EMBEDDED_ID}">${safeData}</script>
<script nonce="${escapeHtml(nonce)}">${safeScript}</script>`,
  });
}

/** Reads the text of a standalone page's `EMBEDDED_ID` element. */
export function readEmbedded(text: string): Embedded {
  return unpackJson(text, fromBase64) as Embedded;
}

/** Without a nonce, no script can run in it. */
function page(parts: { title: string; nonce?: string; styleSources: string; head: string; body: string }): string {
  const { title, nonce, styleSources, head, body } = parts;
  const scripts = nonce === undefined ? "'none'" : `'nonce-${nonce}'`;
  const policy = `default-src 'none'; base-uri 'none'; form-action 'none'; style-src ${styleSources}; script-src ${scripts}`;
  return `<!DOCTYPE html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="${escapeHtml(policy)}">
<meta property="csp-nonce" content="${escapeHtml(nonce ?? '')}">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>${escapeHtml(title)}</title>
${head}
</head>
<body>
${nonce === undefined ? '' : `<div id="${ROOT_ID}"></div>\n<noscript>The viewer needs JavaScript.</noscript>`}
${body}
</body>
</html>
`;
}

function escapeHtml(text: string): string {
  return text.replace(/[&<>"]/g, (character) => `&#${character.charCodeAt(0)};`);
}

/** Few enough to pass as the arguments of one call. */
const BYTES_AT_ONCE = 0x4000;

function toBase64(bytes: Uint8Array): string {
  let binary = '';
  for (let start = 0; start < bytes.length; start += BYTES_AT_ONCE) {
    binary += Reflect.apply(String.fromCharCode, null, bytes.subarray(start, start + BYTES_AT_ONCE));
  }
  return btoa(binary);
}

function fromBase64(text: string): Uint8Array<ArrayBuffer> {
  const binary = atob(text);
  const bytes = new Uint8Array(binary.length);
  for (let index = 0; index < bytes.length; index++) bytes[index] = binary.charCodeAt(index);
  return bytes;
}
