import { COLOSSEUM } from '@food-chain/rules-engine/colosseum';
import { readSave } from '@food-chain/rules-engine/solo';
import { expect } from 'vitest';
import { page } from 'vitest/browser';
import Colosseum from '#lib/colosseum/Colosseum.svelte';
import { animation, coach } from '#lib/colosseum/options.ts';
import ProjectSs from '#lib/project-ss/ProjectSs.svelte';
import { SaveSlot } from '#lib/solo/save-slot.ts';
import { content as tables } from '../../../rules-engine/test/colosseum/kit.ts';
import { CONTENT } from '../../../rules-engine/test/project-ss/sheets.ts';
import { firstRunWhere, saveText } from '../../../rules-engine/test/solo/kit.ts';
import { goto } from '../kit/router.svelte.ts';
import { render } from '../kit/screen.ts';

export const button = (name) => page.getByRole('button', { name, exact: false });
export const dialog = () => page.getByRole('dialog').last();
export const contentOf = (ruleset) => CONTENT[ruleset.name] ?? tables;

/** The save as a page that is opened now would find it in storage. */
export const stored = (ruleset) =>
  readSave(ruleset, new SaveSlot(ruleset, () => localStorage).export()).value;
export const storedRun = (ruleset = COLOSSEUM) => stored(ruleset).current?.run;

export function store(ruleset, { content = contentOf(ruleset), ...run }) {
  localStorage.setItem(`food-chain:solo:${ruleset.save.id}`, saveText(ruleset, content, run));
}

const noServer = async () => ({ ok: false, error: 'offline' });

/** Opens a solo game's address, and gives a function that opens the game again, as a reload does. */
export async function visit(address, call = noServer) {
  await goto(address);
  const Game = address.startsWith('/colosseum') ? Colosseum : ProjectSs;
  let screen = await render(Game, { call });
  return async () => {
    await screen.unmount();
    screen = await render(Game, { call });
  };
}

/** Waits until a control takes input. */
export const ready = (locator) => expect.element(locator).not.toHaveAttribute('aria-disabled', 'true');

/** Presses a control without a tap, so that no spot of the screen is left guarded. */
export async function press(locator) {
  await ready(locator);
  locator.element().focus();
  locator.element().click();
}

export async function inArena(run, speed = 'off') {
  animation.current = speed;
  coach.current = 'on';
  store(COLOSSEUM, run);
  const reload = await visit('/colosseum');
  await press(button(/^(Continue|이어하기)/));
  return reload;
}

export async function atDesk(ruleset, run) {
  store(ruleset, run);
  return visit(`/project-ss#${ruleset.name}`);
}

export const runWhere = (ruleset, fits) => firstRunWhere(ruleset, contentOf(ruleset), fits);
