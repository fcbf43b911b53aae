import type { Seat } from '../food-chain/index.ts';
import type { ViewDoc } from './games.ts';

/**
 * A view as Firestore holds it. Beside `json` is only what the security rules and expiry read: Firestore's work
 * grows with the number of values, and one death rewrites every view.
 */
export interface PackedView extends Pick<ViewDoc, 'version' | 'expireAt' | 'phaseId' | 'chat'> {
  readonly seat: Seat;
  readonly left: boolean;
  readonly json: string;
}

export function packView({ version, expireAt, phaseId, chat, ...rest }: ViewDoc): PackedView {
  const { seat, left } = rest.me;
  return { version, expireAt, phaseId, chat, seat, left, json: JSON.stringify(rest) };
}

export function unpackView({ version, expireAt, phaseId, chat, json }: PackedView): ViewDoc {
  return { version, expireAt, phaseId, chat, ...JSON.parse(json) };
}
