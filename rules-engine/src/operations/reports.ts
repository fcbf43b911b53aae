import type { ReportDoc } from '../documents/reports.ts';
import type { StaffAction } from '../documents/staff.ts';
import type { Moment } from '../food-chain/index.ts';
import type { Sanction } from '../lobby/sanctions.ts';

export interface ShownReport extends Omit<ReportDoc, 'version' | 'at' | 'expireAt'> {
  readonly id: string;
  readonly at: Moment;
  /** Its game is still being played, so all is left out but the meeting's open lines, without their speakers. */
  readonly isSealed: boolean;
}

/** Takes the `phase` field of `games/{id}`. Every animal is shown in blame time, and a deleted game has no field. */
export function hasSecrets(phase: unknown): boolean {
  return phase !== undefined && phase !== 'blame' && phase !== 'over';
}

/** All that staff may see of a report. `isSealed` is whether its game has secrets. */
export function showReport(id: string, report: ReportDoc, isSealed: boolean): ShownReport {
  const { place, gameId, reporter, reported, reason, note, chat, decision } = report;
  const always = { id, at: report.at.toMillis(), place, reason, decision, isSealed };
  if (!isSealed) return { ...always, gameId, reporter, reported, note, chat };
  const heardByAll = chat.filter(({ channel, whisperedTo }) => channel === 'meeting' && whisperedTo === null);
  return {
    ...always,
    gameId: null,
    reporter: null,
    reported: { uid: reported.uid, name: '' },
    note: '',
    chat: heardByAll.map(({ channel, side, text }) => ({
      channel,
      side,
      text,
      speaker: '',
      whisperedTo: null,
    })),
  };
}

/** The staff log's line for a ban or a silence, with its length in a form for any language: `[7d] reason`. */
export function sanctionLogged(uid: string, { kind, reason, until }: Sanction, now: Moment): StaffAction {
  const minutes = Math.round(((until ?? now) - now) / 60_000);
  const length =
    minutes % 1440 === 0 ? `${minutes / 1440}d` : minutes % 60 === 0 ? `${minutes / 60}h` : `${minutes}m`;
  return { action: kind, target: uid, detail: `[${until === null ? '∞' : length}] ${reason}` };
}
