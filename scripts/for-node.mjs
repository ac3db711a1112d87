/**
 * How the source is bundled for Node. Rolldown leaves a module's `const` a constant, which V8 folds into the engine's loops.
 * esbuild would make it a variable.
 * @type {import('rolldown').InputOptions}
 */
export const FOR_NODE = {
  platform: 'node',
  tsconfig: 'tsconfig.json',
  // The extension and its processes run on the editor's own Node, which is older than the command's.
  transform: { target: 'node22' },
  resolve: { mainFields: ['module', 'main'] },
  checks: { pluginTimings: false },
};
