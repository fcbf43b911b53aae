import { createReadStream } from 'node:fs';
import { writeFile } from 'node:fs/promises';
import { buffer } from 'node:stream/consumers';
import { getSystemErrorMessage } from 'node:util';
import type { Bilingual } from '@food-chain/rules-engine/core';
import iconv from 'iconv-lite';
import { chardet } from 'jschardet';
import { UserError } from '../setup/user-error.js';
import { inUsersLanguage } from '../terminal/language.ts';

const MAX_FILE_BYTES = 1_000_000;
/** CP949 is what Korean Excel saves as plain "CSV". */
const ENCODINGS = ['utf-8', 'utf-8-sig', 'utf-16', 'utf-16-le', 'utf-16-be', 'cp949'];

/** The text of a user's file of up to 1 MB. Anything else is a `UserError` that names the file. */
export async function readTextFile(file: string): Promise<string> {
  return decode(file, await readBytes(file));
}

export async function writeTextFile(file: string, text: string): Promise<void> {
  await writeFile(file, text).catch(explain('write', file));
}

export async function readBytes(file: string): Promise<Buffer> {
  // One byte past the limit is enough to refuse a file, however large it is.
  const bytes = await buffer(createReadStream(file, { end: MAX_FILE_BYTES })).catch(explain('read', file));
  if (bytes.length <= MAX_FILE_BYTES) return bytes;
  throw refusal(file, { ko: '파일이 1 MB를 넘습니다.', en: 'The file is over 1 MB.' });
}

export function decode(file: string, bytes: Buffer): string {
  const { encoding } = chardet.detect(bytes, {
    includeEncodings: ENCODINGS,
    noMatchEncoding: 'cp949',
    maxBytes: MAX_FILE_BYTES,
  });
  const text = encoding && iconv.decode(bytes, encoding === 'UTF-8-SIG' ? 'utf-8' : encoding);
  // The decoder puts U+FFFD where a byte makes no sense.
  if (text !== null && !/[\0\ufffd]/.test(text)) return text;
  throw refusal(file, {
    ko: 'UTF-8, UTF-16, CP949 텍스트가 아니거나 깨진 글자가 있습니다. UTF-8로 저장하세요.',
    en: 'This is not UTF-8, UTF-16 or CP949 text, or it has broken characters. Save it as UTF-8.',
  });
}

export function refusal(file: string, cause: Bilingual): UserError {
  return new UserError(`${file}: ${inUsersLanguage(cause)}`);
}

function explain(action: string, file: string): (error: NodeJS.ErrnoException) => never {
  return (error) => {
    const hint = error.code === 'EBUSY' ? ' Close it in the spreadsheet program first.' : '';
    throw new UserError(
      `Cannot ${action} ${file}: ${error.errno ? getSystemErrorMessage(error.errno) : error.message}.${hint}`,
    );
  };
}
