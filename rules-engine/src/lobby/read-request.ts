import * as z from 'zod';
import { fail, LANGUAGES, ok, parseJson, type Result } from '../core/index.ts';
import { DIFFICULTIES } from '../food-chain/model/difficulty.ts';
import { HOST_ORDERS } from '../food-chain/model/house.ts';
import { cleanText, MAX_TEXT_LENGTH } from '../food-chain/talk/text.ts';
import { PACES, TIMER_RANGES } from './pace.ts';
import { REPORT_REASONS, type LobbyRefusal, type LobbyRequest } from './request.ts';
import { readRoomCode } from './room-code.ts';
import { RULE_CHOICES } from './room-options.ts';

const anyRequest = z.strictObject({ language: z.enum(LANGUAGES).optional(), leaving: z.string().optional() });
const code = z.string();
const gameId = z.string().regex(/^[A-Za-z0-9-]{1,64}$/);
const name = z.string();
const cast = z.string().max(64);
const seconds = (timer: keyof typeof TIMER_RANGES): z.ZodInt =>
  z.int().min(TIMER_RANGES[timer].least).max(TIMER_RANGES[timer].most);
const timers = z.strictObject({
  meetingSeconds: seconds('meetingSeconds'),
  moveSeconds: seconds('moveSeconds'),
  roundSeconds: seconds('roundSeconds'),
  blameSeconds: seconds('blameSeconds').nullable(),
});
const options = z.strictObject({
  cast: cast.nullable(),
  pace: z.enum(PACES),
  timers,
  rules: z.enum(RULE_CHOICES),
  showNames: z.boolean(),
  predatorsToPeople: z.boolean(),
  openMap: z.boolean(),
});

const requestSchema: z.ZodType<LobbyRequest> = z.discriminatedUnion('type', [
  anyRequest.extend({ type: z.literal('join-queue'), bots: z.boolean() }),
  anyRequest.extend({ type: z.enum(['leave-queue', 'nudge-queue']) }),
  anyRequest.extend({
    type: z.literal('check-in'),
    game: gameId.optional(),
    room: z
      .string()
      .regex(/^[A-Z\d]{1,16}$/)
      .optional(),
  }),
  anyRequest.extend({
    type: z.literal('practice'),
    role: z.string().nullable(),
    difficulty: z.enum(DIFFICULTIES).optional(),
    cast: cast.optional(),
    draft: z
      .string()
      .regex(/^[\da-f]{16}$/)
      .optional(),
    pace: z.enum(PACES).optional(),
    timers: timers.optional(),
  }),
  anyRequest.extend({ type: z.literal('create-room'), name }),
  anyRequest.extend({
    type: z.literal('enter-room'),
    code,
    name: name.nullable(),
    watching: z.boolean().optional(),
  }),
  anyRequest.extend({ type: z.literal('enter-listed'), listing: z.uuid(), name, watching: z.boolean() }),
  anyRequest.extend({
    type: z.enum(['leave-room', 'start-room', 'call-host', 'stay-host', 'ready-check']),
    code,
  }),
  anyRequest.extend({ type: z.literal('answer-ready'), code, ready: z.boolean() }),
  anyRequest.extend({ type: z.literal('set-watching'), code, watching: z.boolean() }),
  anyRequest.extend({ type: z.literal('list-room'), code, title: z.string().nullable() }),
  anyRequest.extend({ type: z.literal('order-game'), code, gameId, order: z.enum(HOST_ORDERS) }),
  anyRequest.extend({ type: z.literal('set-options'), code, options: options.partial() }),
  anyRequest.extend({ type: z.enum(['remove-member', 'hand-over']), code, member: z.int() }),
  anyRequest.extend({ type: z.literal('claim-seat'), code, name }),
  anyRequest.extend({ type: z.literal('judge-claim'), code, claim: z.int(), approve: z.boolean() }),
  anyRequest.extend({
    type: z.literal('report'),
    gameId,
    seat: z.int(),
    reason: z.enum(REPORT_REASONS),
    note: z.string().overwrite(cleanText).max(MAX_TEXT_LENGTH),
  }),
]);

/** Checks the shape of the JSON that a client sent. */
export function readRequest(body: unknown): Result<LobbyRequest, LobbyRefusal> {
  const { data: request } = requestSchema.safeParse(parseJson(String(body)));
  if (!request) return fail('malformed');
  if (!('code' in request)) return ok(request);
  const code = readRoomCode(request.code);
  return code === null ? fail('no-such-room') : ok({ ...request, code });
}
