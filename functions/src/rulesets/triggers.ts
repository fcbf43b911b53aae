import { ROLES_PATH, SETTINGS_PATH } from '@food-chain/rules-engine/documents';
import { onDocumentWritten } from 'firebase-functions/firestore';
import { db } from '../platform.ts';
import { publishDesign } from './publish.ts';

const onEdit = (document: string): ReturnType<typeof onDocumentWritten<string>> =>
  onDocumentWritten({ document, retry: true, maxInstances: 1 }, (event) =>
    publishDesign(db, event.data?.after.updateTime),
  );

export const roleEdited = onEdit(`${ROLES_PATH}/{id}`);
export const settingsEdited = onEdit(SETTINGS_PATH);
