import type { ReportDoc } from '../documents/reports.ts';
import type { Moment } from '../food-chain/index.ts';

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
