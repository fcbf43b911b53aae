// What the studio and the terminal both show to staff.
export {
  dayOf,
  delayBandOf,
  healthOf,
  healthPaths,
  hourOf,
  type Delay,
  type Health,
  type HealthDay,
  type Trouble,
} from './health.ts';
export { hasSecrets, sanctionLogged, showReport, type ShownReport } from './reports.ts';
