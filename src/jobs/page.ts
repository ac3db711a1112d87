import { randomBytes } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { standalonePage, type Embedded } from '../protocol/page';

/** The runs and the viewer that is bundled beside this code, as one file. */
export function pageWith(embedded: Embedded): string {
  const bundled = (name: string): string => readFileSync(join(__dirname, name), 'utf8');
  const nonce = randomBytes(18).toString('base64');
  return standalonePage({ nonce, script: bundled('viewer.js'), style: bundled('viewer.css'), ...embedded });
}
