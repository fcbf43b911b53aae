import { join } from 'node:path';
import { chromium, type LaunchOptions } from '@playwright/test';
import { HOST } from '../emulators/addresses.ts';
import { missing, UserError } from './user-error.js';
import { findPrograms, isFile, runInstaller } from './programs.js';
import { TOOLS } from './tools.ts';

// The headless shell comes first: it draws no browser around each page, which counts with thirteen of them.
const PROGRAMS = ['chromium-headless-shell', 'chromium', 'google-chrome', 'chromium-browser'];

/** The path of a Chromium or Chrome on this machine, if there is one. */
function installedChromium(): string | undefined {
  const named = process.env.CHROMIUM_PATH;
  if (named && !isFile(named)) throw new UserError(`CHROMIUM_PATH names ${named}, which is not a file.`);
  return [
    named ?? '',
    ...PROGRAMS.flatMap((name) => findPrograms(name)),
    '/Applications/Chromium.app/Contents/MacOS/Chromium',
    '/Applications/Google Chrome.app/Contents/MacOS/Google Chrome',
    join(process.env.PROGRAMFILES ?? '', 'Google/Chrome/Application/chrome.exe'),
    chromium.executablePath(),
  ].find(isFile);
}

/** For tests: this machine's browser, able to reach nothing but loopback. */
export function launchOptions(): LaunchOptions {
  return {
    executablePath: installedChromium(),
    args: [
      '--disable-gpu',
      '--disable-quic',
      '--no-first-run',
      '--disable-background-networking',
      '--disable-component-update',
      '--disable-sync',
      `--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE ${HOST}`,
    ],
  };
}

export function findChromium(): string {
  const path = installedChromium() ?? fromApt() ?? fromPlaywright();
  if (path) return path;
  throw missing(
    'Chromium or Chrome',
    {
      macOS: 'brew install --cask google-chrome',
      Windows: 'winget install Google.Chrome',
      Linux: 'sudo apt install chromium   (or: sudo dnf install chromium)',
    },
    'Or set CHROMIUM_PATH to a browser that you have.',
  );
}

// Root on Debian is a container or a build machine, which also lacks the libraries that a download needs.
function fromApt(): string | undefined {
  const [apt] = findPrograms('apt-get');
  if (!apt || process.getuid?.() !== 0) return undefined;
  console.error('Installing Chromium with apt-get (once)…');
  const env = { ...process.env, DEBIAN_FRONTEND: 'noninteractive' };
  runInstaller(apt, ['update', '-qq'], { env });
  runInstaller(apt, ['install', '-qq', '--yes', '--no-install-recommends', 'chromium-headless-shell'], {
    env,
  });
  return installedChromium();
}

function fromPlaywright(): string | undefined {
  console.error('Downloading Chromium (once)…');
  runInstaller(process.execPath, [TOOLS.playwright, 'install', '--no-shell', 'chromium']);
  return installedChromium();
}
