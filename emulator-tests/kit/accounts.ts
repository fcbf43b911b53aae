import { HISTORY, openOrNull, playerPath, recordOf } from '@food-chain/rules-engine/documents';
import { Timestamp } from 'firebase-admin/firestore';
import { gunzipSync } from 'node:zlib';
import { origin, PROJECT_ID, TEST_PORTS } from '../../scripts/emulators/addresses.ts';
import { db } from './emulators.ts';

/** Gives a player finished games as the lion, in place of playing them. Those whose id ends in "won" were won. */
export async function giveGames(uid, ...gameIds) {
  const batch = db.batch();
  const entries = gameIds.map((id) => {
    const role = { id: 'lion', name: { ko: '사자', en: 'Lion' }, icon: 'lion' };
    const entry = { version: 1, endedAt: Timestamp.now(), origin: 'queue', seat: 1, role };
    const fields = { ...entry, won: id.endsWith('won'), survived: true, left: false };
    batch.set(db.doc(HISTORY.path(uid, id)), fields);
    return openOrNull(HISTORY, fields);
  });
  await batch
    .set(db.doc(playerPath(uid)), { version: 1, record: recordOf(entries) }, { merge: true })
    .commit();
}

/** The address to which the latest e-mail to `email` leads. */
export async function emailedLink(email) {
  const sent = await fetch(`${origin(TEST_PORTS.auth)}/emulator/v1/projects/${PROJECT_ID}/oobCodes`);
  const { oobLink } = (await sent.json()).oobCodes.findLast((each) => each.email === email);
  return (await fetch(oobLink, { redirect: 'manual' })).headers.get('location');
}

/** The path of every document in the database whose path or fields, packed ones included, hold one of these texts. */
export async function documentsHolding(texts, parent = db) {
  const unpacked = (value) => (value instanceof Uint8Array ? gunzipSync(value).toString() : value);
  const inCollection = async (collection) => {
    const refs = await collection.listDocuments();
    const docs = refs.length > 0 ? await db.getAll(...refs) : [];
    const holding = docs.filter((doc) => {
      const whole =
        doc.ref.path +
        JSON.stringify(
          Object.entries(doc.data() ?? {})
            .flat()
            .map(unpacked),
        );
      return doc.exists && texts.some((text) => whole.includes(text));
    });
    const deeper = await Promise.all(refs.map((ref) => documentsHolding(texts, ref)));
    return [...holding.map(({ ref }) => ref.path), ...deeper.flat()];
  };
  return (await Promise.all((await parent.listCollections()).map(inCollection))).flat();
}
