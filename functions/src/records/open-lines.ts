import { adminQuery, QUERIES } from '@food-chain/rules-engine/documents';
import { roundsOfPlaces, type OpenLine } from '@food-chain/rules-engine/food-chain';
import type { Firestore } from 'firebase-admin/firestore';
import { linesIn } from '../games/chat-lines.ts';
import type { LoadedGame } from '../games/stored-game.ts';

const MOST_LINES = 1000;

/** A game takes in chat only for its bots. For a table of people, its claims and promises are read here, once. */
export async function unheardLines(db: Firestore, { id, table }: LoadedGame): Promise<OpenLine[]> {
  if (table.game.players.some(({ person }) => person === null)) return [];
  return linesIn(await adminQuery(db, QUERIES.linesForReplay(id)).limit(MOST_LINES).get()).map((line) => {
    const rounds = roundsOfPlaces(line.text, line.signals);
    return rounds ? { ...line, cues: { rounds } } : line;
  });
}
