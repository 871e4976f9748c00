import type { Inventory } from '../frameworks/framework.js';
import { LANGUAGES } from '../frameworks/index.js';
import { UNSUPPORTED } from '../frameworks/unsupported.js';
import { unique } from '../support/collections.js';

const INVENTORIES = [...unique(LANGUAGES.map(({ inventory }) => inventory)), ...UNSUPPORTED];

/** A path with a placeholder is that of a template. */
const NEVER = /(^|\/)(node_modules|site-packages|__snapshots__)\/|\{\{/;

/** What knows the tests in a file, if by its path it may have any. */
export const inventoryOf = (file: string): Inventory | undefined =>
  NEVER.test(file) ? undefined : INVENTORIES.find(({ mayDeclare }) => mayDeclare(file));
