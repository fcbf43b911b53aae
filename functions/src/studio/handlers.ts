import { ENTER_STUDIO } from '@food-chain/rules-engine/calls';
import { ok } from '@food-chain/rules-engine/core';
import { STAFF_ROLES } from '@food-chain/rules-engine/documents';
import { publishDraft, readStoredDesign, stageDraft } from './design/drafts.ts';
import { readHistory, readRevision } from './design/history.ts';
import { readStaffLog } from './staff-log.ts';
import { staffCall } from './staff.ts';

const enterStudio = staffCall({
  call: ENTER_STUDIO,
  roles: STAFF_ROLES,
  run: async ({ staff }) => ok(staff),
});

export const STUDIO_HANDLERS = [
  enterStudio,
  readStaffLog,
  readStoredDesign,
  publishDraft,
  stageDraft,
  readHistory,
  readRevision,
];
