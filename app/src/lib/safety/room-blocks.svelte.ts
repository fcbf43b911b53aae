import { untrack } from 'svelte';
import { FIND_BLOCKED, type BlockedMembers } from '@food-chain/rules-engine/calls';
import type { MemberId, RoomView } from '@food-chain/rules-engine/lobby';
import { lobby } from '#lib/food-chain/lobby/lobby.svelte.ts';

const RETRY_MS = 10_000;

let known: (BlockedMembers & { code: string; hasFailed: boolean }) | undefined = $state.raw();

const knownOf = (code: string): typeof known =>
  lobby.player?.blockCount && known?.code === code ? known : undefined;

/** The id of the block on a member of the open room, if there is one. */
export function blockOn(code: string, member: MemberId): string | undefined {
  return knownOf(code)?.blocked.find((each) => each.member === member)?.id;
}

/** Whether the server has yet to say if this member is blocked. Their lines wait for that. */
export function isUnchecked(code: string, member: MemberId): boolean {
  if (!lobby.player?.blockCount || member === lobby.player.room?.member?.id) return false;
  const found = knownOf(code);
  return !found || (!found.hasFailed && member >= found.nextMember);
}

/** Asks again when someone arrives, a game ends or the player's blocks change. Someone with no blocks never asks. */
export function followBlocks(roomNow: () => { code: string; room: RoomView | null | undefined }): void {
  const question = $derived.by(() => {
    const { code, room } = roomNow();
    const count = lobby.player?.blockCount;
    const members = room?.members.map(({ id }) => id).sort();
    return room && count ? [code, count, room.playing.length > 0, members].join(' ') : null;
  });
  let retries = $state(0);

  // Or else a first block would hide everyone's lines until the server had answered.
  $effect(() => {
    const { code, room } = roomNow();
    if (!room || lobby.player?.blockCount !== 0) return;
    const nextMember = Math.max(0, ...room.members.map(({ id }) => id)) + 1;
    known = { code, blocked: [], nextMember, hasFailed: false };
  });

  $effect(() => {
    void retries;
    if (question === null) return;
    const { code } = untrack(roomNow);
    let isCurrent = true;
    let timer: ReturnType<typeof setTimeout>;
    void untrack(() => lobby.link?.call(FIND_BLOCKED, { code }))?.then((answer) => {
      if (!isCurrent) return;
      const found = answer.ok ? answer.value : (knownOf(code) ?? { blocked: [], nextMember: 0 });
      known = { ...found, code, hasFailed: !answer.ok };
      if (!answer.ok && answer.error !== 'daily-limit') timer = setTimeout(() => retries++, RETRY_MS);
    });
    return () => {
      isCurrent = false;
      clearTimeout(timer);
    };
  });
}
