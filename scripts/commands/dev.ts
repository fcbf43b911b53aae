import { join } from 'node:path';
import { HOST, origin } from '../emulators/addresses.ts';
import { showAllButRequests } from '../emulators/output.ts';
import { chooseProject, startPlaying } from '../emulators/play.ts';
import { followSources } from '../emulators/project.ts';
import { ROOT } from '../setup/paths.js';
import { TOOLS } from '../setup/tools.ts';
import { main, run } from './processes.ts';

main(async () => {
  const { folder, ports } = await chooseProject('npm run dev', 'Runs Food Chain with hot reload.');
  // Vite takes the site's port, so a browser is the same player here as under `npm start`.
  const project = { folder, ports: { ...ports, hosting: ports.hosting + 1 } };
  const suite = await startPlaying(project, showAllButRequests);
  await followSources(project);

  const address = ['--host', HOST, '--port', String(ports.hosting), '--strictPort'];
  const vite = run([TOOLS.vite, 'dev', ...address, '--clearScreen', 'false'], {
    cwd: join(ROOT, 'app'),
    env: { ...process.env, HOSTING_EMULATOR: origin(project.ports.hosting) },
    stdio: ['ignore', 'inherit', 'inherit'],
  });
  return (await Promise.race([vite, suite.crashed])) ? 0 : 1;
});
