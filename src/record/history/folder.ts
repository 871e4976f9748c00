import fs from 'node:fs';
import path from 'node:path';
import type { HistoryStore } from '../../model/history.js';
import { historyFile } from '../../model/stored.js';
import { messageOf } from '../../support/text.js';

export function folderStore(folder: string): HistoryStore {
  const { mkdir, readFile, rename, writeFile } = fs.promises;
  const fileOf = (name: string): string => path.join(folder, historyFile(name));
  return {
    async load(names) {
      for (const name of names) {
        const bytes = await readFile(fileOf(name)).catch(() => undefined);
        if (bytes) return { name, bytes };
      }
      return undefined;
    },
    async save(name, bytes) {
      const draft = `${fileOf(name)}.${process.pid}.tmp`;
      try {
        await mkdir(folder, { recursive: true });
        await writeFile(draft, bytes);
        await rename(draft, fileOf(name));
        return undefined;
      } catch (cause) {
        return messageOf(cause);
      }
    },
  };
}
