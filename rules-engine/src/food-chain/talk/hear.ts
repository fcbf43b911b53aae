import type { Cues } from '../model/cues.ts';
import type { Signal } from '../model/signal.ts';
import { readClaim } from './claims.ts';
import type { Cast } from './names.ts';

/** What a typed line means, in the order said. */
export function hear(text: string, table: Cast): Signal[] {
  const claim = readClaim(text, table);
  return claim ? [claim] : [];
}

/** How a typed line was put. */
export function cuesOf(text: string, _table: Cast): Cues {
  return {
    language: /\p{Script=Hangul}/u.test(text) ? 'ko' : 'en',
    ...(text.includes('?') && { asks: true }),
  };
}
