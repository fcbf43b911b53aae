import type { DirectorateView, MysteriesView } from '@food-chain/rules-engine/project-ss';
import { m } from '#lib/paraglide/messages.js';
import { Stored } from '#lib/ui/stored.svelte.ts';
import { topicOf, TOPICS, type Topic } from './lesson-order.ts';

type Lesson = () => string;

export const lessonsSwitch = new Stored('project-ss-lessons', 'on', ['on', 'off']);

const DIRECTORATE: Record<Topic, Lesson> = {
  swipe: m.ss_lesson_swipe,
  gauges: m.ss_lesson_gauges,
  tokens: m.ss_lesson_tokens,
  deck: m.ss_lesson_deck,
  keywords: m.ss_lesson_keywords,
  dispositions: m.ss_lesson_dispositions,
  books: m.ss_lesson_books,
  pollution: m.ss_lesson_pollution,
  council: m.ss_lesson_council,
  tags: m.ss_lesson_tags,
  pipelines: m.ss_lesson_pipelines,
};
const MYSTERIES_DAYS = [
  m.ss_lesson_swipe,
  m.ss_lesson_departments,
  m.ss_lesson_trust,
  m.ss_lesson_terminal,
  m.ss_lesson_shortfall,
  m.ss_lesson_factions,
  m.ss_lesson_outlook,
];

export const HANDBOOK: Record<'directorate' | 'mysteries', readonly Lesson[]> = {
  directorate: TOPICS.map((topic) => DIRECTORATE[topic]),
  mysteries: [...MYSTERIES_DAYS, m.ss_lesson_board, m.ss_lesson_counter_bill],
};

/** Secretary Yoon's note for this moment. */
export function directorateLesson(view: DirectorateView): Lesson | undefined {
  const topic = topicOf(view);
  return topic && DIRECTORATE[topic];
}

export function mysteriesLesson({ week, turn, file, open, solved }: MysteriesView): Lesson | undefined {
  if (!file) return week === 1 ? m.ss_lesson_counter_bill : undefined;
  return open.length > 0 && solved.length === 0 ? m.ss_lesson_board : MYSTERIES_DAYS[turn];
}
