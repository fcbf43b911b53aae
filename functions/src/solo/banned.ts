import type { Guard } from '../calls/handler.ts';
import { sanctionsOf } from '../moderation/sanctions-of.ts';

export const notBanned: Guard = async ({ db, uid, now }) =>
  (await sanctionsOf(db, uid, now)).some(({ kind }) => kind === 'ban') ? 'banned' : null;
