// What the studio and the terminal both show to staff.
export {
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
