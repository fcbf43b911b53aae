import { SOLO_NAMES, type SoloName } from '@food-chain/rules-engine/solo';
import { Stored } from '#lib/ui/stored.svelte.ts';

function forEachRuleset(name: string): Readonly<Record<SoloName, Stored>> {
  const stored = (ruleset: SoloName): Stored => new Stored(`${name}:${ruleset}`, '');
  return {
    colosseum: stored('colosseum'),
    directorate: stored('directorate'),
    mysteries: stored('mysteries'),
  };
}

/** The id of a ranked run that has been asked for and has not begun. Asking again with it spends no attempt. */
export const askedRun = forEachRuleset('daily-asked');
/** A ranked run that has ended, as JSON, until the server has answered for it. */
export const unsentRun = forEachRuleset('daily-unsent');
/** Set once the player has asked for a board. Until then the daily run's sheet loads nothing. */
export const wantsBoards = new Stored('daily-boards', '');

export function forgetDailyRuns(): void {
  for (const ruleset of SOLO_NAMES) askedRun[ruleset].current = unsentRun[ruleset].current = '';
  wantsBoards.current = '';
}
