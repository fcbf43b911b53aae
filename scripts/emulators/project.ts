// Each set of emulators runs a Firebase project of its own in a folder, so several can run side by side.
import { copyFileSync, cpSync, mkdirSync, rmSync, watchFile, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import config from '../../firebase.json' with { type: 'json' };
import { buildLocalFunctions, watchFunctions } from '../build/functions.ts';
import { hostingThatAllows } from '../build/policy.ts';
import { buildLocalSite } from '../build/site.ts';
import { beforeExit } from '../commands/processes.ts';
import { ROOT } from '../setup/paths.js';
import { HOST, origin, type Ports } from './addresses.ts';

const ADDRESSES = 'site/__/emulators.json';

export interface Project {
  folder: string;
  ports: Ports;
}

export function writeConfig({ folder, ports }: Project, withUi: boolean): void {
  const at = (port: number): object => ({ host: HOST, port });
  const { websocket, ...services } = ports;
  const local = {
    firestore: { rules: config.firestore.rules },
    functions: { ...config.functions, source: 'functions' },
    hosting: {
      ...hostingThatAllows({ 'connect-src': [origin(ports.auth), origin(ports.firestore)] }),
      public: 'site',
    },
    emulators: {
      ...config.emulators,
      ...Object.fromEntries(Object.entries(services).map(([name, port]) => [name, at(port)])),
      firestore: { ...at(ports.firestore), websocketPort: websocket },
      ui: { ...at(ports.ui), enabled: withUi },
    },
  };
  mkdirSync(dirname(join(folder, ADDRESSES)), { recursive: true });
  rmSync(join(folder, ADDRESSES), { force: true });
  writeFileSync(join(folder, 'firebase.json'), JSON.stringify(local, null, 2));
  copyRules(folder);
}

export function addFunctions({ folder }: Project): Promise<void> {
  return buildLocalFunctions(join(folder, 'functions'));
}

export async function addSite(project: Project): Promise<void> {
  const built = await buildLocalSite();
  rmSync(join(project.folder, 'site', '_app'), { recursive: true, force: true });
  cpSync(built, join(project.folder, 'site'), { recursive: true });
}

/** Keeps the project's functions and rules in step with their sources. The emulators reload both. */
export async function followSources({ folder }: Project): Promise<void> {
  watchFile(join(ROOT, config.firestore.rules), { interval: 300 }, () => copyRules(folder));
  beforeExit(await watchFunctions(join(folder, 'functions')));
}

function copyRules(folder: string): void {
  copyFileSync(join(ROOT, config.firestore.rules), join(folder, config.firestore.rules));
}

/** The app reads the ports here, so one build serves any. Until this is written, it cannot connect. */
export function admitPlayers({ folder, ports }: Project): void {
  const addresses = { host: HOST, auth: ports.auth, firestore: ports.firestore };
  writeFileSync(join(folder, ADDRESSES), JSON.stringify(addresses));
}
