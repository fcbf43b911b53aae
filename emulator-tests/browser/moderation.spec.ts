import { expect, test } from '../kit/browser.ts';
import { db, resetData } from '../kit/emulators.ts';
import { untilTriggersCatchUp } from '../kit/lobby.ts';
import { Lobby, SLOW_GAMES } from '../kit/matchmaking.ts';
import { changeSettings } from '../kit/settings.ts';
import { button, uidOf } from '../kit/visitor.ts';

test.beforeAll(async () => {
  await resetData();
  await changeSettings(SLOW_GAMES);
  await untilTriggersCatchUp();
});
test.afterAll(resetData);

async function submit(page, label, text) {
  await page.getByRole('textbox', { name: label }).fill(text);
  await page.keyboard.press('Enter');
}

test('abuse in a room is veiled and reported, and its writer is banned in mid-game and let back', async ({
  newPlayer,
}) => {
  const troll = await newPlayer({ size: 'phone', reducedMotion: 'reduce' });
  await troll.goto('/');
  await button(troll, 'Play with friends').click();
  await submit(troll, 'Your name', 'Troll');
  await submit(troll, 'Message the room', 'fuck you');
  const code = troll.url().split('/').at(-1);

  // The moderator reports it too, and has left by the time that the game starts. Their word lists fail to load at first.
  const mod = await newPlayer({ reducedMotion: 'reduce' });
  await mod.route('**/*.js', async (route) => {
    const response = await route.fetch();
    await ((await response.text()).includes('tlqkf') ? route.abort() : route.fulfill({ response }));
  });
  await mod.goto(troll.url());
  await submit(mod, 'Your name', 'Mo');
  await expect(mod.getByRole('log')).toHaveText('Troll Not checked · tap to show');
  await mod.unrouteAll({ behavior: 'ignoreErrors' });
  await mod.reload();
  await button(mod, 'May be abusive · tap to show').click();
  await expect(mod.getByRole('log')).toHaveText('Troll fuck you');
  await button(mod.getByRole('log'), 'Troll').click();
  await button(mod, 'Report').click();
  await button(mod, 'Send the report').click();
  await expect(mod.getByRole('dialog')).toBeHidden();
  await button(mod.getByRole('log'), 'Troll').click();
  await button(mod, 'Block').click();
  await expect(mod.getByRole('log')).not.toContainText('Troll');
  const server = new Lobby(db);
  await server.ask(await uidOf(mod), { type: 'leave-room', code });
  await server.ask(await uidOf(troll), { type: 'start-room', code });
  await expect(troll).toHaveURL(/\/game\//);

  await db.doc(`staff/${await uidOf(mod)}`).set({ role: 'moderator' });
  await mod.goto('/studio');
  await expect(mod.getByRole('link', { name: 'Reports 1' })).toBeVisible();
  await mod.getByRole('link', { name: 'Troll' }).click();
  await expect(mod.getByRole('region', { name: 'The chat that' })).toContainText('fuck you');
  await mod.getByRole('radio', { name: 'Ban' }).check();
  await mod.getByRole('textbox', { name: 'Reason' }).fill('Insults');
  await button(mod, 'Ban · 1 day').click();
  await expect(troll.getByRole('dialog', { name: 'You have been banned' })).toContainText('Reason: Insults');
  await button(troll, 'OK').click();
  await expect(troll.getByRole('timer')).toBeHidden();
  await troll.goto('/');
  await troll.waitForTimeout(6000);

  await button(mod, 'Undo').click();
  await expect(troll.getByRole('timer')).toBeVisible();
  await mod.getByRole('link', { name: 'Health' }).click();
  await expect(mod.getByText('Games running')).toBeVisible();
  await mod.goto('/account');
  await button(mod, 'Unblock').waitFor();
});
