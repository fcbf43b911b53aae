// The game screen on a table in memory, and its parts by the names that a player sees.
import { withSettings } from '@food-chain/rules-engine/food-chain';
import { RULEBOOK } from '@food-chain/rules-engine/food-chain/design';
import { openTable } from '@food-chain/rules-engine/food-chain/table';
import { page, userEvent } from 'vitest/browser';
import GameScreen from '#lib/food-chain/table/GameScreen.svelte';
import { m } from '#lib/paraglide/messages.js';
import { language } from '#lib/ui/language.svelte.ts';
import { MemoryLink } from './memory-link.svelte.ts';
import { render } from './screen.ts';

export const ROLES = RULEBOOK.ruleset.roles;

/** Seats the player as `animal`, with the card put away. The others are people who do nothing, unless `bots` is set. */
export async function sitAs(animal, { roles = ROLES, settings, bots = false, house, ...props } = {}) {
  const ruleset = withSettings({ ...RULEBOOK.ruleset, roles }, { peekOpensSeconds: 0, ...settings });
  const people = (bots ? [animal] : roles.map(({ id }) => id)).map((role) => ({ role }));
  const table = openTable({ ruleset, seed: 'screen', people, at: 0, house, language: language.current });
  const link = new MemoryLink(table, animal);
  await render(GameScreen, { link, ...props });
  await press(button('table_card_done'));
  return link;
}

/** Finds a button by the key of its words, in the current language. What a test is about, it spells out. */
export const button = (key, within = page) => within.getByRole('button', { name: m[key](), exact: true });
export const dialog = page.getByRole('dialog');
export const log = page.getByRole('log');
export const timer = page.getByRole('timer');
export const input = page.getByRole('textbox');
export const region = (key) => page.getByRole('region', { name: m[key](), exact: true });
export const token = (seat, within = region('table_stage')) =>
  within.getByRole('button', { name: new RegExp(`^${seat} `) });
export const habitat = (area) =>
  page.getByRole('button', { name: new RegExp(`^${m[`table_area_${area}`]()}`) });

/** By keyboard, which never waits for the guard against double taps. */
export async function press(...controls) {
  for (const control of controls) {
    (await control.findElement()).focus();
    await userEvent.keyboard('{Enter}');
  }
}

export async function type(line) {
  await input.fill(line);
  await userEvent.keyboard('{Enter}');
}
