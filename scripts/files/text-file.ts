import { createReadStream } from 'node:fs';
import { writeFile } from 'node:fs/promises';
import { buffer } from 'node:stream/consumers';
import { getSystemErrorMessage } from 'node:util';
import type { Bilingual } from '@food-chain/rules-engine/core';
// By its path, because Vite runs this file to inline the default sheets, and would look for a built engine.
import { MAX_FILE_BYTES, readTextBytes, type Decode } from '../../rules-engine/src/files/index.ts';
import iconv from 'iconv-lite';
import { UserError } from '../setup/user-error.js';
import { inUsersLanguage } from '../terminal/language.ts';

/** Node's own decoder lacks the syllables that CP949 adds to EUC-KR. */
export const decode: Decode = (bytes, encoding) => iconv.decode(bytes, encoding);

/** The text of a user's file of up to 1 MB. Anything else is a `UserError` that names the file. */
export async function readTextFile(file: string): Promise<string> {
  const text = readTextBytes(await readBytes(file), decode);
  if (text.ok) return text.value;
  throw refusal(file, text.error);
}

export async function writeTextFile(file: string, text: string): Promise<void> {
  await writeFile(file, text).catch(explain('write', file));
}

export function readBytes(file: string): Promise<Buffer> {
  return buffer(createReadStream(file, { end: MAX_FILE_BYTES })).catch(explain('read', file));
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
