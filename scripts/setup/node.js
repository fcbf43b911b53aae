import { fromConda } from './conda.js';
import { missing } from './user-error.js';

/** The path of a Node that runs TypeScript and the Firebase SDKs: this one, if it is new enough. */
export async function findNode() {
  const [major = 0, minor = 0] = process.versions.node.split('.').map(Number);
  if (major > 24 || (major === 24 && minor >= 12)) return process.execPath;

  const fetched = await fromConda('node', 'nodejs=24');
  if (fetched) return fetched;
  throw missing(
    `Node 24.12 or later (this is ${process.versions.node})`,
    {
      macOS: 'brew install node@24 && brew link --overwrite --force node@24',
      Windows: 'winget install OpenJS.NodeJS.LTS',
      Linux: 'nvm install 24   (or: sudo snap install node --classic --channel=24)',
    },
    'With micromamba, mamba or conda on PATH, this command fetches it by itself.',
  );
}
