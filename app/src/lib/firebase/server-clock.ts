import { daysAfter, type Stamp } from '@food-chain/rules-engine/documents';
import type { Moment, Phase } from '@food-chain/rules-engine/food-chain';
import { doc, getDocFromServer, serverTimestamp, setDoc, Timestamp } from 'firebase/firestore';
import { connect } from './connection.ts';

/** A reading is off by at most half its round trip. */
const GOOD_ROUND_TRIP_MS = 400;
const MOST_READINGS = 6;
/** The rules allow one reading a second. */
const PAUSE_MS = 1200;

/**
 * The server's time, for display only. It starts as a guess from the phase that the server has just sent, and
 * soon rests on a timestamp's round trip, so that a device whose clock is wrong counts down like the others.
 */
export function serverClock({ openedAt, deadline }: Phase): () => Moment {
  const isPlausible = Date.now() >= openedAt && Date.now() <= deadline;
  let offset = isPlausible ? 0 : openedAt - Date.now();

  async function measure(): Promise<void> {
    let best = Infinity;
    for (let count = 0; count < MOST_READINGS && best > GOOD_ROUND_TRIP_MS; count++) {
      // Another tab may have taken this second's reading.
      const reading = await read(daysAfter(openedAt, 1)).catch(() => null);
      if (reading && reading.roundTrip < best) ({ offset, roundTrip: best } = reading);
      await new Promise((resolve) => setTimeout(resolve, PAUSE_MS * (1 + count * Math.random())));
    }
  }

  void measure();
  return () => Date.now() + offset;
}

async function read(expireAt: Moment): Promise<{ offset: number; roundTrip: number }> {
  const { db, uid } = await connect();
  const clock = doc(db, 'clocks', uid);
  const sentAt = Date.now();
  await setDoc(clock, { at: serverTimestamp(), expireAt: Timestamp.fromMillis(expireAt) });
  const roundTrip = Date.now() - sentAt;
  const at: Stamp = (await getDocFromServer(clock)).get('at');
  return { offset: at.toMillis() - sentAt - roundTrip / 2, roundTrip };
}
