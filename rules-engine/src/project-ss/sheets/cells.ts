import { isNone, oneOf, tidyText, type ValueReader } from '../../core/index.ts';
import type { Condition, Effects } from '../vocabulary.ts';

const KOREAN_NAMES: Readonly<Record<string, readonly string[]>> = {
  entropy: ['엔트로피'],
  panic: ['대중 공황', '공황'],
  resistance: ['내부 저항', '저항'],
  risk: ['위험 수용 계수', '위험'],
  budget: ['예산'],
  personnel: ['인력'],
  intel: ['정보'],
  wealth: ['재력'],
  force: ['무력'],
  surveillance: ['감시'],
  trust: ['신임도'],
  data: ['변칙 데이터', '데이터'],
  clout: ['정치 자본'],
  military: ['군사'],
  science: ['과학'],
  intelligence: ['정보'],
  occult: ['오컬트'],
  capital: ['자본'],
  domination: ['지배'],
  compliance: ['순응'],
  concealment: ['은폐'],
  chaos: ['혼돈'],
  myth: ['신화'],
  dissent: ['조직 저항'],
  unrest: ['사회 공황'],
  pressure: ['이사회 압박'],
  daily: ['일상'],
  crisis: ['위기'],
  operation: ['작전'],
  project: ['극비'],
  pollution: ['오염'],
  news: ['뉴스'],
};

/** One of the game's words, in English or Korean. */
export function word<const Name extends string>(names: readonly Name[]): ValueReader<Name> {
  return oneOf<string>(names, KOREAN_NAMES) as ValueReader<Name>;
}

function plain(typed: unknown): string {
  return tidyText(String(typed)).normalize('NFKC').replace(/[−–]/g, '-');
}

export const identifier: ValueReader<string> = {
  allowed: {
    ko: '글자로 시작하는 글자, 숫자, 붙임표(-)',
    en: 'letters, digits and hyphens, starting with a letter',
  },
  read: (typed) => /^\p{L}[\p{L}\d-]{0,39}$/u.exec(plain(typed).toLowerCase())?.[0],
};

function all<Value>(values: readonly (Value | undefined)[]): Value[] | undefined {
  return values.includes(undefined) ? undefined : (values as Value[]);
}

function parts(typed: unknown, separator = /[,;\n]/): string[] {
  if (isNone(typed)) return [];
  return plain(typed)
    .split(separator)
    .map((part) => part.trim())
    .filter(Boolean);
}

export function listOf<Value>(reader: ValueReader<Value>): ValueReader<Value[]> {
  return {
    allowed: {
      ko: `쉼표로 나눈 목록. 항목마다 ${reader.allowed.ko}`,
      en: `a list with commas between, each ${reader.allowed.en}`,
    },
    read: (typed) =>
      all(parts(typed).map((part) => reader.read(part))) ??
      all(parts(typed, /[,;\s]/).map((part) => reader.read(part))),
  };
}

/** "budget +2, entropy -5, chaos". A name alone adds 1. */
export function effectsOf<const Name extends string>(names: readonly Name[]): ValueReader<Effects<Name>> {
  const name = word(names);
  return {
    allowed: {
      ko: `"${names[0]} +2, ${names[1]} -1"처럼 이름과 수. 이름은 한 번씩만 쓰며 ${name.allowed.ko}`,
      en: `names and amounts such as "${names[0]} +2, ${names[1]} -1", each name used once and ${name.allowed.en}`,
    },
    read(typed) {
      const effects: Effects<Name> = {};
      for (const part of parts(typed)) {
        const [, typedName, amount = '1'] = /^([^\d+-]+?)\s*([+-]?\s*\d{1,3})?$/.exec(part) ?? [];
        const stat = name.read(typedName);
        if (stat === undefined || stat in effects) return undefined;
        effects[stat] = Number(amount.replace(/\s/g, '')) + 0;
      }
      return effects;
    },
  };
}

/** "ward, risk >= 50". A name alone means at least 1, which is how a keyword is asked for. */
export function conditionOn(facts: readonly string[]): ValueReader<Condition> {
  const name = word(facts);
  return {
    allowed: {
      ko: `"${facts[0]} >= 50"처럼 >= 나 <= 로 쓴 조건이나 키워드를 쉼표로 나눈 것. 이름은 ${name.allowed.ko}`,
      en: `keywords, or tests with >= or <= such as "${facts[0]} >= 50", with commas between; a name is ${name.allowed.en}`,
    },
    read: (typed) =>
      all(
        parts(typed).map((part) => {
          const clause = part.replace('≥', '>=').replace('≤', '<=');
          const [, typedName, test, value = '1'] =
            /^([^<>=]+?)(?:\s*([<>]=)\s*(-?\d{1,3}))?$/.exec(clause) ?? [];
          const fact = name.read(typedName);
          return fact ? { fact, test: test === '<=' ? test : '>=', value: Number(value) + 0 } : undefined;
        }),
      ),
  };
}
