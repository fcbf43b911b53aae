import { cleanText } from '@food-chain/rules-engine/food-chain';
import { readTextFile } from './text-file.ts';

/** Each line of a file, as the chat box would clean it. */
export async function readLines(file: string): Promise<string[]> {
  const lines = (await readTextFile(file)).split(/\r\n|[\r\n]/);
  if (lines.at(-1) === '') lines.pop();
  return lines.map(cleanText);
}
