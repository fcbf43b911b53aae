import * as z from 'zod';
import { LANGUAGES } from '../../core/index.ts';
import { AREAS } from './ruleset.ts';
import { TOPICS } from './topics.ts';

/** How a line was put: what a bot needs to answer it, even if it has no signals. A field that doesn't apply is left out. */
export const cuesSchema = z.object({
  language: z.enum(LANGUAGES).exactOptional(),
  /** The players spoken to by number or nickname: "3번님", "콩아 뭐해", "hey 3". */
  addressed: z.array(z.int()).readonly().exactOptional(),
  /** The animal spoken to: "사자님 살려주세요". */
  called: z.string().exactOptional(),
  /** The animal that it says, or asks whether, the listener is: "너 사자지?", "I know you're the crow". */
  youAre: z.string().exactOptional(),
  /** Whether it says "you" (너, 님) or "everyone" (다들, 여러분, guys). */
  audience: z.enum(['you', 'everyone']).exactOptional(),
  /** Whether it is for one listener whom it does not name, as a reply is. */
  isReply: z.literal(true).exactOptional(),
  asks: z.literal(true).exactOptional(),
  topic: z.enum(TOPICS).exactOptional(),
  /** The next likeliest topics, each with its odds against the first. A listener may know better than the words. */
  orElse: z
    .array(z.object({ topic: z.enum(TOPICS), odds: z.number() }))
    .readonly()
    .exactOptional(),
  /** What another of its sentences is about. */
  secondTopic: z.enum(TOPICS).exactOptional(),
  /** What it binds its speaker to: "안 먹을게", "여기 있자", a bare "나도", or a place put forward, as in "1라 강?". */
  pledge: z.enum(['truce', 'stay', 'same', 'place']).exactOptional(),
  /** The first player, animal and place that it names at all, as in "3번", "너 사자야?" or "강". */
  seat: z.int().exactOptional(),
  role: z.string().exactOptional(),
  area: z.enum(AREAS).exactOptional(),
  /** The second, as in "3번이랑 5번". */
  otherSeat: z.int().exactOptional(),
  otherRole: z.string().exactOptional(),
  otherArea: z.enum(AREAS).exactOptional(),
  /** For each of its signals with a place, the round that it names: "3라는 숲에서 보자". */
  rounds: z.array(z.int()).readonly().exactOptional(),
  /** Whether it is nothing but such a name, or a bare "me" (나, 저요, 손!): the short answer to a question. */
  bare: z.enum(['name', 'me']).exactOptional(),
});
export type Cues = Readonly<z.infer<typeof cuesSchema>>;
