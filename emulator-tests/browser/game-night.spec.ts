import { roleOf } from '@food-chain/rules-engine/food-chain';
import { loadGame, seatHolders } from '../../functions/src/games/stored-game.ts';
import { expect, test } from '../kit/browser.ts';
import { db, resetData } from '../kit/emulators.ts';
import { DealtGame } from '../kit/games.ts';
import { untilTriggersCatchUp } from '../kit/lobby.ts';
import { Screen } from '../kit/table.ts';
import { button } from '../kit/visitor.ts';

test.beforeAll(async () => {
  await resetData();
  await untilTriggersCatchUp();
});

async function giveName(page, name) {
  await page.getByRole('textbox', { name: 'Your name' }).fill(name);
  await page.keyboard.press('Enter');
}

test('a stranger joins a listed room, sits through a pause, bets once dead, and takes a half-typed line home', async ({
  newPlayer,
}) => {
  const host = await newPlayer({ reducedMotion: 'reduce' });
  const guest = await newPlayer({ reducedMotion: 'reduce', size: 'phone' });
  await Promise.all([host.goto('/'), guest.goto('/')]);
  await button(host, 'Play with friends').click();
  await giveName(host, 'Ana');
  await button(host, 'Options').click();
  await host.getByText('Own timers').click();
  await host.getByRole('slider', { name: 'Meeting' }).press('End');
  await host.getByRole('switch', { name: 'The dead see everything' }).click();
  await host.getByRole('switch', { name: 'List the room in the lobby' }).click();
  await button(host, 'Close').click();
  await button(guest, 'Join: Everyone is welcome').click();
  await giveName(guest, 'Ben');
  await button(host, 'Ready check').click();
  await button(guest.getByRole('dialog'), 'Ready').click();
  await expect(host.getByText('Everyone is ready.')).toBeVisible();
  await button(host, 'Start with 3 bots').click();
  const screens = [new Screen(host), new Screen(guest)];
  await Promise.all(screens.map((screen) => screen.takeCard()));

  await screens[0].button('table_menu').click();
  await host.getByRole('button', { name: /^Pause/ }).click();
  await expect(guest.getByRole('heading', { name: 'Paused' })).toBeVisible();
  await button(host, 'Resume').click();
  await expect(screens[1].stage).toBeVisible();

  const game = new DealtGame(db, await loadGame(db, screens[1].gameId));
  const { player } = seatHolders(game.dealt).find(({ name }) => name === 'Ben');
  // Ben changes animals with the lion, which starves since no bot gets a turn.
  const { players, ruleset } = game.dealt.table.game;
  const lion = players.find(({ role }) => role === 'lion');
  await game.change(({ table }) => {
    const as = (seat, { role, abilities }) => ({
      ...table.game.players[seat - 1],
      role,
      abilities,
      peeks: [],
    });
    const swapped = table.game.players
      .map((each) => ({ ...each, peeks: [] }))
      .with(lion.seat - 1, as(lion.seat, player))
      .with(player.seat - 1, as(player.seat, lion));
    return { table: { ...table, game: { ...table.game, players: swapped } } };
  });
  await game.skipTo(`round${roleOf(ruleset, 'lion').starvesAfter + 1}`);
  await expect(guest.getByRole('group', { name: 'The whole map' })).toBeVisible();
  await expect(host.getByRole('group', { name: 'The whole map' })).toBeHidden();
  await button(guest, 'Bet').click();
  await screens[1].dialog.getByRole('listitem').first().getByRole('button').click();
  await expect(guest.getByRole('button', { name: /^On / })).toBeVisible();

  await game.skipTo('blame');
  await expect(guest.getByText(/^Your bets: /)).toBeVisible();
  await expect(screens[1].timer).toHaveText('∞');
  const score = guest.getByRole('region', { name: 'Tonight’s score' });
  const garnets = await score.locator('b').allTextContents();
  await expect(button(guest, 'Back to the room')).toBeVisible();
  await screens[1].input.fill('it was you');
  await button(host, 'End blame time').click();
  await expect(guest.getByRole('textbox', { name: 'Message the room' })).toHaveValue('it was you');
  await expect(guest.getByText('Waiting for Ana to start')).toBeVisible();
  await expect(guest.getByRole('link', { name: 'Replay' })).toBeVisible();
  await expect(guest.getByRole('textbox', { name: 'Message the room' })).toBeInViewport();
  await expect(score.locator('b')).toHaveText(garnets);
  await expect(score.getByRole('listitem')).toHaveText([/Won . of 1/, /Won . of 1/]);
});
