import rolesCsv from '@food-chain/rules-engine/content/food-chain/roles.js';
import { hear, type Signal } from '@food-chain/rules-engine/food-chain';
import { defaultRuleset } from '@food-chain/rules-engine/food-chain/design';

export const RULEBOOK = defaultRuleset(rolesCsv);
const { roles, settings } = RULEBOOK;

/** The rulebook's cast. Nicknames are dealt anew in each game, so here a player has only a number. */
export const NUMBERED_TABLE = {
  roles,
  players: roles.map((_, index) => ({ seat: index + 1, nickname: { ko: '', en: '' } })),
};

/** The same, with the pool's nicknames in order: 가버낫 is 1, and 콩 is 3. */
const NAMED_TABLE = {
  roles,
  players: settings.nicknames
    .slice(0, roles.length)
    .map((nickname, index) => ({ seat: index + 1, nickname })),
};

export interface Scored {
  readonly text: string;
  readonly meant: readonly string[];
  readonly read: readonly string[];
  /** `missed` leaves something out or out of order, and `wrong` holds a signal that was not meant. */
  readonly verdict: 'exact' | 'missed' | 'wrong';
}

export interface Figures {
  readonly lines: number;
  readonly meaningful: number;
  /** The share of the meaningful lines. */
  readonly exact: number;
  /** The share of all lines. */
  readonly wrong: number;
}

/** A signal as the corpus writes it: `saw 10 crow`. */
export function describeSignal(signal: Signal): string {
  return Object.values(signal).join(' ');
}

/** Hears each line of a corpus: `3번 사자임 => they-are 3 lion`, or the text alone if it means nothing. */
export function scoreCorpus(lines: readonly string[]): Scored[] {
  return lines
    .filter((line) => line.trim() !== '' && !line.startsWith('# '))
    .map((line) => {
      const [text = '', label] = line.split(' => ');
      const meant = label?.split(',').map((signal) => signal.trim()) ?? [];
      const read = hear(text, NAMED_TABLE).map(describeSignal);
      const isWrong = read.some((signal) => !meant.includes(signal));
      return {
        text,
        meant,
        read,
        verdict: isWrong ? 'wrong' : read.join() === meant.join() ? 'exact' : 'missed',
      };
    });
}

export function figuresOf(scored: readonly Scored[]): Figures {
  const meaningful = scored.filter(({ meant }) => meant.length > 0);
  const share = (lines: readonly Scored[], verdict: Scored['verdict']): number =>
    lines.filter((line) => line.verdict === verdict).length / Math.max(lines.length, 1);
  return {
    lines: scored.length,
    meaningful: meaningful.length,
    exact: share(meaningful, 'exact'),
    wrong: share(scored, 'wrong'),
  };
}
