// A trace as the viewer, the figures and the exports see it.
export * from './trace-view-kinds';
export type * from './trace-view-moments';
export type * from './trace-view-outline';
export type * from './trace-view-queries';
export * from './trace-view-viewpoint';
