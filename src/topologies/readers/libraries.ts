import type { parseXml } from '@rgrove/parse-xml';
import type Papa from 'papaparse';

/** The host hands these in, so that it can load each when a file first needs it. */
export interface Libraries {
  xml(): typeof parseXml;
  csv(): typeof Papa;
}
