import { COLOSSEUM } from '@food-chain/rules-engine/colosseum';
import { DIRECTORATE, MYSTERIES } from '@food-chain/rules-engine/project-ss';
import type { SoloRuleset, SoloTypes } from '@food-chain/rules-engine/solo';
import { keptAccount } from '#lib/account/remembered.ts';
import { callServer } from '#lib/shell/call-server.ts';
import { DailyRuns } from '../daily/daily-runs.svelte.ts';
import { SaveSlot } from '../save-slot.ts';
import { SaveSync } from './save-sync.ts';

/** True once the account has all that this browser has. */
export async function syncAllSaves(): Promise<boolean> {
  // Two runs in progress are both kept, until the player chooses in the game.
  return (await Promise.all([sync(COLOSSEUM), sync(DIRECTORATE), sync(MYSTERIES)])).every(Boolean);
}

async function sync<T extends SoloTypes>(ruleset: SoloRuleset<T>): Promise<boolean> {
  await new DailyRuns(ruleset.name, callServer, null).handIn();
  const slot = new SaveSlot(ruleset);
  const { current, history } = slot.latest().save;
  if (!current && history.length === 0) return !slot.unreadable;
  return (
    (await new SaveSync(ruleset, slot, { call: callServer, account: () => keptAccount.current }).sync()) ===
    null
  );
}
