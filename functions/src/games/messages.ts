import { messagesPath, type MessageDoc } from '@food-chain/rules-engine/documents';
import type { Statement } from '@food-chain/rules-engine/food-chain';
import { Timestamp, type Firestore, type WriteBatch } from 'firebase-admin/firestore';
import type { LoadedGame } from './stored-game.ts';

/** Posts the signals and whispers made since `before`. Their ids are random, so they count nothing. */
export function writeMessages(
  db: Firestore,
  batch: WriteBatch,
  before: LoadedGame,
  after: LoadedGame,
  texts: ReadonlyMap<Statement, string>,
): void {
  const { statements, players } = after.table.game;
  const post = (message: MessageDoc): unknown =>
    batch.create(db.collection(messagesPath(after.id)).doc(), message);

  for (const statement of statements.slice(before.table.game.statements.length)) {
    const {
      seat,
      channel,
      to,
      signals: [signal],
      whisperedTo,
    } = statement;
    const text = texts.get(statement);
    const envelope = {
      seat,
      channel,
      at: Timestamp.fromMillis(statement.at),
      expireAt: after.expireAt,
      ...(whisperedTo !== null && { target: whisperedTo }),
    };
    post({ ...envelope, to, ...(signal && { signal }), ...(text && { text }) });
    if (whisperedTo !== null) post({ ...envelope, to: players.map((player) => player.seat) });
  }
}
