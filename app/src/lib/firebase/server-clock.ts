import { daysAfter, type Stamp } from '@food-chain/rules-engine/documents';
import type { Moment, Phase } from '@food-chain/rules-engine/food-chain';
import { doc, getDocFromServer, serverTimestamp, setDoc, Timestamp } from 'firebase/firestore';
import { connect } from './connection.ts';

const GOOD_SPAN_MS = 400;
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
    let [least, most] = [-Infinity, Infinity];
    for (let count = 0; count < MOST_READINGS && most - least > GOOD_SPAN_MS; count++) {
      if (count > 0)
        await new Promise((resolve) => setTimeout(resolve, PAUSE_MS * (1 + count * Math.random())));
      // Another tab may have taken this second's reading.
      const reading = await readOffset(daysAfter(openedAt, 1)).catch(() => null);
      if (!reading) continue;
      [least, most] = [Math.max(least, reading.least), Math.min(most, reading.most)];
      offset = (least + most) / 2;
    }
  }

  void measure();
  return () => Date.now() + offset;
}

/** The server stamped the write at some moment between its sending and its confirmation. */
async function readOffset(expireAt: Moment): Promise<{ least: number; most: number }> {
  const { db, uid } = await connect();
  const clock = doc(db, 'clocks', uid);
  const sentAt = Date.now();
  await setDoc(clock, { at: serverTimestamp(), expireAt: Timestamp.fromMillis(expireAt) });
  const confirmedAt = Date.now();
  const at: Stamp = (await getDocFromServer(clock)).get('at');
  return { least: at.toMillis() - confirmedAt, most: at.toMillis() - sentAt };
}
