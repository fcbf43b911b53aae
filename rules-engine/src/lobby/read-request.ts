import { z } from 'zod';
import { fail, ok, type Result } from '../core/index.ts';
import { cleanText, MAX_TEXT_LENGTH } from '../food-chain/talk/text.ts';
import { REPORT_REASONS, type LobbyRefusal, type LobbyRequest } from './request.ts';
import { readRoomCode } from './room-code.ts';
import { PACES, RULE_CHOICES } from './room-options.ts';

const code = z.string();
const name = z.string();
const options = z.strictObject({ pace: z.enum(PACES), rules: z.enum(RULE_CHOICES), showNames: z.boolean() });

const requestSchema: z.ZodType<LobbyRequest> = z.discriminatedUnion('type', [
  z.strictObject({ type: z.literal('join-queue'), bots: z.boolean() }),
  z.strictObject({ type: z.enum(['leave-queue', 'nudge-queue']) }),
  z.strictObject({ type: z.literal('practice'), role: z.string().nullable() }),
  z.strictObject({ type: z.literal('create-room'), name }),
  z.strictObject({ type: z.literal('enter-room'), code, name: name.nullable() }),
  z.strictObject({ type: z.enum(['leave-room', 'start-room']), code }),
  z.strictObject({ type: z.literal('set-options'), code, options: options.partial() }),
  z.strictObject({ type: z.literal('remove-member'), code, member: z.int() }),
  z.strictObject({ type: z.literal('claim-seat'), code, name }),
  z.strictObject({ type: z.literal('judge-claim'), code, claim: z.int(), approve: z.boolean() }),
  z.strictObject({
    type: z.literal('report'),
    gameId: z.string().regex(/^[A-Za-z0-9-]{1,64}$/),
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

function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}
