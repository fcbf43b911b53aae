/** No 0, 1, I or O, which people misread. */
const ALPHABET = '23456789ABCDEFGHJKLMNPQRSTUVWXYZ';
const DAILY = /^DAILY-(\d{4}-\d\d-\d\d)$/;
const KOREA_OFFSET_MS = 9 * 60 * 60 * 1000;

const LONGEST_SEED = 40;

export function newSeed(): string {
  const bytes = crypto.getRandomValues(new Uint8Array(8));
  return Array.from(bytes, (byte) => ALPHABET[byte % ALPHABET.length]).join('');
}

/** The same for everyone in the world. It changes at midnight in Korea. */
export function dailySeed(now: number = Date.now()): string {
  return `DAILY-${new Date(now + KOREA_OFFSET_MS).toISOString().slice(0, 10)}`;
}

export function isDailySeed(seed: string): boolean {
  return DAILY.test(seed);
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
