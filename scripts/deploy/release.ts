import { rmSync } from 'node:fs';
import { join } from 'node:path';
import config from '../../firebase.json' with { type: 'json' };
import { buildFunctions } from '../build/functions.ts';
import { writeLockfile } from '../build/lockfile.ts';
import { hostingThatAllows } from '../build/policy.ts';
import { buildProductionSite } from '../build/site.ts';
import { ROOT } from '../setup/paths.js';
import type { Settings } from './settings.ts';

export const FUNCTIONS_FOLDER = join(ROOT, config.functions.source);
export const SITE_FOLDER = join(ROOT, config.hosting.public);

const RECAPTCHA = 'https://www.google.com/recaptcha/';
const APP_CHECK_SOURCES = {
  'script-src': [RECAPTCHA, 'https://www.gstatic.com/recaptcha/'],
  'frame-src': [RECAPTCHA, 'https://recaptcha.google.com/recaptcha/'],
  'connect-src': [RECAPTCHA, 'https://content-firebaseappcheck.googleapis.com'],
};

/** Builds the two folders that a deploy uploads. */
export async function buildRelease(settings: Settings): Promise<void> {
  await buildProductionSite(SITE_FOLDER, settings.appCheckSiteKey);
  rmSync(FUNCTIONS_FOLDER, { recursive: true, force: true });
  await buildFunctions(FUNCTIONS_FOLDER, settings.warmInstance);
  writeLockfile(FUNCTIONS_FOLDER);
}

/** `firebase.json`, whose content security policy also lets in Google's sign-in, and reCAPTCHA if App Check is on. */
export function releaseConfig(settings: Settings, projectId: string): typeof config {
  const signIn = {
    'script-src': ['https://apis.google.com'],
    'frame-src': [`https://${projectId}.firebaseapp.com`],
  };
  return { ...config, hosting: hostingThatAllows(signIn, settings.appCheckSiteKey ? APP_CHECK_SOURCES : {}) };
}
