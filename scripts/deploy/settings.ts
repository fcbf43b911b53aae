import * as z from 'zod';
import { UserError } from '../setup/user-error.js';

const projectSettings = z.strictObject({
  /** A reCAPTCHA Enterprise site key. With one, the app sends App Check tokens. */
  appCheckSiteKey: z
    .string()
    .trim()
    .regex(/^[\w-]*$/, 'Expected a site key: letters, digits, - and _')
    .default(''),
  /** Keeps an instance that handles players' commands running, for a monthly charge. */
  warmInstance: z.boolean().default(false),
});
export type Settings = z.infer<typeof projectSettings>;

const settingsFile = z.strictObject({
  version: z.literal(1),
  projects: z.record(z.string(), projectSettings),
});

export const DEFAULT_SETTINGS = projectSettings.parse({});

/** One project's settings, from the text of `deploy.json`. */
export function readSettings(text: string, projectId: string): Settings {
  let json: unknown;
  try {
    json = JSON.parse(text);
  } catch (error) {
    throw new UserError(`deploy.json is not valid JSON: ${(error as Error).message}`);
  }
  const file = settingsFile.safeParse(json);
  if (!file.success) throw new UserError(`deploy.json has a mistake:\n${z.prettifyError(file.error)}`);
  return new Map(Object.entries(file.data.projects)).get(projectId) ?? DEFAULT_SETTINGS;
}
