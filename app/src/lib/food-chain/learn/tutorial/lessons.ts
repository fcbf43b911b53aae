import type { Bilingual } from '@food-chain/rules-engine/core';
import type { Area, RoleId, Signal } from '@food-chain/rules-engine/food-chain';

/** The newcomer's animal. It eats, fears the lion and the snake, and can starve, so it meets every rule. */
export const PUPIL = 'crocodile';

/** A step of the script, in which players are named by their animals. */
export type Cue =
  | 'next-phase'
  | { readonly moves: Readonly<Record<RoleId, Area>> }
  | { readonly by: RoleId; readonly attacks: RoleId }
  | { readonly by: RoleId; readonly says: Bilingual; readonly means: readonly Signal[] }
  | { readonly by: RoleId; readonly whispers: Bilingual; readonly means: readonly Signal[] };

/** What the newcomer must do to go on. */
export type Task =
  | { readonly type: 'peek' | 'attack'; readonly target: RoleId }
  | { readonly type: 'move'; readonly area: Area }
  | { readonly type: 'say' | 'read' };

export interface Lesson {
  readonly id: string;
  /** What the others do as it begins. */
  readonly cues: readonly Cue[];
  readonly task: Task;
  /** The player that the guide points at. */
  readonly about?: RoleId;
}

const READ = { type: 'read' } as const;

export const LESSONS = [
  {
    id: 'peek',
    cues: [
      {
        by: 'plover',
        whispers: { ko: '저 악어새예요, 같은 편!', en: "psst, I'm the plover" },
        means: [{ kind: 'i-am', role: 'plover' }],
      },
      {
        by: 'snake',
        says: { ko: '나 토끼야 ㅎㅎ', en: "I'm just the rabbit" },
        means: [{ kind: 'i-am', role: 'rabbit' }],
      },
    ],
    task: { type: 'peek', target: 'snake' },
    about: 'snake',
  },
  { id: 'signal', cues: [], task: { type: 'say' }, about: 'snake' },
  {
    id: 'move',
    cues: [
      {
        by: 'lion',
        says: { ko: '다들 한 말 기억해 둔다', en: "I'll remember what you all said" },
        means: [],
      },
      'next-phase',
    ],
    task: { type: 'move', area: 'forest' },
  },
  {
    id: 'hunt',
    cues: [
      { moves: { rabbit: 'river', chameleon: 'river' } },
      'next-phase',
      { by: 'snake', says: { ko: '살려줘 ㅠㅠ', en: "please don't eat me" }, means: [{ kind: 'spare-me' }] },
    ],
    task: { type: 'attack', target: 'rat' },
    about: 'rat',
  },
  { id: 'fed', cues: [{ by: 'lion', attacks: 'hyena' }], task: READ, about: 'hyena' },
  { id: 'home', cues: ['next-phase'], task: READ },
  {
    id: 'stronger',
    cues: [{ moves: { lion: 'river', crow: 'river' } }, 'next-phase', { by: 'lion', attacks: 'crow' }],
    task: READ,
    about: 'lion',
  },
  {
    id: 'gift',
    cues: [
      { by: 'plover', attacks: PUPIL },
      {
        by: 'otter',
        says: { ko: '다음엔 숲에서 모여요', en: 'meet in the forest next' },
        means: [{ kind: 'meet', area: 'forest' }],
      },
    ],
    task: READ,
    about: 'plover',
  },
  { id: 'follow', cues: ['next-phase'], task: { type: 'move', area: 'forest' }, about: 'otter' },
  {
    id: 'herd',
    cues: [
      { moves: { otter: 'forest', deer: 'forest', mallard: 'forest', chameleon: 'field' } },
      'next-phase',
      { by: 'lion', attacks: 'chameleon' },
    ],
    task: { type: 'attack', target: 'otter' },
    about: 'otter',
  },
  { id: 'shield', cues: [], task: READ },
  {
    id: 'alone',
    cues: ['next-phase', { moves: { snake: 'river' } }, 'next-phase'],
    task: { type: 'attack', target: 'otter' },
  },
  { id: 'survived', cues: [], task: READ },
  { id: 'results', cues: ['next-phase'], task: READ },
] as const satisfies readonly Lesson[];

export type LessonId = (typeof LESSONS)[number]['id'];
