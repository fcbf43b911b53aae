import config from '../../firebase.json' with { type: 'json' };

export const PROJECT_ID = 'demo-food-chain';
export const HOST = '127.0.0.1';

const { auth, eventarc, firestore, functions, hosting, hub, logging, tasks, ui } = config.emulators;

/** The ports of `npm start` and `npm run dev`. */
export const PLAY_PORTS = {
  hosting: hosting.port,
  auth: auth.port,
  firestore: firestore.port,
  websocket: firestore.websocketPort,
  functions: functions.port,
  tasks: tasks.port,
  eventarc: eventarc.port,
  hub: hub.port,
  logging: logging.port,
  ui: ui.port,
};
export type Ports = typeof PLAY_PORTS;

export function shiftedPorts(shift: number): Ports {
  return Object.fromEntries(Object.entries(PLAY_PORTS).map(([name, port]) => [name, port + shift])) as Ports;
}

/** Browsers and Node's `fetch` never connect to these, by the Fetch standard. Its lower ones are out of our range. */
const BLOCKED_PORTS = [
  2049, 3659, 4045, 4190, 5060, 5061, 6000, 6566, 6665, 6666, 6667, 6668, 6669, 6679, 6697, 10_080,
];

/** The first port for the site, from `port` up in hundreds, that moves no emulator to a blocked port. */
export function usablePortFrom(port: number): number {
  const ports = Object.values(shiftedPorts(port - PLAY_PORTS.hosting));
  return ports.some((each) => BLOCKED_PORTS.includes(each)) ? usablePortFrom(port + 100) : port;
}

/** Tests wipe the database, so they never share ports with a game that someone is playing. */
export const TEST_PORTS = shiftedPorts(10_000);

export function origin(port: number): string {
  return `http://${HOST}:${port}`;
}

/** The variables that point the Admin SDK at the emulators and nowhere else. */
export function emulatorVariables(ports: Ports): Record<string, string> {
  return {
    GCLOUD_PROJECT: PROJECT_ID,
    FIRESTORE_EMULATOR_HOST: `${HOST}:${ports.firestore}`,
    FIREBASE_AUTH_EMULATOR_HOST: `${HOST}:${ports.auth}`,
    CLOUD_TASKS_EMULATOR_HOST: `${HOST}:${ports.tasks}`,
    FIREBASE_EMULATOR_HUB: `${HOST}:${ports.hub}`,
    METADATA_SERVER_DETECTION: 'none',
    no_proxy: `${HOST},localhost`,
  };
}
