import { dateOfDay, dayOf } from '@food-chain/rules-engine/core';

/** No 0, 1, I or O, which people misread. */
const ALPHABET = '23456789ABCDEFGHJKLMNPQRSTUVWXYZ';
/** The server's seed for a ranked run has a random tail. */
const DAILY = /^DAILY-(\d{4}-\d\d-\d\d)(-[0-9A-F]{12})?$/;
const RANKED = 'RANKED-';

const LONGEST_SEED = 40;

export function newSeed(): string {
  const bytes = crypto.getRandomValues(new Uint8Array(8));
  return Array.from(bytes, (byte) => ALPHABET[byte % ALPHABET.length]).join('');
}

/** For the unranked daily run. It is the same for everyone in the world. It changes at midnight in Korea. */
export function dailySeed(now: number = Date.now()): string {
  return `DAILY-${dateOfDay(dayOf(now))}`;
}

export function isDailySeed(seed: string): boolean {
  return DAILY.test(seed);
}

export function dayOfSeed(seed: string): string {
  return DAILY.exec(seed)?.[1] ?? '';
}

/** Whoever is given this seed could rehearse today's ranked run. */
export function isSecretSeed(seed: string): boolean {
  return seed.startsWith(`${dailySeed()}-`) && isDailySeed(seed);
}

/** The id tells a ranked run apart on whichever device it ends. */
export function newRankedRunId(): string {
  return RANKED + newSeed();
}

export function isRanked({ runId }: { readonly runId: string }): boolean {
  return runId.startsWith(RANKED);
}

export function isRankedToday(run: { readonly runId: string; readonly seed: string }): boolean {
  return isRanked(run) && isSecretSeed(run.seed);
}

/** Reads a typed seed, so that case, width and stray spaces never change the run. */
export function readSeed(typed: string): string | null {
  const seed = typed
    .normalize('NFKC')
    .replace(/\p{Cf}/gu, '')
    .replace(/\s+/g, ' ')
    .trim()
    .toUpperCase();
  return [...seed].slice(0, LONGEST_SEED).join('').trim() || null;
}
