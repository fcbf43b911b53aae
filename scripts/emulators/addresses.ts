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
