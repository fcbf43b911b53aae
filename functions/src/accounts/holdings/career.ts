import { CAREER, COMPANIONS, LEADER, PROFILE } from '@food-chain/rules-engine/documents';
import { FieldValue, type Firestore } from 'firebase-admin/firestore';
import { retryOnConflict } from '../../conflict.ts';
import { sanctionsOf } from '../../moderation/sanctions-of.ts';
import { loadCareer, saveCareer } from '../../records/careers.ts';
import { loadCompanions } from '../../records/companions.ts';
import { storedAt, type Holding } from '../holding.ts';

/** A career is worked out from the history, so it is merged after that. */
export const career: Holding = {
  async export(db, uid) {
    const [loaded, leaderboard, { meetings }] = await Promise.all([
      loadCareer(db, uid),
      storedAt(db, LEADER.path(uid)),
      loadCompanions(db, uid, Date.now()),
    ]);
    // Fingerprints would tell the player who had sat at two of their anonymous tables.
    const latelyRated = meetings.map(({ game, people }) => ({ game, otherPeople: people.length }));
    return { ...loaded.career, leaderboard, latelyRated };
  },
  merge: (db, from, into) => retryOnConflict(() => mergeCareers(db, from, into)),
  async erase(db, uid) {
    const batch = db.batch();
    for (const { path } of [CAREER, COMPANIONS, LEADER]) batch.delete(db.doc(path(uid)));
    await batch.commit();
  },
  async rename(db, uid, name) {
    const named = name !== null && (await sanctionsOf(db, uid, Date.now())).length === 0;
    const row = db.doc(LEADER.path(uid));
    await row.set({ name: name ?? FieldValue.delete(), named }, { merge: true });
    // A row's id cannot be turned back into a uid, so this is how a report of it finds the player.
    if (name !== null) await db.doc(PROFILE.path(uid)).set({ leaderRow: row.id }, { merge: true });
  },
};

async function mergeCareers(db: Firestore, from: string, into: string): Promise<void> {
  const now = Date.now();
  const [loaded, brought, companions] = await Promise.all([
    loadCareer(db, into),
    loadCompanions(db, from, now),
    loadCompanions(db, into, now),
  ]);
  const batch = db.batch().delete(db.doc(LEADER.path(from)));
  if (loaded.state === 'rebuilt') saveCareer(db, batch, loaded, loaded.career);
  if (brought.meetings.length > 0) companions.add(batch, brought.meetings);
  await batch.commit();
}
