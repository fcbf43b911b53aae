import { readFileSync } from 'node:fs';

/** The module that `import text from './file.csv'` stands for, as in the functions' bundle. */
export function csvModule(file: string | URL): string {
  return `export default ${JSON.stringify(readFileSync(file, 'utf8'))};`;
}

/** The same for Vitest. */
export const csvPlugin = {
  name: 'csv-as-text',
  load: (id: string): string | undefined => (id.endsWith('.csv') ? csvModule(id) : undefined),
};
