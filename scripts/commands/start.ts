import { origin } from '../emulators/addresses.ts';
import { showTrouble } from '../emulators/output.ts';
import { chooseProject, startPlaying } from '../emulators/play.ts';
import { addSite } from '../emulators/project.ts';
import { describeStaffLink, issueStaffLink } from '../emulators/staff-link.ts';
import { main } from './processes.ts';

main(async () => {
  const project = await chooseProject('npm start', 'Builds Food Chain and runs it on this machine.');
  const [suite] = await Promise.all([startPlaying(project, showTrouble), addSite(project)]);
  const staff = describeStaffLink(await issueStaffLink(project.ports));
  console.log(
    `\nFood Chain is ready at ${origin(project.ports.hosting)}\n${staff}\nCtrl-C saves and stops it.`,
  );
  return suite.crashed;
});
