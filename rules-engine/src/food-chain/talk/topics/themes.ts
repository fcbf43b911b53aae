import type { Theme } from '../../model/game-topics.ts';
import type { TopicWords } from './words.ts';

/** Single words that show roughly what a line is about, for when nothing narrower fits. */
export const THEME_WORDS: Record<Theme, TopicWords> = {
  'on-allies': {
    ko: `연합 (같은|우리|내)편 동료 아군 피식자 초식`,
    en: `alliance, allies, ally, teammates?, prey, herbivores?, shield`,
  },
  'on-info': { ko: `정보 엿[보봐본봤볼] 볼수있 단서 힌트`, en: `info\\w*, intel, peek\\w*, clues?, hints?` },
  'on-claims': {
    ko: `정체 밝[히혀힌혔힐] 공개 직공 사칭 커밍 말하면안 까(면|도|는|지|야)`,
    en: `claim\\w*, reveal\\w*, identity, roles?, (my|your|ur) animal, out(ed|ing) \\w+, pretend\\w*`,
  },
  'on-pairs': { ko: `{who}.*{who}.*(같|둘|편|팀|친|비슷)`, en: `{who} (and|&) {who} (are|seem|sound|look)` },
  'on-hunters': { ko: `포식자 육식 맹수`, en: `predators?, carnivores?, hunters?` },
  'on-eating': {
    ko: `(?<!까|마음|욕)먹 (?<![가-힣])밥 내밥 사냥 잡[아으는을]`,
    en: `eat\\w*, ate, hunt\\w*, bite, meals?, menu, snacks, kill\\w*`,
  },
  'on-dying': {
    ko: `죽 사망 목숨 살[아고려면] 생존`,
    en: `die, dies, (?<!^im )dying, dead, death, surviv\\w+, alive`,
  },
  'on-winning': {
    ko: `이[기길긴겨김겼] 우승 승리 (?<![가-힣])운[이은도] 자신`,
    en: `wins?, winning, winner, lose, losing, luck\\w*`,
  },
  'on-trust': {
    ko: `믿 거짓 구라 속[이여] 의심 수상 이상[하해]`,
    en: `trust\\w*, believ\\w+, lie, lies, lying, liars?, sus\\w*, weird, honest\\w*`,
  },
  'on-chat': { ko: `채팅 대답 답[이을장] 말투 타자`, en: `chat, messages?, repl(y|ies), typing, answers?` },
};
