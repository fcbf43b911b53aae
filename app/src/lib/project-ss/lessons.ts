import type { DirectorateView, MysteriesView } from '@food-chain/rules-engine/project-ss';
import { m } from '#lib/paraglide/messages.js';
import { Preference } from '#lib/ui/preference.svelte.ts';

type Lesson = () => string;

export const lessonsSwitch = new Preference('project-ss-lessons', ['on', 'off'], 'on');

const DIRECTORATE_DAYS = [
  m.ss_lesson_swipe,
  m.ss_lesson_gauges,
  m.ss_lesson_tokens,
  m.ss_lesson_deck,
  m.ss_lesson_keywords,
  m.ss_lesson_dispositions,
  m.ss_lesson_books,
];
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
  directorate: [
    ...DIRECTORATE_DAYS,
    m.ss_lesson_pollution,
    m.ss_lesson_council,
    m.ss_lesson_tags,
    m.ss_lesson_pipelines,
  ],
  mysteries: [...MYSTERIES_DAYS, m.ss_lesson_board, m.ss_lesson_counter_bill],
};

/** Secretary Yoon's note for this moment. The lessons follow the run and never alter it, so seeds hold. */
export function directorateLesson({ week, turn, file, chronicle }: DirectorateView): Lesson | undefined {
  if (week > 1) return file?.type === 'operation' && week <= 3 ? m.ss_lesson_tags : undefined;
  if (!file) return m.ss_lesson_council;
  if (file.poison) return m.ss_lesson_pollution;
  // A day spent on pollution puts the other lessons back a day.
  const daysLost = chronicle.filter(({ notes }) =>
    notes.some(({ kind }) => kind === 'kept' || kind === 'cleared'),
  );
  return DIRECTORATE_DAYS[turn - daysLost.length];
}

export function mysteriesLesson({ week, turn, file, open, solved }: MysteriesView): Lesson | undefined {
  if (!file) return week === 1 ? m.ss_lesson_counter_bill : undefined;
  return open.length > 0 && solved.length === 0 ? m.ss_lesson_board : MYSTERIES_DAYS[turn];
}
