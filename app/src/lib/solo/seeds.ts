/** No 0, 1, I or O, which people misread. */
const ALPHABET = '23456789ABCDEFGHJKLMNPQRSTUVWXYZ';
const DAILY = /^DAILY-(\d{4}-\d\d-\d\d)$/;
const KOREA_OFFSET_MS = 9 * 60 * 60 * 1000;

export const LONGEST_SEED = 40;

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

/** Reads a typed seed or a pasted link, so that case, width and stray spaces never change the run. */
export function readSeed(typed: string): string | null {
  const query = /^\s*https?:\/\/[^?]*\?([^#]*)/i.exec(typed)?.[1];
  const text = new URLSearchParams(query).get('seed') ?? typed;
  const seed = text
    .normalize('NFKC')
    .replace(/\p{Cf}/gu, '')
    .replace(/\s+/g, ' ')
    .trim()
    .toUpperCase();
  return [...seed].slice(0, LONGEST_SEED).join('').trim() || null;
}

/** The seed that this page was opened with, if it came from a shared link. */
export function linkedSeed(): string | null {
  return readSeed(new URLSearchParams(location.search).get('seed') ?? '');
}

/** `choices` are whatever else the run depends on, such as its character or ruleset. */
export function seedLink(seed: string, choices: Record<string, string> = {}): string {
  return `${location.origin}${location.pathname}?${new URLSearchParams({ seed, ...choices })}`;
}
