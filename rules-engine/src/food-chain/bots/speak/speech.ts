import type { RoleId } from '../../model/ruleset.ts';
import type { Signal } from '../../model/signal.ts';
import type { Seat } from '../../model/state.ts';
import type { Statement } from '../../model/statement.ts';
import type { Command } from '../../rules/commands.ts';
import type { Mind } from '../think/mind.ts';

/** Something that a bot might say, aloud or to one player. */
export interface Remark {
  readonly signal: Signal;
  readonly to?: Seat;
}

/** A reason to speak. It gives a remark if it applies now. */
export type Motive = (mind: Mind, cover: RoleId) => Remark | null;

/** The most that a bot says of its own accord in one phase. Each statement costs the whole room a read. */
const MAX_REMARKS = { meeting: 3, round: 2 };

/** The first remark, in order of motive, that it has not made in this room yet. */
export function speak(mind: Mind, cover: RoleId, motives: readonly Motive[]): Command | null {
  const { chat, phase } = mind.view;
  const said = ownStatements(mind);
  if (!chat || said.length >= (phase.kind === 'meeting' ? MAX_REMARKS.meeting : MAX_REMARKS.round))
    return null;
  for (const motive of motives) {
    const remark = motive(mind, cover);
    if (!remark || said.some((statement) => repeats(remark, statement))) continue;
    const { signal, to } = remark;
    return to === undefined
      ? { type: 'say', channel: chat.channel, signals: [signal] }
      : { type: 'whisper', target: to, signals: [signal] };
  }
  return null;
}

/** It speaks up when another claims its own cover, or when one that it owes nothing belies its peek. */
export const challenge: Motive = (mind, cover) => {
  for (const {
    seat,
    signals: [signal],
    whisperedTo,
  } of heardHere(mind)) {
    if (signal?.kind !== 'i-am' || whisperedTo !== null || seat === mind.view.me.seat) continue;
    const seen = mind.view.me.peeks.find(({ target }) => target === seat)?.seen;
    if (seen !== undefined && seen !== signal.role && mind.stake(mind.animal(seen)) < 0.2) {
      return { signal: { kind: 'they-are', seat, role: seen } };
    }
    if (signal.role === cover) return { signal: { kind: 'i-am', role: cover } };
  }
  return null;
};

/** What has been said in the room that it is in now. */
export function heardHere({ heard, view }: Mind): Statement[] {
  return heard.filter(({ channel }) => channel === view.chat?.channel);
}

export function ownStatements(mind: Mind): Statement[] {
  return heardHere(mind).filter(({ seat }) => seat === mind.view.me.seat);
}

export function lastClaim(statements: readonly Statement[], seat: Seat): RoleId | null {
  const claim = statements.findLast((said) => said.seat === seat && said.signals[0]?.kind === 'i-am')
    ?.signals[0];
  return claim?.kind === 'i-am' ? claim.role : null;
}

export function ownPublicClaim({ heard, view }: Mind): RoleId | null {
  return lastClaim(
    heard.filter(({ whisperedTo }) => whisperedTo === null),
    view.me.seat,
  );
}

export function repeats({ signal, to }: Remark, statement: Statement): boolean {
  const said = statement.signals[0];
  if (said?.kind !== signal.kind || statement.whisperedTo !== (to ?? null)) return false;
  if (said.kind === 'they-are' && signal.kind === 'they-are') return said.seat === signal.seat;
  return said.kind !== 'meet' || signal.kind !== 'meet' || said.area === signal.area;
}
