import { readSheetBytes } from '@food-chain/rules-engine/files';
import {
  designFrom,
  SHIPPED_DESIGN,
  withSheet,
  writeRoleSheet,
} from '@food-chain/rules-engine/food-chain/design';
import { expect, test } from 'vitest';
import { page, userEvent } from 'vitest/browser';
import { sheetFile } from '#lib/studio/design/sheets/sheet-file.ts';
import { language } from '#lib/ui/language.svelte.ts';
import { doubleTap, expectAccessible, resize, screenshot } from '../kit/screen.ts';
import { box, button, dialog, MemoryStudio, openStudio, select } from './design-kit.ts';

const LION = 'roles/lion';
const text = (words) => page.getByText(words, { exact: false }).first();

async function review(name) {
  await button('Review').click();
  await box('Name of this version').fill(name);
}

test('someone who is not staff is shown their id, and so is staff once revoked', async () => {
  const { server, goTo } = await openStudio('log');
  await expect.element(text('Nothing has been done yet')).toBeVisible();
  server.roles = null;
  await goTo('sheets');
  await expect.element(text('my-uid')).toBeVisible();
  await expect.element(page.getByRole('navigation')).not.toBeInTheDocument();
  await screenshot('studio-locked');
});

test("a moderator is not offered the designers' tabs", async () => {
  await openStudio('animals', Object.assign(new MemoryStudio(), { roles: ['moderator'] }));
  await expect.element(text('no such section')).toBeVisible();
  await expect.element(page.getByRole('link', { name: 'Animals' })).not.toBeInTheDocument();
});

test('an error stands beside its field, the card and the bots follow an edit, and it is published once', async () => {
  await resize('desktop');
  const { server } = await openStudio('animals/lion');
  await box('Starves after').fill('99');
  await expect.element(box('Starves after')).toHaveAccessibleDescription(/a whole number from 1 to 10/);
  await screenshot('studio-error');
  await box('Starves after').fill('3');
  await box('English name').fill('King');
  await expect.element(page.getByRole('figure').first()).toMatchTextContent(/King.*3/s);
  await expect.element(page.getByRole('table').getByText('King')).toBeVisible();
  await expectAccessible();
  await screenshot('studio-animal-desktop');

  await review('A patient king');
  await expect.element(dialog()).toMatchTextContent('Starves after: 1 → 3');
  await screenshot('studio-review');
  await doubleTap(button('Publish'));
  await expect.element(text('Published.')).toBeVisible();
  expect(server.revisions).toHaveLength(2);
  expect(server.documents[LION]).toMatchObject({ starvesAfter: 3, nameEn: 'King' });
  await expect.element(button('Review')).not.toBeInTheDocument();
});

test("a draft outlasts a reload, and overwrites a console edit only by the designer's choice", async () => {
  const { server, unmount } = await openStudio('animals/lion');
  await box('Peeks').fill('2');
  await screenshot('studio-animal-phone');
  await unmount();
  await openStudio('sheets', server);
  await review('Mine');
  server.editInConsole(LION, { peeks: 3, starvesAfter: 2 });
  await button('Publish').click();

  await expect
    .element(dialog())
    .toMatchTextContent(/Theirs: 3.*Starves after: 1 → 2.*Nothing was published/s);
  await expect.element(button('Publish')).toBeDisabled();
  await screenshot('studio-conflict');
  await dialog().getByRole('button', { name: 'Keep mine' }).click();
  server.losesAnswer = true;
  await button('Publish').click();
  await expect.element(text('Published.')).toBeVisible();
  expect(server.documents[LION]).toMatchObject({ peeks: 2, starvesAfter: 2 });
});

test("a cast's animals and changes are picked, not typed", async () => {
  const server = new MemoryStudio();
  const animals = 'lion, eagle, hyena, snake, rat, rabbit, mallard';
  server.editInConsole('casts/seats-7', {
    animals,
    changes: { 하이에나: { peeks: 2 }, snake: { winArgument: 4 } },
  });
  await resize('desktop');
  await openStudio('casts/seats-7', server);
  await expect.element(box('Hyena › Peeks')).toHaveValue('2');
  await page.getByRole('checkbox', { name: 'Hyena' }).click();
  await select('Of').selectOptions('Lion');
  await select('Field').selectOptions('Home');
  await button('Add a change').click();
  await select('Lion › Home').selectOptions('Sky');
  await expect.element(select('Lion › Home')).toHaveAccessibleDescription(/Only an animal that flies/);
  await select('Lion › Home').selectOptions('Forest');
  await expect.element(page.getByRole('table')).toBeVisible();
  await expectAccessible();
  await screenshot('studio-cast-desktop');
  await resize('phone');
  await screenshot('studio-cast-phone');
  await review('Six');
  await expect
    .element(dialog())
    .toMatchTextContent('added “Lion › Home: Forest”; removed “Hyena › Peeks: 2”');
  await button('Publish').click();
  await expect
    .poll(() => server.documents['casts/seats-7'].changes)
    .toBe('snake.winArgument=4; lion.home=forest');
});

