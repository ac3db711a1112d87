import { render } from 'preact';
import '../../media/viewer.css';
import { EMBEDDED_ID, readEmbedded, ROOT_ID } from '../protocol/page';
import { App } from './app';
import { editorHost } from './hosts/editor-host';
import { followSystemTheme, standaloneHost } from './hosts/standalone-host';

const root = document.getElementById(ROOT_ID) ?? document.body;
const embedded = document.getElementById(EMBEDDED_ID);
if (embedded) followSystemTheme();
const host = embedded ? standaloneHost(readEmbedded(embedded.textContent)) : editorHost();
host.watch((view) => render(<App view={view} host={host} />, root));
