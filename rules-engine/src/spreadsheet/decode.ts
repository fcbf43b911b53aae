import { fail, ok, type Bilingual, type Result } from '../core/index.ts';

// Browsers and Node both have it, but the engine is compiled without the types of either.
declare const TextDecoder: new (
  encoding: string,
  options: { fatal: boolean },
) => { decode(bytes: Uint8Array): string };

const ZIP = [0x50, 0x4b, 0x03, 0x04];
const OLD_EXCEL = [0xd0, 0xcf, 0x11, 0xe0];
const UTF8_BOM = [0xef, 0xbb, 0xbf];

/** The text of a file in UTF-8, UTF-16 or CP949, which is what Korean Excel saves as plain "CSV". */
export function decodeText(bytes: Uint8Array): Result<string, Bilingual> {
  if (startsWith(bytes, ZIP) || startsWith(bytes, OLD_EXCEL)) {
    return fail({
      ko: 'CSV가 아니라 통합 문서입니다. "CSV UTF-8" 형식으로 저장하세요.',
      en: 'This is a workbook, not CSV. Save it as "CSV UTF-8".',
    });
  }
  const declared = startsWith(bytes, UTF8_BOM) ? 'utf-8' : utf16Order(bytes);
  const text = declared ? decode(declared, bytes) : (decode('utf-8', bytes) ?? decodeCp949(bytes));
  if (text !== undefined && !text.includes('\0')) return ok(text);
  return fail({
    ko: 'UTF-8, UTF-16, CP949 텍스트가 아닙니다. "CSV UTF-8" 형식으로 저장하세요.',
    en: 'This is not UTF-8, UTF-16 or CP949 text. Save it as "CSV UTF-8".',
  });
}

function startsWith(bytes: Uint8Array, signature: readonly number[]): boolean {
  return signature.every((byte, index) => bytes[index] === byte);
}

function utf16Order(bytes: Uint8Array): string | undefined {
  if (startsWith(bytes, [0xff, 0xfe])) return 'utf-16le';
  if (startsWith(bytes, [0xfe, 0xff])) return 'utf-16be';
  // With no byte order mark, the zero half of each ASCII character gives the order away.
  const zerosAt = (parity: number): number =>
    bytes.reduce((count, byte, index) => count + Number(byte === 0 && index % 2 === parity), 0);
  const [even, odd] = [zerosAt(0), zerosAt(1)];
  if (Math.max(even, odd) <= bytes.length / 10) return undefined;
  const order = odd > even ? 'utf-16le' : 'utf-16be';
  // Binary files have zeros too, but do not begin like text.
  return /^[\s -~가-힣]/.test(decode(order, bytes) ?? '') ? order : undefined;
}

function decode(encoding: string, bytes: Uint8Array): string | undefined {
  try {
    return new TextDecoder(encoding, { fatal: true }).decode(bytes);
  } catch {
    return undefined;
  }
}

function decodeCp949(bytes: Uint8Array): string | undefined {
  const addedSyllables = syllablesAddedByCp949();
  let text = '';
  for (let index = 0; index < bytes.length; index += 1) {
    const lead = bytes[index] ?? 0;
    if (lead < 0x80) {
      text += String.fromCharCode(lead);
      continue;
    }
    const trail = bytes[(index += 1)] ?? 0;
    const isEucKr = lead >= 0xa1 && trail >= 0xa1;
    const character = isEucKr
      ? decode('euc-kr', Uint8Array.of(lead, trail))
      : addedSyllables.get(lead * 256 + trail);
    if (character === undefined) return undefined;
    text += character;
  }
  return text;
}

/**
 * Node's decoder knows only EUC-KR's 2,350 syllables, and garbles the likes of 똠 without complaint.
 * CP949 lays the other 8,822 out in Unicode order, over the byte pairs that EUC-KR leaves free.
 */
function syllablesAddedByCp949(): Map<number, string | undefined> {
  const eucKrPairs = range(0xb0, 0xc8).flatMap((lead) => range(0xa1, 0xfe).flatMap((trail) => [lead, trail]));
  const inEucKr = new Set(decode('euc-kr', Uint8Array.from(eucKrPairs)));
  const added = range(0xac00, 0xd7a3)
    .map((code) => String.fromCharCode(code))
    .filter((syllable) => !inEucKr.has(syllable));
  const freePairs = range(0x81, 0xc6).flatMap((lead) =>
    [...range(0x41, 0x5a), ...range(0x61, 0x7a), ...range(0x81, lead < 0xa1 ? 0xfe : 0xa0)].map(
      (trail) => lead * 256 + trail,
    ),
  );
  return new Map(freePairs.map((pair, index) => [pair, added[index]]));
}

function range(first: number, last: number): number[] {
  return Array.from({ length: last - first + 1 }, (_, index) => first + index);
}
