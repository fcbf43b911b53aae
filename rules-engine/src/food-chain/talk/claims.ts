import { looseKey } from '../../core/index.ts';
import { seatNamed, type Cast } from './names.ts';
import { AREAS, type Area } from '../model/ruleset.ts';
import type { Signal } from '../model/signal.ts';

// The patterns match loose keys, which have no spaces. Each must match a whole clause, so that a denial
// ("나 사슴 아님", "I'm not the deer") is never taken for a claim.
const MYSELF = /^(사실)?(나|난|나는|내가|저|전|저는|제가|본인|im|iam)(진짜|사실|really)?(the|an?)?$/;
const IS = /(은|는|이|가|is(the|an?)?)$/;
const ENDING = /^(이?(야|다|요|에요|예요|고|라고|거든요?|지롱?|네|래)?|임|입니다|맞아요?|맞음|인데.*)$/;
const PLACES: Record<Area, string> = {
  river: '강|river',
  sky: '하늘|sky',
  field: '들판?|field',
  forest: '숲|forest',
};
const COME = /^(에서?|으?로)?(만나자?|만나요|만납시다|모여|모여요|모이자|모이세요|가자|갑시다|와|오세요)$/;
const LETS_MEET = /^(lets)?(meet|gather|go|come)(me)?(in|at|to|by)(the)?$/;
const SPARE_ME =
  /^((나|날|저|절|나를|저를)?(공격하지|먹지)(마|마요|마세요|말아줘)|살려(줘|줘요|주세요)|(please)?(dont|donot)(attack|eat)me)$/;

/** The signal that typed words amount to, if any: "나 사슴", "Bean is the lion", "숲에서 만나". */
export function readClaim(text: string, cast: Cast): Signal | null {
  const clauses = text.match(/[^,.!~?？]+[?？]*/g) ?? [];
  const statements = clauses.filter((clause) => !/[?？]$/.test(clause));
  return statements.map((clause) => readClause(clause, cast)).find((signal) => signal !== null) ?? null;
}

function readClause(clause: string, cast: Cast): Signal | null {
  // Without their space, two seats would read as a third.
  if (/\d[\s-]+\d/.test(clause)) return null;
  const key = looseKey(clause.replace(/['’]|[ㅋㅎㅠㅜ^;]|\p{Extended_Pictographic}|\ufe0f/gu, ''));
  return SPARE_ME.test(key) ? { kind: 'spare-me' } : (readAnimal(key, cast) ?? readMeeting(key));
}

function readAnimal(key: string, { roles, players }: Cast): Signal | null {
  const names = roles.flatMap(({ id, name }) =>
    Object.values(name).map((word) => ({ id, word: looseKey(word) })),
  );
  for (const { id: role, word } of names.sort((a, b) => b.word.length - a.word.length)) {
    const start = key.lastIndexOf(word);
    if (start < 1 || !ENDING.test(key.slice(start + word.length))) continue;
    const subject = key.slice(0, start);
    if (MYSELF.test(subject)) return { kind: 'i-am', role };
    const seat = seatNamed(subject, players) ?? seatNamed(subject.replace(IS, ''), players);
    if (seat !== null) return { kind: 'they-are', seat, role };
  }
  return null;
}

function readMeeting(key: string): Signal | null {
  const area = AREAS.find((candidate) => {
    const [before = '', after] = key.split(new RegExp(PLACES[candidate]));
    return before === '' ? COME.test(after ?? '') : after === '' && LETS_MEET.test(before);
  });
  return area ? { kind: 'meet', area } : null;
}
