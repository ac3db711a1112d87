/* eslint-disable @typescript-eslint/no-require-imports -- An import would load them at every start. */

/** The libraries that read a user's module. The build keeps them in a file of their own, dist/parsers.js. */
export function parsers() {
  const { transform } = require('sucrase') as typeof import('sucrase');
  const { parse } = require('acorn') as typeof import('acorn');
  const { ancestor, simple } = require('acorn-walk') as typeof import('acorn-walk');
  const { originalPositionFor, TraceMap } =
    require('@jridgewell/trace-mapping') as typeof import('@jridgewell/trace-mapping');
  return { transform, parse, ancestor, simple, originalPositionFor, TraceMap };
}
