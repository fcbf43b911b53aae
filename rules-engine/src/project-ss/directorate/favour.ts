import { clamp, FULL, sum, type Level } from '../vocabulary.ts';
import { facts } from './facts.ts';
import type { Directorate, Member } from './state.ts';
import { FAVOUR } from './tuning.ts';

function levelOf(favour: number): Level {
  if (favour >= FAVOUR.ally) return 'ally';
  if (favour >= FAVOUR.friendly) return 'friendly';
  if (favour <= -FAVOUR.ally) return 'ruptured';
  return favour <= -FAVOUR.friendly ? 'hostile' : 'neutral';
}

const STANCES: Record<Level, Member['stance']> = {
  ally: 'for',
  friendly: 'for',
  neutral: 'abstain',
  hostile: 'against',
  ruptured: 'against',
};

function attitudeAt(score: number): Pick<Member, 'favour' | 'level' | 'stance' | 'swayed'> {
  // Adding 0 turns -0, which JSON would not keep, into 0.
  const favour = clamp(Math.round(score), -FULL, FULL) + 0;
  const level = levelOf(favour);
  return { favour, level, stance: STANCES[level], swayed: null };
}

/** The eight directors and five chiefs, as they would sit down now. */
export function councilMembers(run: Directorate): Member[] {
  const known = facts(run);
  const { base, perDisposition, mostFromDispositions: most, perRisk } = FAVOUR;
  const directors = run.content.factions.map(({ id, name, creed, likes, dislikes }): Member => {
    const ideology = clamp(perDisposition * (known[likes] - known[dislikes]), -most, most);
    const terms: Member['terms'] = [
      { fact: likes, weight: perDisposition, value: known[likes] },
      { fact: dislikes, weight: -perDisposition, value: known[dislikes] },
      { fact: 'risk', weight: perRisk, value: known.risk },
    ];
    return {
      id,
      seat: 'director',
      name,
      creed,
      base,
      terms,
      ...attitudeAt(base + ideology + perRisk * known.risk),
    };
  });
  const chiefs = run.chiefs.map(({ fact, weight, ...chief }): Member => {
    const terms = [{ fact, weight, value: known[fact] }];
    return { ...chief, seat: 'chief', terms, ...attitudeAt(chief.base + weight * known[fact]) };
  });
  return [...directors, ...chiefs];
}

export interface Cap {
  readonly on: 'dispositions' | 'favour';
  readonly most: number;
  /** What holding to it adds to the formula. */
  readonly amount: number;
}

/** The limits that a member's formula ran into. With these it adds up to their favour. */
export function capsOn({ seat, base, terms }: Member): Cap[] {
  const total = (some: Member['terms']): number => sum(some.map(({ weight, value }) => weight * value));
  const cap = (on: Cap['on'], score: number, most: number): Cap => ({
    on,
    most,
    amount: clamp(score, -most, most) - score,
  });
  const ideology = seat === 'director' ? total(terms.filter(({ fact }) => fact !== 'risk')) : 0;
  const dispositions = cap('dispositions', ideology, FAVOUR.mostFromDispositions);
  const favour = cap('favour', Math.round(base + total(terms) + dispositions.amount), FULL);
  return [dispositions, favour].filter(({ amount }) => amount !== 0);
}
