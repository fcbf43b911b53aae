import { join } from 'node:path';
import { HOST, origin } from '../emulators/addresses.ts';
import { requireFreePorts } from '../emulators/busy-ports.ts';
import { showAllButRoutine } from '../emulators/output.ts';
import { chooseProject, startPlaying } from '../emulators/play.ts';
import { followSources } from '../emulators/project.ts';
import { describeStaffLink, issueStaffLink } from '../emulators/staff-link.ts';
import { ROOT } from '../setup/paths.js';
import { TOOLS } from '../setup/tools.ts';
import { main, run } from './processes.ts';

main(async () => {
  const { ports, ...chosen } = await chooseProject('npm run dev', 'Runs Food Chain with hot reload.');
  // Vite takes the site's port, so a browser is the same player here as under `npm start`.
  const project = { ...chosen, ports: { ...ports, hosting: ports.hosting + 1 } };
  await requireFreePorts({ hosting: project.ports.hosting }, 'Stop it, or move every port with --port.');
  const suite = await startPlaying(project, showAllButRoutine);
  await followSources(project);
  console.log(describeStaffLink(await issueStaffLink(project.ports, ports.hosting)));

  const address = ['--host', HOST, '--port', String(ports.hosting), '--strictPort'];
  const vite = run([TOOLS.vite, 'dev', ...address, '--clearScreen', 'false'], {
    cwd: join(ROOT, 'app'),
    env: { ...process.env, HOSTING_EMULATOR: origin(project.ports.hosting) },
    stdin: 'ignore',
  });
  return (await Promise.race([vite, suite.crashed])) ? 0 : 1;
});
