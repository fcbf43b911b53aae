// Gets a test's clients to a table by the requests that the app sends.
import { randomUUID } from 'node:crypto';
import { required } from '@food-chain/rules-engine/core';
import {
  openOrNull,
  PLAYER,
  playerPath,
  requestPath,
  type PlayerDoc,
} from '@food-chain/rules-engine/documents';
import type { LobbyRefusal, LobbyRequest } from '@food-chain/rules-engine/lobby';
import { doc, setDoc } from 'firebase/firestore';
import { setTimeout as sleep } from 'node:timers/promises';
import { signedInClient, type Client } from './client.ts';

const PATIENCE_MS = 120_000;

/** Resolves to the client's own record once it passes `check`. */
export async function untilRecord(client: Client, check: (record: PlayerDoc) => unknown): Promise<PlayerDoc> {
  // The emulator can withhold a write that lands while a listener attaches, and the full SDK's get is a listener too.
  for (let waited = 0, pause = 25; waited < PATIENCE_MS; waited += pause, pause = Math.min(pause * 2, 500)) {
    const record = openOrNull(PLAYER, await client.read(playerPath(client.uid)));
    if (record && check(record)) return record;
    await sleep(pause);
  }
  throw new Error(`The record never passed ${check}`);
}

/** Sends a request, and resolves to its refusal, or to null if it was carried out. */
export async function ask(client: Client, request: LobbyRequest): Promise<LobbyRefusal | null> {
  const id = randomUUID();
  await setDoc(doc(client.db, requestPath(client.uid)), {
    id,
    body: JSON.stringify(request),
    sendBy: Date.now() + 50_000,
  });
  const answerIn = (record: PlayerDoc): PlayerDoc['answers'][number] | undefined =>
    record.answers.find((answer) => answer.id === id);
  return answerIn(await untilRecord(client, answerIn))?.refusal ?? null;
}

/**
 * The emulator delivers triggers one at a time, and resetting the data leaves dozens in line. On a busy machine
 * a page's first request would wait behind them for longer than the page does.
 */
export async function untilTriggersCatchUp(): Promise<void> {
  const client = await signedInClient();
  await ask(client, { type: 'leave-queue' });
  await client.close();
}

async function insist(client: Client, request: LobbyRequest): Promise<void> {
  const refusal = await ask(client, request);
  if (refusal) throw new Error(`${request.type} was refused: ${refusal}`);
}

/** Resolves to the id of the game in which the client has a seat. */
async function untilSeated(client: Client): Promise<string> {
  return required((await untilRecord(client, (record) => record.currentGame)).currentGame, 'game');
}

/** Resolves to the id of the new game. */
export async function startPractice(client: Client, role: string | null = null): Promise<string> {
  await insist(client, { type: 'practice', role });
  return untilSeated(client);
}

/** Queues a table's worth of clients, and resolves to the id of their game. */
export async function queueTogether(clients: readonly Client[]): Promise<string> {
  await Promise.all(clients.map((client) => insist(client, { type: 'join-queue', bots: false })));
  return untilSeated(required(clients[0], 'client'));
}

/** Resolves to the code of a room that the first client hosts. The members are named P1, P2 and so on. */
export async function gatherInRoom([first, ...guests]: readonly Client[]): Promise<string> {
  const host = required(first, 'host');
  await insist(host, { type: 'create-room', name: 'P1' });
  const { code } = required((await untilRecord(host, (record) => record.room)).room, 'room');
  for (const [index, guest] of guests.entries())
    await insist(guest, { type: 'enter-room', code, name: `P${index + 2}` });
  return code;
}
