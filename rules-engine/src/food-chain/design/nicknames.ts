import { entriesOf, fail, looseKey, ok, textUpTo, type Bilingual, type Result } from '../../core/index.ts';
import { MIN_SEATS, type Role } from '../model/ruleset.ts';
import { problemAt, SETTINGS_DOCUMENT, type DesignProblem } from './problem.ts';

const MAX_NICKNAMES = 200;
const MAX_LENGTH = 12;

const FORM: Bilingual = {
  ko: `"콩 / Bean" 꼴. 각각 띄어쓰기 없이 ${MAX_LENGTH}자 이하이며 글자로 시작`,
  en: `the form "콩 / Bean": each up to ${MAX_LENGTH} characters, starting with a letter, with no space`,
};

/** Players type nicknames in commands, so none may read as a seat number, two words, an animal or each other. */
export function checkNicknames(typed: unknown, roles: readonly Role[]): Result<Bilingual[], DesignProblem[]> {
  const problems: DesignProblem[] = [];
  const report = (value: unknown, cause: Bilingual, allowed: Bilingual): void => {
    problems.push(problemAt(SETTINGS_DOCUMENT, 'nicknames', value, { cause, allowed }));
  };

  const entries = entriesOf(typed);
  const fewest = Math.max(roles.length, MIN_SEATS);
  if (entries.length < fewest || entries.length > MAX_NICKNAMES) {
    report(
      typed,
      { ko: `닉네임이 ${entries.length}개입니다.`, en: `The number of nicknames is ${entries.length}.` },
      {
        ko: `닉네임 ${fewest}~${MAX_NICKNAMES}개의 목록`,
        en: `a list of ${fewest} to ${MAX_NICKNAMES} nicknames`,
      },
    );
    return fail(problems);
  }

  const taken = new Set(roles.flatMap(({ id, name }) => [id, name.ko, name.en]).map(looseKey));
  const nicknames: Bilingual[] = [];
  for (const entry of entries) {
    const nickname = readNickname(entry);
    if (!nickname) {
      report(entry, { ko: '닉네임으로 쓸 수 없습니다.', en: 'This cannot be a nickname.' }, FORM);
      continue;
    }
    const keys = [nickname.ko, nickname.en].map(looseKey);
    if (keys.some((key) => taken.has(key))) {
      report(
        entry,
        { ko: '동물 이름이나 다른 닉네임과 겹칩니다.', en: 'An animal or another nickname has this name.' },
        { ko: '겹치지 않는 닉네임', en: 'a nickname that nothing else has' },
      );
    }
    for (const key of keys) taken.add(key);
    nicknames.push(nickname);
  }
  return problems.length > 0 ? fail(problems) : ok(nicknames);
}

export function writeNickname({ ko, en }: Bilingual): string {
  return ko === en ? ko : `${ko} / ${en}`;
}

function readNickname(entry: unknown): Bilingual | undefined {
  const words = wordsOf(entry).map((word) => textUpTo(MAX_LENGTH).read(word));
  const [ko, en = ko] = words;
  const isTypable = words.every((word) => word !== undefined && /^\p{L}[^\s/,;]*$/u.test(word));
  return isTypable && words.length <= 2 && ko && en ? { ko, en } : undefined;
}

function wordsOf(entry: unknown): unknown[] {
  if (typeof entry === 'string') return entry.split('/');
  return entry instanceof Object && 'ko' in entry && 'en' in entry ? [entry.ko, entry.en] : [];
}
