import type { Signal } from '../model/signal.ts';

const NAMED_ROUND =
  /(?<![\d번])(\d)(?:라|r\b| ?라운드| ?턴)|\b(?:round ?|r)(\d)\b|(첫|둘째|두 ?번째|셋째|세 ?번째|넷째|네 ?번째|막|마지막) ?(?:라(?![고면니])|턴)|\b(first|second|third|fourth|last|final) round/g;
const ORDINALS = [/첫|first/, /둘|두|second/, /셋|세|third/, /넷|네|fourth/];
/** Beyond any game's length. */
const LAST = 99;

/**
 * The round that each place in a line's signals is for, if the line names any. With fewer rounds than places, the first
 * places get 0, for the coming round: "강 ㄱㄱ 2라는 숲".
 */
export function roundsOfPlaces(line: string, signals: readonly Signal[]): number[] | undefined {
  const places = signals.filter((signal) => 'area' in signal).length;
  const named = [...line.toLowerCase().matchAll(NAMED_ROUND)].map(([words, korean, english]) => {
    const digit = korean ?? english;
    return digit ? Number(digit) : ORDINALS.findIndex((ordinal) => ordinal.test(words)) + 1 || LAST;
  });
  if (places === 0 || named.length === 0) return undefined;
  return [...new Array<number>(Math.max(0, places - named.length)).fill(0), ...named.slice(0, places)];
}
