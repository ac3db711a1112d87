/* eslint-disable @typescript-eslint/no-require-imports -- An import would evaluate them at every start. */
import type { Libraries } from '../topologies/readers/libraries';

export const LIBRARIES: Libraries = {
  xml: () => (require('@rgrove/parse-xml') as typeof import('@rgrove/parse-xml')).parseXml,
  csv: () => require('papaparse') as typeof import('papaparse'),
};
