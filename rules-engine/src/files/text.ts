import { chardet } from 'jschardet';
import { fail, ok, type Bilingual, type Result } from '../core/index.ts';

/** One byte past this is enough to refuse a file, however large it is. */
export const MAX_FILE_BYTES = 1_000_000;
export const TOO_LARGE: Bilingual = { ko: '파일이 1 MB를 넘습니다.', en: 'The file is over 1 MB.' };

/** The platform's decoder. It drops a byte order mark, and puts U+FFFD where a byte makes no sense. */
export type Decode = (bytes: Uint8Array, encoding: 'utf-8' | 'utf-16le' | 'utf-16be' | 'euc-kr') => string;

/** The detector's names, and the web's. CP949 is what Korean Excel saves as plain "CSV". */
const ENCODINGS = {
  'utf-8': 'utf-8',
  'utf-8-sig': 'utf-8',
  'utf-16': 'utf-16le',
  'utf-16-le': 'utf-16le',
  'utf-16-be': 'utf-16be',
  cp949: 'euc-kr',
} as const;

/** The text of a user's file of up to 1 MB. */
export function readTextBytes(bytes: Uint8Array, decode: Decode): Result<string, Bilingual> {
  if (bytes.length > MAX_FILE_BYTES) return fail(TOO_LARGE);
  const { encoding } = chardet.detect(bytes, {
    includeEncodings: Object.keys(ENCODINGS),
    noMatchEncoding: 'cp949',
    maxBytes: MAX_FILE_BYTES,
    compatNames: false,
  });
  // The detector calls both byte orders "utf-16" when there is a mark.
  const name = encoding === 'utf-16' && bytes[0] === 0xfe ? 'utf-16-be' : encoding;
  const found = Object.entries(ENCODINGS).find(([known]) => known === name);
  const text = found && decode(bytes, found[1]);
  if (text !== undefined && !/[\0\ufffd]/.test(text)) return ok(text);
  return fail({
    ko: 'UTF-8, UTF-16, CP949 텍스트가 아니거나 깨진 글자가 있습니다. UTF-8로 저장하세요.',
    en: 'This is not UTF-8, UTF-16 or CP949 text, or it has broken characters. Save it as UTF-8.',
  });
}
