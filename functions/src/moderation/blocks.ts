import { randomUUID } from 'node:crypto';
import {
  BLOCK_PLAYER,
  FIND_BLOCKED,
  LIST_BLOCKS,
  UNBLOCK_PLAYER,
  type InGame,
  type InRoom,
} from '@food-chain/rules-engine/calls';
import { fail, ok } from '@food-chain/rules-engine/core';
import { MAX_BLOCKS, type Block } from '@food-chain/rules-engine/documents';
import { anyPlayer, defineHandler, type Caller } from '../calls/handler.ts';
import { loadGame, seatHolders } from '../games/stored-game.ts';
import { fellowMember, ownRoom } from './own-room.ts';
import { blocksOf, changeBlocks } from './stored-blocks.ts';

async function blockInRoom(caller: Caller, target: InRoom): Promise<Block | null> {
  const { them } = (await fellowMember(caller, target)) ?? {};
  return them ? { id: randomUUID(), uid: them.uid, name: them.name, at: caller.now, gameId: null } : null;
}

async function blockInGame({ db, uid, now }: Caller, { gameId, seat }: InGame): Promise<Block | null> {
  const game = await loadGame(db, gameId);
  const holders = game ? seatHolders(game) : [];
  const me = holders.find((holder) => holder.uid === uid);
  const player = game?.table.game.players[seat - 1];
  if (!game || !me || !player || me.seat === seat) return null;
  const name = player.nickname[game.table.language];
  return {
    id: `${gameId}-${seat}`,
    uid: holders.find((holder) => holder.seat === seat)?.uid ?? null,
    name,
    at: now,
    gameId,
  };
}

/** A block from a running game is like no other, whoever sits there. Otherwise a list would show who that is. */
function isSame(one: Block, other: Block): boolean {
  const areSettled = one.gameId === null && other.gameId === null;
  return one.id === other.id || (areSettled && one.uid !== null && one.uid === other.uid);
}

const blockPlayer = defineHandler({
  call: BLOCK_PLAYER,
  who: anyPlayer,
  perDay: 100,
  async run(caller, target) {
    const block = await ('code' in target ? blockInRoom(caller, target) : blockInGame(caller, target));
    if (!block) return fail('no-such-player');
    const after = await changeBlocks(caller.db, caller.uid, (blocks) =>
      blocks.length >= MAX_BLOCKS || blocks.some((each) => isSame(each, block)) ? blocks : [block, ...blocks],
    );
    return after.some((each) => isSame(each, block)) ? ok(null) : fail('too-many-blocks');
  },
});

const unblockPlayer = defineHandler({
  call: UNBLOCK_PLAYER,
  who: anyPlayer,
  perDay: MAX_BLOCKS,
  async run({ db, uid }, { id }) {
    await changeBlocks(db, uid, (blocks) => {
      const lifted = blocks.find((each) => each.id === id);
      return blocks.filter((each) => !lifted || !isSame(each, lifted));
    });
    return ok(null);
  },
});

const listBlocks = defineHandler({
  call: LIST_BLOCKS,
  who: anyPlayer,
  perDay: 300,
  run: async ({ db, uid }) => ok((await blocksOf(db, uid)).map(({ id, name, at }) => ({ id, name, at }))),
});

const findBlocked = defineHandler({
  call: FIND_BLOCKED,
  who: anyPlayer,
  perDay: 2000,
  async run(caller, { code }) {
    const { room } = (await ownRoom(caller, code)) ?? {};
    if (!room) return fail('no-such-player');
    const blocks = await changeBlocks(caller.db, caller.uid, (same) => same);
    const devices = [
      ...room.members.flatMap(({ id, uid, formerUids }) =>
        [uid, ...formerUids].map((each) => ({ id, uid: each })),
      ),
      ...room.pastMembers,
    ];
    const blocked = devices.flatMap(({ id: member, uid }) => {
      const block = blocks.find((each) => each.gameId === null && each.uid === uid);
      return block ? [{ member, id: block.id }] : [];
    });
    return ok({ blocked, nextMember: room.nextId });
  },
});

export const BLOCK_HANDLERS = [blockPlayer, unblockPlayer, listBlocks, findBlocked];
