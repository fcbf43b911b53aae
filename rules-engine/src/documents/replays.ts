import * as z from 'zod/mini';
import { REPLAY_VERSION, type Replay } from '../food-chain/rules/replay.ts';
import { replaySchema } from '../food-chain/stored/replay-schema.ts';
import { upgradeReplayV1 } from '../food-chain/stored/upgrade-replay.ts';
import type { Stamp } from './common.ts';
import { stampField } from './fields.ts';
import { defineFormat } from './format.ts';
import { replayPath } from './games.ts';

export interface ReplayDoc extends Replay {
  readonly endedAt: Stamp;
}

export const REPLAY = defineFormat<ReplayDoc, [gameId: string]>({
  path: replayPath,
  version: REPLAY_VERSION,
  schema: z.object({ ...replaySchema.shape, endedAt: stampField }),
  upgrades: { 1: upgradeReplayV1 },
});
