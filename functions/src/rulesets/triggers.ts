import {
  CASTS_PATH,
  ROLES_PATH,
  RULESET_STATUS_PATH,
  SETTINGS_PATH,
  openOrNull,
  RULESET_STATUS,
} from '@food-chain/rules-engine/documents';
import { onDocumentWritten } from 'firebase-functions/firestore';
import { db } from '../platform.ts';
import { recordOutsideEdits } from '../studio/design/revisions.ts';
import { measureBalance, hashesToMeasure } from './balance.ts';
import { publishDesign } from './publish.ts';

const onEdit = (document: string): ReturnType<typeof onDocumentWritten<string>> =>
  onDocumentWritten({ document, retry: true, maxInstances: 1 }, async ({ data }) => {
    await publishDesign(db, data?.after.updateTime);
    await recordOutsideEdits(db, data?.after.updateTime);
  });

export const roleEdited = onEdit(`${ROLES_PATH}/{id}`);
export const castEdited = onEdit(`${CASTS_PATH}/{id}`);
export const settingsEdited = onEdit(SETTINGS_PATH);

// A simulation keeps its processor busy, so an instance takes one at a time.
export const rulesetChecked = onDocumentWritten(
  { document: RULESET_STATUS_PATH, retry: true, timeoutSeconds: 540, concurrency: 1, maxInstances: 3 },
  async ({ data }) => {
    const before = openOrNull(RULESET_STATUS, data?.before.data());
    const after = openOrNull(RULESET_STATUS, data?.after.data());
    if (!after) return;
    await measureBalance(db, hashesToMeasure(before, after), after.balanceGames);
  },
);
