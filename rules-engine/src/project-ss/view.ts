import { required, type Bilingual } from '../core/index.ts';
import type { Entry } from './chronicle.ts';
import type { Offer } from './play.ts';
import { WEEK, type BuildTag, type Condition, type Side } from './vocabulary.ts';
import type { Outcome, Sender } from './world.ts';

export interface SwipeOffer extends Offer<{ readonly type: 'swipe'; readonly side: Side }> {
  /** Null for the discard, which has no words of its own. */
  readonly label: Bilingual | null;
  readonly department: BuildTag | null;
}

/** The card on the desk, in either ruleset. */
export interface FileView<Type extends string = string> {
  readonly id: string;
  readonly type: Type;
  readonly sender: Sender;
  readonly title: Bilingual;
  readonly text: Bilingual;
  /** The keywords, from earlier choices, that brought this file about. */
  readonly follows: readonly Bilingual[];
  readonly swipes: readonly SwipeOffer[];
}

export interface RunView {
  readonly seed: string;
  readonly turn: number;
  readonly week: number;
  readonly approvalsToCouncil: number;
  readonly keywords: readonly Bilingual[];
  readonly chronicle: readonly Entry[];
  readonly outcome: Outcome | null;
}

interface Viewable extends Omit<RunView, 'approvalsToCouncil' | 'keywords'> {
  readonly keywords: readonly string[];
  readonly content: { readonly keywords: Readonly<Record<string, Bilingual>> };
}

export function viewRun({ seed, turn, week, keywords, content, chronicle, outcome }: Viewable): RunView {
  return {
    seed,
    turn,
    week,
    approvalsToCouncil: week * WEEK - turn,
    keywords: keywords.map((keyword) => required(content.keywords[keyword], keyword)),
    chronicle,
    outcome,
  };
}

export function viewFile<Type extends string>(
  { content }: Viewable,
  card: Omit<FileView<Type>, 'follows' | 'swipes'> & { readonly needs: Condition },
  swipes: readonly SwipeOffer[],
): FileView<Type> {
  const { id, type, sender, title, text, needs } = card;
  const follows = needs.flatMap(({ fact, test }) => (test === '>=' && content.keywords[fact]) || []);
  return { id, type, sender, title, text, follows, swipes };
}
