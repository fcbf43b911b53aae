import { mkdirSync, mkdtempSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { basename, join } from 'node:path';
import { expect, onTestFinished, test, vi } from 'vitest';
import { startFromSave } from '../emulators/saved-data.ts';

/** Starts on a folder with both saves, where only the named one works. */
async function startWhereOnly(working) {
  const folder = mkdtempSync(join(tmpdir(), 'saves-'));
  const warn = vi.spyOn(console, 'error').mockImplementation(() => undefined);
  onTestFinished(() => (warn.mockRestore(), rmSync(folder, { recursive: true })));
  for (const save of ['emulators-latest', 'emulators-previous']) {
    mkdirSync(join(folder, save));
    writeFileSync(join(folder, save, 'firebase-export-metadata.json'), '{}');
  }
  const started = await startFromSave(folder, async (save = 'no data') => {
    if (basename(save) !== working) throw new Error(`cannot start from ${basename(save)}`);
    return working;
  }).catch((error) => error.message);
  const kept = readdirSync(folder).map((name) => name.replace(/-\d+$/, ''));
  return { started, kept, warned: warn.mock.calls.length > 0 };
}

test.each([
  ['emulators-latest', ['emulators-latest', 'emulators-previous'], false],
  ['emulators-previous', ['emulators-latest-damaged', 'emulators-previous'], true],
  ['no data', ['emulators-latest-damaged', 'emulators-previous-damaged'], true],
])(
  'the emulators start from %s if nothing newer works, and no save is lost',
  async (working, kept, warned) => {
    expect(await startWhereOnly(working)).toEqual({ started: working, kept, warned });
  },
);

test('if the emulators cannot start at all, the saves are left as they were', async () => {
  expect(await startWhereOnly('nothing')).toEqual({
    started: 'cannot start from emulators-latest',
    kept: ['emulators-latest', 'emulators-previous'],
    warned: false,
  });
});
