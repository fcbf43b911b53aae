import type { Cues } from '../../../model/cues.ts';
import type { RoleId } from '../../../model/ruleset.ts';
import type { Signal } from '../../../model/signal.ts';
import type { Seat } from '../../../model/state.ts';
import type { Animal } from '../../think/animals.ts';
import { isPredator } from '../../think/habits.ts';
import type { Mind } from '../../think/mind.ts';
import { part, type Part, type Stock } from '../../words/part.ts';
import { heardHere } from '../remark.ts';
import { storyFor, toldTo } from '../story.ts';

/** A bot facing one line that it may answer. */
export interface Exchange {
  readonly mind: Mind;
  readonly speaker: Seat;
  readonly cues: Cues;
  /** Whether the line was meant for this bot, not for the whole room. */
  readonly isDirect: boolean;
  readonly isWhisper: boolean;
  /** Those who would read its answer. */
  readonly listeners: readonly Seat[];
  /** Whether an answer is owed. If not, it speaks only when it has something of its own to say. */
  readonly isOwed: boolean;
  /** What it said last, if the line is a reply to that. */
  readonly lastThought: string | null;
}

/** Null is silence. `secret` goes to the speaker in a whisper. */
export type Reply = readonly Part[] | { readonly secret: readonly Part[] } | null;

export type Answer<Kind extends Signal['kind']> = (
  exchange: Exchange,
  signal: Extract<Signal, { kind: Kind }>,
) => Reply;

export type Answers = { readonly [Kind in Signal['kind']]: Answer<Kind> };

/** A stock phrase is said only if an answer is owed. */
export type TopicAnswer = Stock | ((exchange: Exchange) => Reply);

export function isNamed({ mind, cues }: Exchange): boolean {
  return [cues.seat, cues.otherSeat].includes(mind.view.me.seat);
}

/** The player that a line speaks of, other than its listener. In "3, look at 5", that is 5. */
export function spokenOf({ cues, speaker }: Exchange): Seat | undefined {
  return [cues.seat, cues.otherSeat].find(
    (seat) => seat !== undefined && seat !== speaker && !cues.addressed?.includes(seat),
  );
}

/** Whether the room takes it for this animal: by its claim, by an attack that it has made, or because all is known. */
export function isKnownAs(mind: Mind, role: RoleId | undefined): boolean {
  const { testimony, view, hasSecrets, me } = mind;
  if (role === undefined) return false;
  if (!hasSecrets) return role === me.id;
  // Answering only to its own kind would tell the room which hunter it is.
  if (isPredator(me) && mind.hasJustAttacked(view.me.seat)) return isPredator(mind.animal(role));
  return role === testimony.openClaims.get(view.me.seat);
}

/** Whether a line speaks of it as of a third party, by name or by its animal. */
export function isSpokenOf(exchange: Exchange): boolean {
  const { mind, cues } = exchange;
  const seat = spokenOf(exchange);
  return seat === undefined ? isKnownAs(mind, cues.role) : seat === mind.view.me.seat;
}

/** Whether a line that says "you" means this bot. */
export function isMeant(exchange: Exchange): boolean {
  return exchange.isDirect || isSpokenOf(exchange);
}

/** Whether a line that could be about anyone is about this bot. */
export function isAboutIt(exchange: Exchange): boolean {
  const { cues, isDirect } = exchange;
  if (isSpokenOf(exchange)) return true;
  if (!isDirect) return false;
  return (
    cues.audience === 'you' ||
    (spokenOf(exchange) === undefined && (cues.addressed !== undefined || cues.role === cues.called))
  );
}

export function replyWith(exchange: Exchange, answer: TopicAnswer): Reply {
  return typeof answer === 'string' ? ifOwed(exchange, part(answer)) : answer(exchange);
}

/** One answer where a test holds, and another where it does not. */
export function either(
  test: (exchange: Exchange) => boolean,
  then: TopicAnswer,
  otherwise: TopicAnswer,
): TopicAnswer {
  return (exchange) => replyWith(exchange, test(exchange) ? then : otherwise);
}

/** A reply that is given only if one is owed. */
export function ifOwed({ isOwed }: Exchange, ...parts: Part[]): Reply {
  return isOwed ? parts : null;
}

/** A reply that it volunteers with this chance, and gives for certain if one is owed. */
export function perhaps({ isOwed, mind }: Exchange, chance: number, ...parts: Part[]): Reply {
  return isOwed || mind.random.chance(chance) ? parts : null;
}

/** The animal that it passes for with these listeners. */
export function storyOf({ mind, listeners }: Exchange): Animal {
  return mind.animal(storyFor(mind, listeners));
}

/** Whether these listeners have heard it claim to be a predator. */
export function isKnownHunter(exchange: Exchange): boolean {
  return isPredator(storyOf(exchange)) && toldTo(exchange.mind, exchange.listeners) !== null;
}

/** Whether its own game hangs on the speaker's life, as far as it can tell. */
export function livesForSpeaker({ mind, speaker }: Exchange): boolean {
  return mind.beliefs.expect(speaker, (animal) => mind.stake(animal)) > 0.5;
}

/** What the results show the speaker to be, or what they have claimed in this room, or else its guess. */
export function roleOfSpeaker({ mind, speaker }: Exchange): RoleId {
  const told = heardHere(mind)
    .flatMap((said) => (said.seat === speaker ? said.signals : []))
    .findLast((signal) => signal.kind === 'i-am');
  return mind.view.results?.[speaker - 1]?.role ?? told?.role ?? mind.beliefs.likeliest(speaker).id;
}
