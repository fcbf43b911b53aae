import { createHash } from 'node:crypto';
import { existsSync, globSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { lock } from 'proper-lockfile';
import { runQuietly } from '../commands/processes.ts';
import { LOCAL, ROOT } from '../setup/paths.js';
import { UserError } from '../setup/user-error.js';
import { isFile } from '../setup/programs.js';
import { TOOLS } from '../setup/tools.ts';

const SOURCES = [
  'package-lock.json',
  'scripts/{build,files}/*.ts',
  'app/{*.*,project.inlang/settings.json}',
  'app/{src,static,messages}/**',
  'rules-engine/{package.json,src/**,content/**}',
];

/** Builds the site that talks to the emulators, unless its sources are unchanged. Resolves to its folder. */
export function buildLocalSite(): Promise<string> {
  const folder = join(LOCAL, 'site');
  const receipt = join(LOCAL, 'site.sha256');
  return buildAlone(async () => {
    const sources = hashSources();
    if (existsSync(folder) && existsSync(receipt) && readFileSync(receipt, 'utf8') === sources) return folder;
    writeFileSync(receipt, '');
    await viteBuild('emulators', folder, {});
    writeFileSync(receipt, sources);
    return folder;
  });
}

export function buildProductionSite(folder: string, appCheckKey = ''): Promise<void> {
  return buildAlone(() => viteBuild('production', folder, { VITE_APP_CHECK_KEY: appCheckKey }));
}

/** Two builds at once would write over each other's generated code. */
async function buildAlone<Outcome>(build: () => Promise<Outcome>): Promise<Outcome> {
  mkdirSync(LOCAL, { recursive: true });
  const retries = { retries: 1200, factor: 1, minTimeout: 500 };
  const release = await lock(join(LOCAL, 'site-build'), { realpath: false, retries });
  return build().finally(release);
}

async function viteBuild(mode: string, folder: string, settings: NodeJS.ProcessEnv): Promise<void> {
  console.error('Building the site…');
  const built = await runQuietly([TOOLS.vite, 'build', '--mode', mode], {
    cwd: join(ROOT, 'app'),
    env: { ...process.env, ...settings, NODE_ENV: 'production', SITE_FOLDER: folder },
  });
  if (!built) throw new UserError('The site did not build: see the errors above.');
  moveStartScriptOut(folder);
}

/** SvelteKit starts from an inline script, which the content security policy forbids. */
function moveStartScriptOut(folder: string): void {
  const page = join(folder, 'index.html');
  // The service worker works out the same name.
  const { version } = JSON.parse(readFileSync(join(folder, '_app/version.json'), 'utf8'));
  const path = `/_app/immutable/start.${version}.js`;
  const html = readFileSync(page, 'utf8').replace(/<script>(.*?)<\/script>/gs, (_, code: string) => {
    writeFileSync(join(folder, path), code);
    return `<script src="${path}"></script>`;
  });
  writeFileSync(page, html);
}

function hashSources(): string {
  const hash = createHash('sha256');
  for (const path of globSync(SOURCES, { cwd: ROOT, exclude: ['app/src/lib/paraglide'] }).sort()) {
    if (isFile(join(ROOT, path))) hash.update(path).update(readFileSync(join(ROOT, path)));
  }
  return hash.digest('hex');
}
