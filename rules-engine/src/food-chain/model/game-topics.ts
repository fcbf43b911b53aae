/** Talk of the game that no signal covers. Like any topic, it is never shown, and changes no bot's beliefs. */
export const GAME_TOPICS = [
  // The rules
  'absent-animal', // 뱀 있음? in a cast with no snake
  'ask-stronger', // 악어랑 독수리 누가 더 세?, what eats the hyena
  'ask-home', // 토끼 어디 살아?, who lives in the river
  'ask-flight', // 하늘은 새만 가?, can the rat fly
  'ask-win-dead', // 죽어도 이길 수 있어?
  'ask-knows', // 악어새면 악어 누군지 알겠네?
  'ask-goal', // 하이에나 승리 조건, whose side is the rat on
  'ask-can-attack', // 뱀은 공격 못 해?
  'ask-why-starved', // 사자님 왜 굶었어요
  'ask-starving', // 사자는 매 라운드 먹어야 돼?
  'ask-ability', // 염소 능력이 뭐야
  'ask-members', // 연합이 누구누구야, which animals are in the alliance
  'ask-shield', // 하나라도 안 오면?
  'ask-rounds', // 몇 라운드까지 있어?
  'ask-return', // 2라엔 집 가야 되지?
  'ask-peek-rule', // 엿보기 언제 열려?
  'ask-graveyard', // 죽으면 뭐 해요
  'vote', // 투표하자

  // What has been said
  'dilemma', // 둘 중 하나는 먹어야 되는데
  'overheard', // 사자도 이 채팅 보는데
  'misread', // 그게 아니고, i meant 4
  'confused', // 아 헷갈려
  'calls-animal', // 토끼 계시면 1 쳐주세요
  'told-you', // 가지 말랬잖아, i told you not to
  'ask-recap', // 정보 정리 좀, who claimed what
  'ask-unclaimed', // 아직 안 깐 사람, who hasn't claimed
  'ask-caller', // 강 가자고 한 사람 누구야
  'ask-claimant', // 토끼라고 한 사람 누구였지
  'ask-why-told', // 왜 내 정체 까냐, why would you tell us
  'ask-why-lied', // 왜 뱀이라고 구라 쳤어?
  'ask-reason', // 7번이 왜 사자야?
  'ask-opinion', // 3번 믿어도 돼?, can anyone vouch for 3
  'ask-claim', // 5번이 뭐라고 했더라
  'ask-decision', // 그래서 어디로 가?, where did we land
  'double-claim', // 수달이 둘인데?
  'disguise', // 변장했을 수도
  'hearsay', // 6번 사자래
  'ask-why-bitten', // 왜 날 쳐, why me and not the crow
  'accuse-kill', // 너 아까 3번 먹었잖아
  'accuse-hunter', // 너 포식자지
  'prove-it', // 뱀이면 증명해 봐
  'talkative', // 너 왜 이렇게 말이 많아
  'impostor', // 가짜가 섞여 있어
  'ask-kind', // 혹시 피식자세요?
  'coax', // 말해 봐 비밀 지킬게
  'quiet', // 8번 왜 말이 없어
  'whispering', // 둘이 귓 하네, 너네 짰지
  'why-me', // 왜 나만 의심해
  'argue', // 내가 사자면 말했겠냐
  'gives-reason', // 엿봤으니까 알지
  'gives-credit', // 네 말이 맞았어, should have listened
  'side-with', // 3번 말대로 하자
  'side-against', // 5번 의견에 반대
  'defend', // 3번 몰아가지 마

  // Plans and offers
  'ask-later', // 2라는 어떡해?
  'ask-head-count', // 우리 몇 명 모였어?
  'alliance-lost', // 연합 깨진 것 같아
  'ask-whereabouts', // 사자 어디 갈까
  'what-if', // 사자가 들에 오면 어떡해
  'doubt-place', // 숲은 너무 뻔해, 함정 아님?
  'plot', // 사자 굶기자
  'tip', // 숲 가면 먹을 거 많아
  'place-talk', // 하늘에 독수리 있잖아
  'stay-here', // 다음에도 여기 있자
  'huddle', // 다 같이 한 군데 모이자
  'stay-home', // 난 집에 있을래
  'scatter', // 흩어지자
  'ask-everyone', // 정체 하나씩 까자
  'ask-findings', // 뭐 알아낸 사람?
  'swap-animals', // 너 알려주면 나도 알려줄게
  'swap-peeks', // 엿본 거 교환하자
  'offer-secret', // 좋은 거 알려줄까
  'peek-tease', // 엿봤는데 대박
  'ask-need', // 뭐 도와줄까
  'tag-along', // 나도 껴도 돼?
  'ask-peeked-me', // 나 엿본 사람?
  'peek-me', // 못 믿겠으면 나 엿봐
  'will-peek', // 나 3번 엿볼게
  'peek-them', // 누가 5번 좀 봐줘
  'seeks-pick', // 나한테 어필해 봐, convince me to pick you
  'has-picked', // 너한테 걸었다, my pick is 3
  'back-me', // 까마귀 나한테 걸어
  'ask-pick', // 누구 찍을까, 너구리 누구한테 걸었어
  'ask-timing', // 거북이 언제 숨을 거야
  'offers-self', // 배고프면 나 먹어
  'points-at-meal', // 3번이 제일 맛있어 보이는데, 3 is free food
  'volunteer', // 자원할 사람

  // The speaker
  'admits-lie', // 사실 구라였어
  'own-goal', // 사자만 죽으면 나 이기는데
  'flatter', // 사자 형님 충성
  'takes-side', // 나 사자 편이야
  'is-prey', // 나 포식자 아님, I'm in the alliance too
  'is-hunter', // 나 포식자다
  'not-worth-it', // 나 먹어 봤자 배도 안 차
  'trust-nobody', // 믿을 놈이 없네
  'never-mind', // 아니다 됐다
  'watching', // 난 구경만 할게
  'lead', // 나만 믿어, follow my lead
  'unfair', // 수달 너무 불리한 거 아님?
  'bad-deal', // 또 토끼네
  'noise', // 꽥꽥, roar
  'trusts-you', // 이제 너 믿을게, you kept your word

  // The rounds
  'ask-why-spared', // 왜 아무도 날 안 물어
  'ask-why-nothing', // 왜 아무 일도 없었지
  'ask-absent', // 3번 어디 갔어?
  'ask-missing', // 청둥오리 어디 감?, where is your croc
  'ask-why-absent', // 너 왜 숲에 안 왔어?
  'ask-why-here', // 왜 여기 왔어?
  'ask-your-home', // 너 여기 살아?
  'ask-past', // 1라 때 어디 있었어?
  'ask-meal', // 1라에 누구 먹었어?
  'ask-news', // 거기서 무슨 일 있었어?
  'ask-how-lived', // 어떻게 살았어?
  'ask-is-alive', // 4번 아직 살아 있어?
  'ask-alive', // 사자 아직 살아 있나
  'ask-victim', // 방금 죽은 애 뭐였을까
  'was-attacked', // 나 방금 공격 당했어
  'has-eaten', // 내가 먹었다 왜
  'witness', // 방금 봤지?
  'stalemate', // 아무도 안 움직이네
  'mourn', // 5번 명복을 빕니다
  'ask-hunters-left', // 포식자 몇 마리 남았어?
  'ask-toll', // 몇 명 죽었어?
  'death-toll', // 벌써 반이나 죽었네
  'crowd', // 사람 많다
  'am-i-next', // 다음은 나인가
  'last-stretch', // 한 라운드만 버티자
  'clock', // 10초 남았다
  'relief', // 살아서 다행
  'fooled', // 와 완전 속았네
  'hindsight', // 뱀인 줄 몰랐지
  'next-game', // 다음 판엔 사자 하고 싶다
] as const;
export type GameTopic = (typeof GAME_TOPICS)[number];

export function isGameTopic(topic: string | undefined): topic is GameTopic {
  return GAME_TOPICS.some((known) => known === topic);
}

/** What a line is about when only one word of it is known. */
export const THEMES = [
  'on-allies',
  'on-info',
  'on-claims',
  'on-pairs',
  'on-hunters',
  'on-eating',
  'on-dying',
  'on-winning',
  'on-trust',
  'on-chat',
] as const;
export type Theme = (typeof THEMES)[number];
