import * as z from 'zod/mini';
import type { Moment } from '../food-chain/index.ts';
import { REPORT_REASONS, type ReportReason } from '../lobby/request.ts';
import type { Stamp } from './common.ts';
import { idField, stampField } from './fields.ts';
import { defineFormat } from './format.ts';

export const REPORTS_PATH = 'reports';
export const REPORT_KEPT_DAYS = 90;

export const VERDICTS = ['dismiss', 'silence', 'ban'] as const;

/** What a moderator did about a report. A ban or a silence has the same id. */
export interface Decision {
  readonly id: string;
  readonly verdict: (typeof VERDICTS)[number];
  readonly reason: string;
  readonly until: Moment | null;
  /** The moderator's name. */
  readonly by: string;
  readonly at: Moment;
}

export interface ReportedLine {
  /** As in a game's messages, or `room`. */
  readonly channel: string;
  readonly side: 'reported' | 'reporter' | 'other';
  /** A seat with its nickname, or a name in a room. */
  readonly speaker: string;
  readonly whisperedTo: string | null;
  readonly text: string;
}

export interface ReportDoc {
  readonly version: number;
  readonly place: 'game' | 'room' | 'leaderboard';
  readonly gameId: string | null;
  /** Null once they have deleted their account. */
  readonly reporter: { readonly uid: string; readonly name: string } | null;
  readonly reported: { readonly uid: string; readonly name: string };
  readonly reason: ReportReason;
  readonly note: string;
  /** The latest chat that the reporter could read, oldest first. */
  readonly chat: readonly ReportedLine[];
  /** Null while the report is open. */
  readonly decision: Decision | null;
  readonly at: Stamp;
  readonly expireAt: Stamp;
}

const person = z.object({ uid: idField, name: z.string() });

const personV1 = z.object({ uid: z.string(), seat: z.int(), nickname: z.string() });
const reportV1 = z.looseObject({ reporter: personV1, reported: personV1, chat: z.array(z.string()) });
/** `[meeting] 3 콩 → 5 윈드밀: "words"`, or a list of signals in place of the words. */
const LINE_V1 = /^\[(\w+)\] ((\d+) .*?)(?: → (\d+ .*?))?: (["[{].*)$/s;

function upgradeReportV1(old: unknown): Record<string, unknown> {
  const { reporter, reported, chat, ...rest } = z.parse(reportV1, old);
  const named = ({ uid, seat, nickname }: typeof reporter): ReportDoc['reported'] => ({
    uid,
    name: `${seat} ${nickname}`,
  });
  const lines = chat.map((line): ReportedLine => {
    const [, channel = '', speaker = '', seat, whisperedTo = null, words = line] = LINE_V1.exec(line) ?? [];
    const side =
      Number(seat) === reported.seat ? 'reported' : Number(seat) === reporter.seat ? 'reporter' : 'other';
    const text = /^".*"$/s.test(words) ? words.slice(1, -1).replace(/\\(["\\])/g, '$1') : words;
    return { channel, side, speaker, whisperedTo, text };
  });
  return {
    ...rest,
    place: 'game',
    reporter: named(reporter),
    reported: named(reported),
    chat: lines,
    decision: null,
  };
}

export const REPORT = defineFormat<ReportDoc, [id: string]>({
  path: (id) => `${REPORTS_PATH}/${id}`,
  version: 2,
  schema: z.object({
    version: z.int(),
    place: z.enum(['game', 'room', 'leaderboard']),
    gameId: z.nullable(idField),
    reporter: z.nullable(person),
    reported: person,
    reason: z.enum(REPORT_REASONS),
    note: z.string(),
    chat: z.array(
      z.object({
        channel: z.string(),
        side: z.enum(['reported', 'reporter', 'other']),
        speaker: z.string(),
        whisperedTo: z.nullable(z.string()),
        text: z.string(),
      }),
    ),
    decision: z.nullable(
      z.object({
        id: z.string(),
        verdict: z.enum(VERDICTS),
        reason: z.string(),
        until: z.nullable(z.number()),
        by: z.string(),
        at: z.number(),
      }),
    ),
    at: stampField,
    expireAt: stampField,
  }),
  upgrades: { 1: upgradeReportV1 },
});
