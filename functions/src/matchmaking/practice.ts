import { DEFAULT_OPTIONS, houseRules, roomSettings, type Practice } from '@food-chain/rules-engine/lobby';
import { stagedDraft } from '../studio/design/staged.ts';
import type { Asking, Outcome } from './asking.ts';

export async function startPractice(
  { uid, now, ledger, rules }: Asking,
  practice: Practice,
): Promise<Outcome> {
  const {
    role,
    difficulty,
    cast = rules.cast,
    pace = DEFAULT_OPTIONS.pace,
    timers = DEFAULT_OPTIONS.timers,
  } = practice;
  const played = practice.draft ? await stagedDraft({ db: ledger.db, uid, now }, practice.draft) : rules;
  if (!played || cast !== rules.cast) return 'unknown-cast';
  const { ruleset, hash } = played;
  if (role !== null && !ruleset.roles.some(({ id }) => id === role)) return 'unknown-role';
  const options = { ...DEFAULT_OPTIONS, pace, timers };
  ledger.startGame(
    {
      ruleset,
      rulesetHash: hash,
      changes: roomSettings(options, ruleset.settings),
      house: houseRules(options, 1, ruleset.roles.length),
      origin: { kind: 'practice' },
      people: [{ uid, ...(role !== null && { role }) }],
      difficulty,
    },
    now,
  );
  return null;
}
