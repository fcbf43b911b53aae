import {
  packView,
  SPECTATOR,
  spectatorPath,
  VIEW,
  viewPath,
  type PackedView,
  type SpectatorDoc,
} from '@food-chain/rules-engine/documents';
import {
  isDecided,
  phaseId,
  spectatorView,
  view,
  type PublicView,
} from '@food-chain/rules-engine/food-chain';
import type { Firestore, WriteBatch } from 'firebase-admin/firestore';
import { readerOf, seatHolders, type LoadedGame, type StoredGame } from './stored-game.ts';

type Shown = StoredGame & Pick<LoadedGame, 'id' | 'expireAt'>;
type ViewFields = SpectatorDoc | PackedView;

/** A timer's next pass starts from the game that its last one saved, so it need not build those views again. */
const written = new WeakMap<
  Shown['table'],
  { readonly from: Shown; readonly docs: Map<string, ViewFields> }
>();

/** Writes only the views that differ from `before`: a write that changed nothing would itself be news. */
export function writeViews(db: Firestore, batch: WriteBatch, before: LoadedGame | null, after: Shown): void {
  const earlier = before ? (writtenFor(before) ?? viewDocs(before)) : new Map<string, ViewFields>();
  const current = viewDocs(after);
  written.set(after.table, { from: after, docs: current });
  for (const [path, doc] of current) {
    if (before?.isOutdated || contentOf(earlier.get(path)) !== contentOf(doc)) batch.set(db.doc(path), doc);
  }
  for (const path of earlier.keys()) {
    if (!current.has(path)) batch.delete(db.doc(path));
  }
}

function writtenFor(game: Shown): Map<string, ViewFields> | null {
  const { from, docs = null } = written.get(game.table) ?? {};
  const beside = ['people', 'readers', 'origin', 'expireAt'] as const;
  return beside.every((field) => from?.[field] === game[field]) ? docs : null;
}

/** All that can change in a packed view follows from its JSON, but for a ban or a silence. */
function contentOf(doc: ViewFields | undefined): string | undefined {
  return doc && ('json' in doc ? `${doc.silencedUntil} ${doc.bannedUntil} ${doc.json}` : JSON.stringify(doc));
}

function viewDocs(shown: Shown): Map<string, ViewFields> {
  const { id, table, rulesetHash, origin, expireAt } = shown;
  const names = namesShown(shown);
  const publicDoc = ({
    rules,
    house,
    phase,
    players,
    botCount,
    events,
    results,
    payouts,
  }: PublicView): SpectatorDoc => ({
    version: SPECTATOR.version,
    ...{
      rulesetHash,
      origin,
      expireAt,
      names,
      rules,
      house,
      phase,
      players,
      botCount,
      events,
      results,
      payouts,
    },
  });

  const docs = new Map<string, ViewFields>();
  for (const { uid, seat, answers, restraint } of seatHolders(shown)) {
    const seen = view(table.game, seat);
    const { me, company, chat, legal, graveyard } = seen;
    const packed = packView({
      ...publicDoc(seen),
      ...{ me, company, chat, legal, graveyard },
      version: VIEW.version,
      phaseId: phaseId(seen.phase),
      reader: readerOf(shown, seat),
      audience: chat?.to.map((listener) => readerOf(shown, listener)) ?? null,
      answers,
    });
    docs.set(viewPath(id, uid), restraint.silencedUntil > 0 ? { ...packed, ...restraint } : packed);
  }
  if (origin.kind === 'room') docs.set(spectatorPath(origin.code, id), publicDoc(spectatorView(table.game)));
  return docs;
}

function namesShown({ origin, table, people }: StoredGame): SpectatorDoc['names'] {
  if (origin.kind !== 'room' || !(origin.showNames || isDecided(table.game.phase))) return null;
  return table.game.players.map(({ person }) => (person === null ? null : (people[person]?.name ?? null)));
}
