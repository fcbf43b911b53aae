import type { Seat } from '../../model/state.ts';
import type { Statement } from '../../model/statement.ts';
import type { Command } from '../../rules/commands.ts';
import type { Mind } from '../think/mind.ts';
import { factsOf, signalsOf, type Part } from '../words/part.ts';

/** A line that a bot has decided on, before it has words. */
export interface Remark {
  readonly parts: readonly Part[];
  /** The player that it is meant for, if not the whole room. */
  readonly to?: Seat;
  readonly whispered?: boolean;
  /** It takes up a side point of a line, whose main point is still owed an answer. */
  readonly isAside?: boolean;
}

export type Speech = Extract<Command, { type: 'say' | 'whisper' }>;

/** A reason to speak. It gives a remark if it applies now. */
export type Motive = (mind: Mind) => Remark | null;

export function aloud(...parts: Part[]): Remark {
  return { parts };
}

export function spokenTo(to: Seat, ...parts: Part[]): Remark {
  return { parts, to };
}

export function whisperedTo(to: Seat, ...parts: Part[]): Remark {
  return { parts, to, whispered: true };
}

/** The first remark, in order of motive, that it has not made in this room yet. */
export function firstNew(mind: Mind, motives: readonly Motive[]): Remark | null {
  for (const motive of motives) {
    const remark = motive(mind);
    if (remark && isNew(mind, remark)) return remark;
  }
  return null;
}

/** Any one of the remarks that it has not made in this room yet. */
export function anyNew(mind: Mind, motives: readonly Motive[]): Remark | null {
  return firstNew(mind, mind.random.shuffle(motives));
}

export function isNew({ said }: Mind, remark: Remark): boolean {
  return keysOf(remark).some((key) => !said.includes(key));
}

export function afterSaying(said: readonly string[], remark: Remark): string[] {
  const keys = new Set(keysOf(remark));
  return [...said.filter((key) => !keys.has(key)), ...keys];
}

/** The situation of the last thing that it said here, or the signal that it meant. */
export function lastSaid({ said }: Mind): string | null {
  return said.at(-1)?.split(':')[1] ?? null;
}

/** What a bot remembers of its own remark. Two ways of putting one meaning share a key. */
function keysOf({ parts, to, whispered }: Remark): string[] {
  return parts.map(({ situation, seat, role, area }) => {
    const meaning = factsOf(situation).means?.at(-1) ?? situation;
    return [whispered ? to : '', meaning === 'going' ? 'meet' : meaning, seat, role, area].join(':');
  });
}

export function speechFor({ parts, to, whispered }: Remark, channel: string): Speech {
  const topical = parts.find(({ situation }) => factsOf(situation).topic !== undefined);
  const topic = topical && factsOf(topical.situation).topic;
  const meaning = {
    signals: parts.flatMap(signalsOf),
    ...(topic && {
      cues: {
        topic,
        ...(topic === 'promise' && { pledge: 'truce' as const }),
        ...(topical.role !== undefined && { role: topical.role }),
      },
    }),
    ...(to !== undefined && { addressed: [to] }),
  };
  return whispered && to !== undefined
    ? { type: 'whisper', target: to, ...meaning }
    : { type: 'say', channel, ...meaning };
}

/** What has been said in the room that it is in now. */
export function heardHere({ heard, view }: Mind): Statement[] {
  return heard.filter(({ channel }) => channel === view.chat?.channel);
}

export function ownStatements({ heard, view }: Mind): Statement[] {
  return heard.filter(({ seat, channel }) => seat === view.me.seat && channel === view.chat?.channel);
}

/** The others who would read a line said aloud. */
export function room({ view }: Mind): Seat[] {
  return view.chat?.to.filter((seat) => seat !== view.me.seat) ?? [];
}
