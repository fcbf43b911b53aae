import { origin } from '../emulators/addresses.ts';
import { showTrouble } from '../emulators/output.ts';
import { chooseProject, startPlaying } from '../emulators/play.ts';
import { addSite } from '../emulators/project.ts';
import { main } from './processes.ts';

main(async () => {
  const project = await chooseProject('npm start', 'Builds Food Chain and runs it on this machine.');
  const [suite] = await Promise.all([startPlaying(project, showTrouble), addSite(project)]);
  console.log(`\nFood Chain is ready at ${origin(project.ports.hosting)}\nCtrl-C saves and stops it.`);
  return suite.crashed;
});
