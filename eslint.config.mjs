import js from '@eslint/js';
import { defineConfig } from 'eslint/config';
import globals from 'globals';
import { builtinModules } from 'node:module';
import ts from 'typescript-eslint';

/** What each folder of src may import. docs/architecture.md gives the reasons. */
const portable = {
  model: [],
  topologies: ['model'],
  algorithms: ['model'],
  engine: ['model'],
  language: ['model', 'topologies', 'algorithms'],
  service: ['model', 'topologies', 'algorithms', 'language'],
  figures: ['model'],
  protocol: ['model'],
};
const belowHosts = [...Object.keys(portable), 'jobs'];
const layers = {
  ...portable,
  jobs: belowHosts,
  server: belowHosts,
  cli: belowHosts,
  library: belowHosts,
  extension: belowHosts,
  webview: ['model', 'protocol', 'figures'],
};

const nodeGlobals = ['process', 'Buffer', 'require', '__dirname', '__filename'];
const domGlobals = ['window', 'document', 'navigator'];
const clocks = ['Date', 'performance', 'setTimeout', 'setInterval'];

function layerRules(layer) {
  const isPortable = layer in portable;
  const runsInBrowser = isPortable || layer === 'webview';
  const forbidden = Object.keys(layers).filter((other) => other !== layer && !layers[layer].includes(other));
  const patterns = [{ regex: `^(\\.\\./)+(${forbidden.join('|')})/`, message: `${layer} may not import this layer.` }];
  if (layer !== 'extension') patterns.push({ regex: '^vscode$', message: 'Only the extension imports vscode.' });
  if (runsInBrowser) {
    patterns.push({ regex: `^(node:.*|${builtinModules.join('|')})$`, message: `${layer} must run in a browser.` });
  }
  return {
    files: [`src/${layer}/**`],
    rules: {
      'no-restricted-imports': ['error', { patterns }],
      'no-restricted-globals': [
        'error',
        ...(runsInBrowser ? nodeGlobals : []),
        ...(layer === 'webview' ? [] : domGlobals),
        ...(isPortable ? clocks : []),
      ],
      'no-restricted-properties': ['error', { object: 'Math', property: 'random', message: 'Runs must repeat.' }],
    },
  };
}

export default defineConfig(
  { ignores: ['dist', '.cache'] },
  js.configs.recommended,
  ts.configs.strict,
  { files: ['**/*.mjs', '**/*.js'], languageOptions: { globals: { ...globals.node, ...globals.browser } } },
  { rules: { eqeqeq: 'error', 'prefer-const': 'error' } },
  {
    files: ['test/**'],
    rules: {
      'no-restricted-syntax': [
        'error',
        {
          selector:
            "ExpressionStatement > CallExpression:matches([callee.name='check'], [callee.object.name='fc'][callee.property.name='assert'])",
          message: 'Await a property, or its test passes whatever it finds.',
        },
      ],
    },
  },
  Object.keys(layers).map(layerRules),
);
