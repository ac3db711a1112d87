// A trace as the viewer, the figures and the exports see it.
export * from './kinds';
export type * from './moments';
export type * from './outline';
export type * from './queries';
export * from './viewpoint';
