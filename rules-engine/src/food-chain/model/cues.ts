import * as z from 'zod';
import { LANGUAGES } from '../../core/index.ts';
import { GAME_TOPICS, THEMES } from './game-topics.ts';
import { AREAS } from './ruleset.ts';
import { signalSchema } from './signal.ts';

const SMALL_TALK = [
  'laugh', // ㅋㅋㅋ, lol
  'surprise', // 헐, whoa
  'thanks',
  'sorry',
  'praise', // 잘하네, nice one
  'insult',
  'threat', // 너 먹는다, you're next
  'promise', // 안 먹을게, I won't eat you
  'bargain', // 살려주면 알려줄게, spare me and I'll tell you
  'trust-me', // 진짜야 믿어줘, I swear
  'fear', // 무섭다, I'm so dead
  'hunger', // 배고파, I need to eat
  'lament', // 아 죽었네, 망했다, 억울해
  'boast', // 내가 이겼다, ez
  'blame', // 너 때문에 졌잖아, 왜 안 왔어, you betrayed me
  'cheer', // 화이팅, good luck
  'good-game', // 수고, gg
  'goodbye',
  'newcomer', // 처음이에요, first game
  'anyone-there', // 왜 다들 조용해, hello??
  'ask-why', // 왜?, 근거는?, how do you know
  'ask-sure', // 진짜?, 믿어도 돼?, really?
  'ask-suspect', // 누가 수상해?, who's lying
  'ask-target', // 누구 먹을까, who should I eat
  'ask-plan', // 어떡하지, what do we do
  'ask-killer', // 누가 죽였어, how did you die
  'ask-me', // 나 뭐 같아?, do you trust me
  'ask-winner', // 누가 이길까, who did you predict
  'ask-bot', // 너 봇이지, any humans here
  'ask-rules', // 뱀 공격하면 어떻게 돼, how do I win
  'ask-whisper', // 귓 주세요, dm me
  'ask-safe', // 어디가 안전해?, 여긴 안전한가, where is safe
  'ask-predator', // 여기 포식자 있어?, 포식자 자수해라, is everyone here prey
  'ask-allies', // 연합 누구 있어?, 피식자 모여라, any allies
  'ask-whom-to-peek', // 누구 엿볼까, who should I check
  'ask-hungry', // 배고파?, 밥 먹었어?, are you going to eat me
  'ask-again', // 뭐라고?, 무슨 말이야, what?
  'ask-back', // 너는?, and you?
  'ask-count', // 몇 명 남았어?, how many are dead
  'ask-own-killer', // 누가 나 죽였어?, why did I die
  'ask-promise', // 꼭 와야 돼, 약속이다?, promise you'll be there
  'turnout', // 다 왔네, 약속대로 왔네, are all four of us here
  'reassure', // 걱정 마, 나 안 배고파, relax
  'awkward', // 어색하네, 둘뿐이네, well this is awkward
  'me-too', // 나도, same here
  'peace', // 싸우지 말자, let's all be friends
  'taunt', // 먹어 봐, 덤벼, come get me
  'warning', // 악어 조심해, watch out
  'hunch', // 그냥 느낌, just a feeling
  'bored', // 심심하다, so boring
  'hush', // 조용히 해, stop spamming
  'wait', // 잠깐만, hold on
  'real-life', // 점심 뭐 먹지, 몇 살이야, where are you from
] as const;
export type SmallTalk = (typeof SMALL_TALK)[number];

/** What a line is about, beyond its signals. A topic is never shown, and puts no words in the speaker's mouth. */
export const TOPICS = [...GAME_TOPICS, ...SMALL_TALK] as const;
export type Topic = (typeof TOPICS)[number];

const MOODS: readonly Topic[] = ['laugh', 'surprise', 'praise', 'lament', 'boast', 'cheer'];

/** Whether a topic is only a line's tone. What the line names or asks matters more. */
export function isMood(topic: Topic | undefined): boolean {
  return MOODS.some((mood) => mood === topic);
}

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
  asks: z.literal(true).exactOptional(),
  topic: z.enum(TOPICS).exactOptional(),
  /** Only for a line with no signal and no topic. */
  theme: z.enum(THEMES).exactOptional(),
  /** The first player, animal and place that it names at all, as in "3번", "너 사자야?" or "강". */
  seat: z.int().exactOptional(),
  role: z.string().exactOptional(),
  area: z.enum(AREAS).exactOptional(),
  /** The second, as in "3번이랑 5번". */
  otherSeat: z.int().exactOptional(),
  otherRole: z.string().exactOptional(),
  /** What one of its sentences asks, where the line as a whole is too strange to be given that reading. */
  question: z.array(signalSchema).readonly().exactOptional(),
  /** For each of its signals with a place, the round that it names: "3라는 숲에서 보자". */
  rounds: z.array(z.int()).readonly().exactOptional(),
  /** Whether it is nothing but such a name, or a bare "me" (나, 저요, 손!): the short answer to a question. */
  bare: z.enum(['name', 'me']).exactOptional(),
});
export type Cues = Readonly<z.infer<typeof cuesSchema>>;
