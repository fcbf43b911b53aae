// Builds replace this module with its value: see scripts/build/sheets.ts.
import { readdirSync } from 'node:fs';
import { readSheetFile } from '../../../scripts/files/sheet-file.ts';

const names = readdirSync(import.meta.dirname).filter((name) => name.endsWith('.csv'));

export default Object.fromEntries(
  await Promise.all(names.map(async (name) => [name, await readSheetFile(`${import.meta.dirname}/${name}`)])),
);
