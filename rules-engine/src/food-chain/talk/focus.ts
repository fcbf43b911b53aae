// A line often holds several sentences. The question among them is the one to answer, whatever words the others have.
import { isMood, type Cues } from '../model/cues.ts';
import type { Signal } from '../model/signal.ts';

export interface Heard {
  readonly cues: Cues;
  readonly signals: readonly Signal[];
}

/** Chat seldom has full stops. Laughter, tears and "but" end a sentence too. */
const BREAK = /(?<=[?？!])\s+|\.+\s+|\s*[ㅋㅎㅠㅜ]+\s+|\s+(?:근데|그리고|lol|lmao|but|btw)\s+/i;

export function sentencesOf(line: string): string[] {
  return line.split(BREAK).filter((sentence) => /\p{L}{2}/u.test(sentence));
}

const questionsIn = ({ signals }: Heard): Signal[] => signals.filter(({ kind }) => kind.startsWith('ask-'));

/** The cues of a whole line, with the topic and the names of its last question that is understood. */
export function focused(whole: Heard, sentences: readonly Heard[]): Cues {
  const focus = sentences.findLast(
    (sentence) =>
      sentence.cues.asks &&
      (questionsIn(sentence).length > 0 || sentence.cues.youAre || !isMood(sentence.cues.topic ?? 'laugh')),
  );
  if (!focus) return whole.cues;
  const { cues } = focus;
  const question = questionsIn(focus).filter(
    (asked) => !whole.signals.some(({ kind }) => kind === asked.kind),
  );
  // In "3 got me. who killed you?", the question is not about 3.
  const isForListener = cues.audience === 'you' && !whole.cues.addressed;
  const merged = {
    ...whole.cues,
    asks: true,
    theme: undefined,
    topic: isMood(cues.topic) ? undefined : cues.topic,
    question: question.length > 0 ? question : undefined,
    ...((cues.seat !== undefined || isForListener) && { seat: cues.seat, otherSeat: cues.otherSeat }),
    ...(cues.role !== undefined && { role: cues.role, otherRole: cues.otherRole, youAre: cues.youAre }),
    ...(cues.area !== undefined && { area: cues.area }),
  };
  return Object.fromEntries(Object.entries(merged).filter(([, value]) => value !== undefined));
}
