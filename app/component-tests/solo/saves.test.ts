import { COLOSSEUM, STANDARD_FILES } from '@food-chain/rules-engine/colosseum';
import { DIRECTORATE } from '@food-chain/rules-engine/project-ss';
import { afterEach, expect, test, vi } from 'vitest';
import { page } from 'vitest/browser';
import { SaveSlot } from '#lib/solo/save-slot.ts';
import { language } from '#lib/ui/language.svelte.ts';
import { saveText, started } from '../../../rules-engine/test/solo/kit.ts';
import { screenshot } from '../kit/screen.ts';
import { button, contentOf, dialog, press, stored, visit } from './kit.ts';

const content = contentOf(DIRECTORATE);
const inFolder = (name) =>
  page.getByRole('region', { name: 'Directorate' }).getByRole('button', { name, exact: false });

afterEach(() => vi.restoreAllMocks());

async function importFile(file) {
  await press(inFolder('Runs, saves'));
  await expect.element(dialog()).toBeVisible();
  const picker = document.querySelector('input[type=file]');
  const picked = new DataTransfer();
  picked.items.add(file);
  picker.files = picked.files;
  picker.dispatchEvent(new Event('change', { bubbles: true }));
}

test('a file over 10 MB is refused without being read', async () => {
  const read = vi.spyOn(Blob.prototype, 'arrayBuffer');
  await visit('/project-ss');
  await importFile(new File([new Uint8Array(10_000_001)], 'save.json'));
  await expect.element(page.getByText('The limit is 10 MB', { exact: false })).toBeVisible();
  expect(read).not.toHaveBeenCalled();
});

test('a save with no cards is refused', async () => {
  await visit('/project-ss');
  await importFile(
    new File(
      [saveText(DIRECTORATE, { ...content, cards: [] }, started(DIRECTORATE, content, 'A'))],
      'save.json',
    ),
  );
  await expect.element(page.getByText('That file is damaged', { exact: false })).toBeVisible();
  expect(stored(DIRECTORATE).current).toBeNull();
});

test('beginning a run asks for persistent storage, and a swipe writes its command but not the cards', async () => {
  const persist = vi.spyOn(navigator.storage, 'persist');
  await visit('/project-ss');
  await press(inFolder('Take office'));
  expect(persist).toHaveBeenCalledOnce();
  await expect.poll(() => document.querySelector('.choices .left')).not.toBeNull();
  const write = vi.spyOn(Storage.prototype, 'setItem');
  document.querySelector('.choices .left').click();
  expect(write).toHaveBeenCalledOnce();
  expect(write.mock.calls[0][1].length).toBeLessThan(JSON.stringify(content).length / 4);
  expect(stored(DIRECTORATE).current.log.commands).toEqual([{ type: 'swipe', side: 'left' }]);
});

test.each([
  ['/colosseum', 'Apple Computer, Inc.', false, 1],
  ['/colosseum?seed=A', 'Apple Computer, Inc.', false, 1],
  ['/project-ss', 'Apple Computer, Inc.', false, 1],
  ['/project-ss', 'Apple Computer, Inc.', true, 0],
  ['/project-ss', 'Google Inc.', false, 0],
])(
  '%s, in a browser by %s with persistent storage %s, gives %i warning of erasure',
  async (address, vendor, kept, count) => {
    vi.spyOn(Navigator.prototype, 'vendor', 'get').mockReturnValue(vendor);
    vi.spyOn(navigator.storage, 'persisted').mockResolvedValue(kept);
    await visit(address);
    await new Promise(requestAnimationFrame);
    expect(page.getByText('may erase your save after seven days', { exact: false }).elements()).toHaveLength(
      count,
    );
    if (count) await screenshot(`safari-${address.replace(/\W/g, '')}`);
  },
);

test('after the browser has cleared its storage, an exported file brings back the run and the history', async () => {
  const slot = new SaveSlot(DIRECTORATE);
  for (const runId of ['first', 'second']) {
    slot.commit({ runId, seed: 'A', run: started(DIRECTORATE, content, 'A'), content, log: null });
  }
  const [file, before] = [new File([slot.export()], 'save.json'), stored(DIRECTORATE)];
  localStorage.clear();
  await visit('/project-ss');
  await importFile(file);
  await expect.element(dialog()).toMatchTextContent('Abandoned');
  expect(stored(DIRECTORATE)).toEqual(before);
});

test("a mistake in the arena's tables is listed on the page, in the player's language", async () => {
  vi.spyOn(STANDARD_FILES, 'consumables', 'get').mockReturnValue([]);
  language.current = 'ko';
  await visit('/colosseum');
  await expect
    .element(page.getByText('consumables.json: 항목이 하나 이상 있어야 합니다', { exact: false }))
    .toBeVisible();
  expect([button('새').query(), stored(COLOSSEUM).current]).toEqual([null, null]);
});
