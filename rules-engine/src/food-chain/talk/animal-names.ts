import { getChoseong } from 'es-hangul';
import { distance } from 'fastest-levenshtein';
import type { RoleId } from '../model/ruleset.ts';

/** Other names that no rule could derive, by the name that they stand for. */
const OTHER_NAMES: Record<string, string> = {
  사자: '라이언, 라이온, 사쟈, 싸자, 사좌, 백수의 왕',
  악어: '크로커다일, 크록, 아거, 악오, 앜어',
  악어새: '악새, 아거새',
  독수리: '이글, 독술',
  하이에나: '하에나, 하이애나, 하엔',
  뱀: '배암, 독사, 스네이크, 벰, 비암, 뱜',
  쥐: '생쥐, 쥐돌이, 찍찍이, 마우스',
  까마귀: '까막, 까마기, 까악',
  청둥오리: '청오, 청동, 천둥오리',
  수달: '수달이, 해달',
  사슴: '꽃사슴, 사스미, 노루',
  토끼: '토깽이, 토깽, 토기, 토키, 톢이, 또끼, 래빗, 토꺵이',
  crocodile: 'gator, alligator, crock',
  plover: 'croc bird, crocodile bird, crocbird',
  mallard: 'duck, mallard duck, ducky',
  rabbit: 'bunny, bunnies, hare, bun',
  rat: 'mouse',
  crow: 'raven',
  snake: 'snek, serpent',
  chameleon: 'chammy, camo, lizard',
  hyena: 'yeen',
  lion: 'loin, lian, lio',
  거북이: '거북, 꼬부기',
  부엉이: '올빼미',
  대머리수리: '대머리, 대수리, 대머리독수리',
  너구리: '라쿤',
  turtle: 'tortoise',
  raccoon: 'racoon, trash panda',
};

/** What each animal is called, in both languages. A short form that two animals share means neither. */
export function animalNames(wholeNames: ReadonlyMap<string, RoleId>): Map<string, RoleId> {
  const whole = [...wholeNames];
  const short = whole.flatMap(([name, id]) => shortForms(name).map((form) => [form, id] as const));
  const unshared = short.filter(([form, id]) =>
    short.every(([other, owner]) => other !== form || owner === id),
  );
  const known = whole.flatMap(([name, id]) =>
    Object.hasOwn(OTHER_NAMES, name)
      ? (OTHER_NAMES[name] ?? '').split(', ').map((other) => [other, id] as const)
      : [],
  );
  return new Map([...unshared, ...known, ...whole]);
}

function shortForms(name: string): string[] {
  if (name.includes(' '))
    return [
      name.replaceAll(' ', ''),
      ...name
        .split(' ')
        .filter((word) => word.length > 1)
        .slice(-1),
    ];
  if (!/^[가-힣]+$/.test(name))
    return name.length < 7 ? [] : [name.slice(0, 4), name.slice(0, 5), name.slice(0, 6)];
  if (name.length < 3) return name.length === 2 ? [getChoseong(name)] : [];
  return [
    getChoseong(name),
    name.slice(0, 2),
    ...(name.length > 3 ? [name.slice(0, -2), name.slice(-2)] : []),
  ];
}

/** Whether a word is a known one with a slip of the finger. A short one has too many real words beside it to allow one. */
export function isTypoOf(typed: string, known: string, allowed = 2): boolean {
  if (Math.abs(typed.length - known.length) > 2) return false;
  const [slip, right] = [typed.normalize('NFD'), known.normalize('NFD')];
  if (right.length < 5 || (right.length < 7 && slip[0] !== right[0])) return false;
  const slips = distance(slip, right);
  if (slips !== 2) return slips < 2;
  const isSwap = [...slip].sort().join() === [...right].sort().join();
  return isSwap || (right.length >= 9 && allowed >= 2);
}
