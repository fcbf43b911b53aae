import * as z from 'zod/mini';
import type { Block } from '../documents/blocks.ts';
import { idField } from '../documents/fields.ts';
import type { Seat } from '../food-chain/index.ts';
import { MAX_TEXT_LENGTH } from '../food-chain/talk/text.ts';
import { REPORT_REASONS, type Report } from '../lobby/request.ts';
import type { MemberId } from '../lobby/room.ts';
import type { Call } from './call.ts';

/** A member of the caller's room, or someone who has left it. */
export interface InRoom {
  readonly code: string;
  readonly member: MemberId;
}

export interface InGame {
  readonly gameId: string;
  readonly seat: Seat;
}

export type Complaint = Pick<Report, 'reason' | 'note'>;

const inRoom = { code: idField, member: z.int() };
const complaint = { reason: z.enum(REPORT_REASONS), note: z.string().check(z.maxLength(MAX_TEXT_LENGTH)) };

/** The server copies the member's name and the room's chat. */
export const REPORT_MEMBER: Call<InRoom & Complaint, null, 'no-such-player'> = {
  name: 'report-member',
  input: z.object({ ...inRoom, ...complaint }),
};

/** `row` is the id of a row of the leaderboard. */
export const REPORT_LEADER: Call<{ row: string } & Complaint, null, 'no-such-player'> = {
  name: 'report-leader',
  input: z.object({ row: idField, ...complaint }),
};

export const BLOCK_PLAYER: Call<InRoom | InGame, null, 'no-such-player' | 'too-many-blocks'> = {
  name: 'block-player',
  input: z.union([z.object(inRoom), z.object({ gameId: idField, seat: z.int() })]),
};

export const UNBLOCK_PLAYER: Call<{ id: string }, null> = {
  name: 'unblock-player',
  input: z.object({ id: idField }),
};

export type ShownBlock = Pick<Block, 'id' | 'name' | 'at'>;

/** Newest first. */
export const LIST_BLOCKS: Call<null, readonly ShownBlock[]> = { name: 'list-blocks', input: z.null() };

export interface BlockedMembers {
  readonly blocked: readonly { readonly member: MemberId; readonly id: string }[];
  /** Members with this id or a later one had not arrived yet. */
  readonly nextMember: MemberId;
}

/** Whom the caller has blocked in their room. A block made in a game counts once that game is decided. */
export const FIND_BLOCKED: Call<{ code: string }, BlockedMembers, 'no-such-player'> = {
  name: 'find-blocked',
  input: z.object({ code: idField }),
};
