import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { releaseConfig } from '../deploy/release.ts';
import { DEFAULT_SETTINGS, readSettings } from '../deploy/settings.ts';

const SETTINGS = { appCheckSiteKey: '6Lc-key_1', warmInstance: true };
const fileWith = (settings) => JSON.stringify({ version: 1, projects: { 'my-game': settings } }, null, 2);

test('a project that deploy.json does not name has App Check and the warm instance off', () => {
  expect(readSettings(readFileSync('deploy.json', 'utf8'), 'demo-unnamed')).toEqual({
    appCheckSiteKey: '',
    warmInstance: false,
  });
});

test('a project’s settings are read', () => {
  expect(readSettings(fileWith(SETTINGS), 'my-game')).toEqual(SETTINGS);
});

test.each([
  [fileWith({ warmInstances: true }), 'warmInstances'],
  [fileWith({ warmInstance: 'no' }), 'expected boolean'],
  [fileWith({ appCheckSiteKey: '<key>' }), 'site key'],
  ['{ "version": 1, }', 'not valid JSON'],
])('a mistake stops the deploy, and is named', (text, cause) => {
  expect(() => readSettings(text, 'my-game')).toThrow(cause);
});

test('the content security policy lets in Google’s sign-in, and reCAPTCHA only with App Check', () => {
  const policy = (settings) => releaseConfig(settings, 'my-game').hosting.headers[0].headers[0].value;
  expect(policy(SETTINGS)).toContain(
    "script-src 'self' https://apis.google.com https://www.google.com/recaptcha/",
  );
  expect(policy(SETTINGS)).toContain(
    'frame-src https://my-game.firebaseapp.com https://www.google.com/recaptcha/',
  );
  expect(policy(DEFAULT_SETTINGS)).toContain('frame-src https://my-game.firebaseapp.com;');
  expect(policy(DEFAULT_SETTINGS)).not.toContain('recaptcha');
});