test('a fraction can be typed, and a hold is lifted only when asked', async () => {
  const server = new MemoryStudio();
  server.editInConsole('settings/food-chain', { hold: true });
  await openStudio('settings', server);
  await box('Move (s)').click();
  await userEvent.keyboard('{End}.5');
  await screenshot('studio-settings');
  await review('Slower');
  await expect.element(button('Save, on hold')).toBeEnabled();
  await page.getByRole('switch', { name: 'Lift the hold' }).click();
  await button('Publish').click();
  await expect
    .poll(() => server.documents['settings/food-chain'])
    .toMatchObject({ moveSeconds: 10.5, hold: false });
});

test('the history tells a console edit in words, as text, and rolls it back', async () => {
  const server = new MemoryStudio();
  server.editInConsole(LION, { home: 'forest', note: '<img src=x>' });
  language.current = 'ko';
  await openStudio('history', server);
  await expect
    .element(page.getByRole('article').first())
    .toMatchTextContent(/사자 거주지: 들 → 숲.*<img src=x>/s);
  await screenshot('studio-history');
  await button('이 버전으로 되돌리기').click();
  await button('게시하기').click();
  await expect.poll(() => server.documents[LION].home).toBe('field');
  await expect.poll(() => page.getByRole('article').all()).toHaveLength(3);
});

test('a sheet shows its errors by row, or its changes before they join the draft', async () => {
  await openStudio('sheets');
  await expect.element(button('Open a sheet')).toBeVisible();
  await screenshot('studio-sheets');
  const upload = async (lion, format) => {
    const { roles } = SHIPPED_DESIGN;
    const blob = await sheetFile(writeRoleSheet({ ...roles, lion: { ...roles.lion, ...lion } }), format);
    await userEvent.upload(document.querySelector('input[type=file]'), new File([blob], `roles.${format}`));
  };
  await upload({ home: 'desert' }, 'csv');
  await expect.element(dialog()).toMatchTextContent(/Row 2:.*"desert"/);
  await button('Close').click();
  await upload({ peeks: 2 }, 'xlsx');
  await expect.element(dialog()).toMatchTextContent('Lion Peeks: 1 → 2');
  await button('Take into the draft').click();
  await expect.element(text('Unpublished changes: 1')).toBeVisible();
});

test.each(['=1+1', "'=1+1", '@a', '007', 'TRUE', '<b> & 두\n줄'])(
  'the note %j survives a workbook',
  async (note) => {
    const { documents } = new MemoryStudio();
    const design = designFrom({ ...documents, [LION]: { ...documents[LION], note } });
    const bytes = new Uint8Array(await (await sheetFile(writeRoleSheet(design.roles), 'xlsx')).arrayBuffer());
    const csv = await readSheetBytes('roles.xlsx', bytes, () => '');
    expect(withSheet(design, csv.value).value.design.roles.lion.note).toBe(note);
  },
);

test('a designer whose value the console replaced while the studio was shut is told, until they take note', async () => {
  const server = new MemoryStudio();
  const news = page.getByText('Lion English name: Emperor → Lion');
  let { unmount } = await openStudio('animals/lion', server);
  async function reopen() {
    await unmount();
    ({ unmount } = await openStudio('animals/lion', server));
    await expect.element(box('English name')).toBeVisible();
  }
  await box('English name').fill('Emperor');
  await button('Review').click();
  await box('Name of this version').fill('Grander');
  await button('Publish').click();
  await expect.element(dialog()).not.toBeInTheDocument();

  server.editInConsole('roles/lion', { nameEn: 'Lion' });
  await reopen();
  await reopen();
  await expect.element(news).toBeVisible();
  await button('Got it').click();
  await reopen();
  await expect.element(news).not.toBeInTheDocument();
});
