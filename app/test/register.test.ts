import { globSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';

/** What a player or a story's character says, and slogans and titles, have voices of their own. */
const VOICED =
  /^(table_signal_|lobby_(invitation|pitch|project_ss_hint)|colosseum_(tagline|story|coach|rest_line|fallen|retired|legend)|record_feat_[a-z]+$|ss_(premise|phase_\d_story))/;
const CASUAL = /([어아해돼예에네래게여워려져줘봐라데든]요|[가-힣]죠)(?![가-힣])/;
const PLAIN = /[가-힣](?<![니마보])다([.!]|$)/;
const JARGON = /룰북|신호/;

const messages = globSync(join(import.meta.dirname, '../messages/*/ko.json'))
  .flatMap((file) => Object.entries(JSON.parse(readFileSync(file, 'utf8'))))
  .filter(([key]) => !VOICED.test(key))
  .map(([key, text]) => [key, String(text).replaceAll(/“.*?”/g, '')]);

test.each([
  ['has no 해요체 statement', CASUAL],
  ['has no plain-style statement', PLAIN],
  ['says 기본 and 빠른 채팅, not 룰북 and 신호', JARGON],
])('the Korean interface %s', (_, pattern) => {
  expect(messages.length).toBeGreaterThan(1000);
  expect(messages.filter(([, text]) => pattern.test(text))).toEqual([]);
});
