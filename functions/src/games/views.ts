import { isDeepStrictEqual } from 'node:util';
import {
  packView,
  spectatorPath,
  VIEW_VERSION,
  viewPath,
  type SpectatorDoc,
  type ViewDoc,
} from '@food-chain/rules-engine/documents';
import {
  isDecided,
  phaseId,
  spectatorView,
  view,
  type PublicView,
} from '@food-chain/rules-engine/food-chain';
import type { Firestore, Timestamp, WriteBatch } from 'firebase-admin/firestore';
import { seatHolders, type StoredGame } from './stored-game.ts';

type Shown = StoredGame & { readonly id: string; readonly expireAt: Timestamp };

/** Writes only the views that differ from `before`: a write that changed nothing would itself be news. */
export function writeViews(db: Firestore, batch: WriteBatch, before: Shown | null, after: Shown): void {
  const earlier = before ? viewDocs(before) : new Map<string, SpectatorDoc | ViewDoc>();
  const current = viewDocs(after);
  for (const [path, doc] of current) {
    if (!isDeepStrictEqual(earlier.get(path), doc))
      batch.set(db.doc(path), 'me' in doc ? packView(doc) : doc);
  }
  for (const path of earlier.keys()) {
    if (!current.has(path)) batch.delete(db.doc(path));
  }
}

function viewDocs(shown: Shown): Map<string, SpectatorDoc | ViewDoc> {
  const { game } = shown.table;
  const names = namesShown(shown);
  const publicDoc = ({ rules, phase, players, botCount, events, results }: PublicView): SpectatorDoc => ({
    version: VIEW_VERSION,
    rulesetHash: shown.rulesetHash,
    origin: shown.origin,
    expireAt: shown.expireAt,
    ...{ names, rules, phase, players, botCount, events, results },
  });

  const docs = new Map<string, SpectatorDoc | ViewDoc>();
  for (const { uid, seat, answers } of seatHolders(shown)) {
    const seen = view(game, seat);
    const { me, company, chat, legal } = seen;
    const doc: ViewDoc = {
      ...publicDoc(seen),
      phaseId: phaseId(seen.phase),
      me,
      company,
      chat,
      legal,
      answers,
    };
    docs.set(viewPath(shown.id, uid), doc);
  }
  if (shown.origin.kind === 'room') {
    docs.set(spectatorPath(shown.origin.code, shown.id), publicDoc(spectatorView(game)));
  }
  return docs;
}

function namesShown({ origin, table, people }: StoredGame): SpectatorDoc['names'] {
  if (origin.kind !== 'room' || !(origin.showNames || isDecided(table.game.phase))) return null;
  return table.game.players.map(({ person }) => (person === null ? null : (people[person]?.name ?? null)));
}
