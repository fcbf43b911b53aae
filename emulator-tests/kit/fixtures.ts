import { readdirSync, readFileSync } from 'node:fs';
import { Timestamp } from 'firebase-admin/firestore';

const FOLDER = new URL('../fixtures/', import.meta.url);

/** One file of documents, by path, for each released format. A released file is never edited. */
export const FORMATS = readdirSync(FOLDER);

function revive(_, value) {
  if (value?.$millis) return Timestamp.fromMillis(value.$millis);
  return value?.$base64 ? Buffer.from(value.$base64, 'base64') : value;
}

export async function restoreFormat(db, file) {
  const documents = JSON.parse(readFileSync(new URL(file, FOLDER), 'utf8'), revive);
  const batch = db.batch();
  for (const [path, fields] of Object.entries(documents)) batch.set(db.doc(path), fields);
  await batch.commit();
  return documents;
}
