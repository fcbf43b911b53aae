import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';

/** Chat apps fetch a link's picture only from a full address, which is not known until a project is named. */
export function addressLinkPreview(siteFolder: string, origin: string): void {
  const page = join(siteFolder, 'index.html');
  writeFileSync(page, readFileSync(page, 'utf8').replace(/(?<=property="og:image" content=")(?=\/)/, origin));
}
