import * as z from 'zod/mini';
import type { PublicView, Refusal, Seat, View } from '../food-chain/index.ts';
import { NO_HOUSE_RULES } from '../food-chain/model/house.ts';
import { upgradeViewV1 } from '../food-chain/stored/upgrade-view.ts';
import type { Restraint } from '../lobby/sanctions.ts';
import type { Stamp } from './common.ts';
import { idField, stampField } from './fields.ts';
import { defineFormat } from './format.ts';
import { originField, readerField, type Origin, type Reader } from './games.ts';

export const viewsPath = (gameId: string): string => `games/${gameId}/views`;
export const viewPath = (gameId: string, uid: string): string => `${viewsPath(gameId)}/${uid}`;
export const spectatorPath = (code: string, gameId: string): string => `rooms/${code}/tables/${gameId}`;

export interface SpectatorDoc extends Omit<PublicView, 'roles'> {
  readonly version: number;
  /** The roles are not repeated in every view: they are in `rulesets/{rulesetHash}`. */
  readonly rulesetHash: string;
  readonly origin: Origin;
  /** A room's display names by seat, from seat 1; null until they may be shown. */
  readonly names: readonly (string | null)[] | null;
  readonly expireAt: Stamp;
}

/** How a command ended. */
export interface Answer {
  readonly id: string;
  /** As it was sent. */
  readonly nonce: number | null;
  readonly refusal: Refusal | null;
}

export interface ViewDoc extends SpectatorDoc, Omit<View, 'roles'> {
  readonly phaseId: string;
  /** This player's messages are those whose `to` holds this. */
  readonly reader: Reader;
  /** The `to` of a line that this player writes now: a reader for each seat in `chat.to`. */
  readonly audience: readonly Reader[] | null;
  /** The answers to this player's latest commands, oldest first. */
  readonly answers: readonly Answer[];
}

/**
 * A view as Firestore holds it. Beside `json` is only what the security rules and expiry read: Firestore's work
 * grows with the number of values, and one death rewrites every view.
 */
export interface PackedView extends Partial<Restraint>, Pick<ViewDoc, 'version' | 'expireAt' | 'phaseId'> {
  readonly seat: Seat;
  readonly left: boolean;
  readonly chat: { readonly channel: string; readonly to: readonly Reader[] } | null;
  readonly json: string;
}

export function packView({ version, expireAt, phaseId, audience, ...rest }: ViewDoc): PackedView {
  const { seat, left } = rest.me;
  const chat = rest.chat && audience && { channel: rest.chat.channel, to: audience };
  return { version, expireAt, phaseId, chat, seat, left, json: JSON.stringify(rest) };
}

/** A part that the engine builds from its own checked state. Only its outline is checked again here. */
const part = <Part>(): z.ZodMiniType<Part> =>
  z.custom<Part>((value) => typeof value === 'object' && value !== null, 'expected an object');

const publicFields = {
  version: z.int(),
  rulesetHash: idField,
  origin: originField,
  names: z.nullable(z.array(z.nullable(z.string()))),
  expireAt: stampField,
  rules: part<View['rules']>(),
  house: z._default(part<View['house']>(), NO_HOUSE_RULES),
  phase: part<View['phase']>(),
  players: z.array(part<View['players'][number]>()),
  botCount: z.int(),
  events: z.array(part<View['events'][number]>()),
  results: z.nullable(z.array(part<NonNullable<View['results']>[number]>())),
  payouts: z._default(z.nullable(z.array(part<NonNullable<View['payouts']>[number]>())), null),
};

export const answersField: z.ZodMiniType<readonly Answer[]> = z.array(part<Answer>());

const packedView = z.object({
  version: z.int(),
  expireAt: stampField,
  phaseId: z.string(),
  chat: z.nullable(z.object({ to: z.array(readerField) })),
  json: z.string(),
});

const unpackedView: z.ZodMiniType<ViewDoc> = z.looseObject({
  ...publicFields,
  phaseId: z.string(),
  reader: readerField,
  audience: z.nullable(z.array(readerField)),
  answers: answersField,
  me: part<View['me']>(),
  company: z.array(z.int()),
  chat: z.nullable(z.object({ channel: z.string(), to: z.array(z.int()) })),
  legal: part<View['legal']>(),
  graveyard: z._default(z.nullable(part<NonNullable<View['graveyard']>>()), null),
});

export const VIEW = defineFormat({
  path: viewPath,
  version: 2,
  schema: z.pipe(
    z.pipe(
      packedView,
      z.transform(({ json, chat, ...beside }): unknown => ({
        ...JSON.parse(json),
        ...beside,
        audience: chat?.to ?? null,
      })),
    ),
    unpackedView,
  ),
  upgrades: {
    1: (old) => ({
      ...old,
      json: JSON.stringify({
        ...upgradeViewV1(JSON.parse(String(old.json))),
        chat: old.chat,
        reader: old.seat,
      }),
    }),
  },
});

export const SPECTATOR = defineFormat<SpectatorDoc, [code: string, gameId: string]>({
  path: spectatorPath,
  version: 2,
  schema: z.looseObject(publicFields),
  upgrades: { 1: upgradeViewV1 },
});
