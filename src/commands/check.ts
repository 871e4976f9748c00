import path from 'node:path';
import { parseDocument } from 'yaml';
import { checkGateFile } from '../judge/check.js';
import { GATE_FILE } from '../model/stored.js';
import type { Verdict } from '../record/result.js';
import { asFields, type Fields } from '../support/values.js';
import type { Job } from './steps/job.js';

/** Every value is text. Empty if it is damaged. */
function frontMatter(text: string): Fields {
  const [before, block = '', after] = text.split(/^---\r?\n/m, 3);
  const document = parseDocument(block, { schema: 'failsafe' });
  return before === '' && after !== undefined && document.errors.length === 0 ? asFields(document.toJS()) : {};
}

/** Whether the gate file vouches for the files as they are now. */
export function check({ checkout, directory }: Job): Verdict {
  const text = checkout.read(path.posix.join(directory, GATE_FILE));
  return checkGateFile(text === undefined ? undefined : frontMatter(text), () => checkout.treeHash());
}
