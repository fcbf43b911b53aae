// A `.js` file in `rules-engine/content` reads sheets from disk and exports their text. Node and the tests just run
// it. A build runs it once and keeps the result, so no file reader or decoder reaches a bundle.
import { globSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { pathToFileURL } from 'node:url';
import type { Plugin as EsbuildPlugin } from 'esbuild';
import type { Plugin as VitePlugin } from 'vite';

const SHEET_MODULE = /rules-engine[\\/]content[\\/].*\.js$/;

let loads = 0;

/** The source of a module that exports the same value and reads nothing. */
export async function inlineSheets(module: string): Promise<string> {
  // Node keeps a module by its address, and a sheet may have been edited since the last load.
  const loaded: { default: unknown } = await import(`${pathToFileURL(module)}?${(loads += 1)}`);
  return `export default ${JSON.stringify(loaded.default)};\n`;
}

function sheetsBeside(module: string): string[] {
  return globSync('*.{csv,xlsx}', { cwd: dirname(module) }).map((name) => join(dirname(module), name));
}

export const sheetsForVite: VitePlugin = {
  name: 'inline-sheets',
  enforce: 'pre',
  load: {
    filter: { id: SHEET_MODULE },
    handler(module) {
      for (const sheet of sheetsBeside(module)) this.addWatchFile(sheet);
      return inlineSheets(module);
    },
  },
};

export const sheetsForEsbuild: EsbuildPlugin = {
  name: 'inline-sheets',
  setup: (build) =>
    build.onLoad({ filter: SHEET_MODULE }, async ({ path }) => ({
      contents: await inlineSheets(path),
      watchFiles: sheetsBeside(path),
    })),
};
