import { readFileSync } from 'node:fs';
import { test } from 'vitest';
import { sharedEditor } from './shared';

const { expectShown, press, runLens } = sharedEditor({
  'railway.elect': readFileSync('examples/railway.elect', 'utf8').replace('networks/', ''),
  'railway.gml': readFileSync('examples/networks/railway.gml', 'utf8'),
});

test('an imported network elects a leader, and its labels reach the panel', async () => {
  await runLens('railway.elect', 0);
  await expectShown('leader').toBe('4');
  await press('Step forward');
  await expectShown('sentence').toContain('4 (Genève) begins a wave');
});
