// eslint-disable-next-line @typescript-eslint/no-require-imports -- Its ES module needs `__filename`, which start.ts does not give.
export const { convertPathToPattern, globSync } = require('tinyglobby') as typeof import('tinyglobby');
