import { m } from '#lib/paraglide/messages.js';
import type { Mishap } from './guided-game.ts';
import type { LessonId } from './lessons.ts';

type Words = (about: { name: string }) => string;

/** What there is to learn, and then what to do about it. */
export const ADVICE: Record<LessonId | Mishap, readonly [learn: Words, act?: Words]> = {
  peek: [m.learn_guide_peek, m.learn_guide_peek_do],
  signal: [m.learn_guide_signal, m.learn_guide_signal_do],
  move: [m.learn_guide_move, m.learn_guide_move_do],
  hunt: [m.learn_guide_hunt, m.learn_guide_attack_do],
  fed: [m.learn_guide_fed],
  home: [m.learn_guide_home],
  stronger: [m.learn_guide_stronger],
  gift: [m.learn_guide_gift],
  follow: [m.learn_guide_follow, m.learn_guide_move_do],
  herd: [m.learn_guide_herd, m.learn_guide_attack_do],
  shield: [m.learn_guide_shield],
  alone: [m.learn_guide_alone, m.learn_guide_alone_do],
  survived: [m.learn_guide_survived],
  results: [m.learn_guide_results],
  venom: [m.learn_guide_venom],
  backfire: [m.learn_guide_backfire],
  stray: [m.learn_guide_stray],
};
