/**
 * How Korean words end, as a small automaton: each ending leads from one form of a word to another, and marks the word.
 * A leading consonant joins the syllable before it (토끼 + ㄴ데 = 토낀데), and `_` marks a place where a space may be typed.
 */

export type Form =
  | 'noun'
  | 'deed'
  /** A noun with a particle, or an adverb. */
  | 'phrase'
  /** The stem of 이다 or 아니다. */
  | 'be'
  | 'stem'
  /** The 아/어 form. */
  | 'joined'
  | 'finished';

type Particle =
  | 'topic'
  | 'object'
  | 'also'
  | 'to'
  | 'with'
  | 'at'
  | 'toward'
  | 'of'
  | 'or'
  | 'except'
  | 'title'
  | 'first'
  | 'than';
type Mood =
  | 'plain' // 가, 가요: a statement, a question or a request
  | 'state'
  | 'notice' // 가네: never said of oneself
  | 'ask'
  | 'wonder'
  | 'confirm' // 가지, 가죠
  | 'propose'
  | 'invite' // 갈래
  | 'promise'
  | 'order'
  | 'link'
  | 'whether' // 누군지
  | 'when'
  | 'since' // 가니: a question only at the end
  | 'if'
  | 'quote' // 간다고
  | 'report' // 간대
  | 'recall' // 사자라고 했잖아: a report, but perhaps of one's own words
  | 'anyone' // 갈 사람
  | 'thing' // 본 거
  | 'modifier';
type Aspect =
  | 'copula'
  | 'call'
  | 'past'
  | 'will'
  | 'hedge'
  | 'not'
  | 'dont'
  | 'may'
  | 'advice'
  | 'must'
  | 'want'
  | 'favour'
  | 'can';
export type Mark = Particle | Mood | Aspect;

/** `verb` stands for a helping verb's two forms, `stem` and `joined`. */
type Ending = readonly [to: Form | 'verb', marks: readonly Mark[], spellings: string];

const PARTICLES: readonly Ending[] = [
  ['phrase', ['topic'], '은 는 ㄴ 이 가 께서 이가 이는'],
  ['phrase', ['object'], '을 를 ㄹ'],
  ['phrase', ['also'], '도 두 또한'],
  ['phrase', ['to'], '_한테 _에게 께 _한텐 보고 _더러'],
  ['phrase', ['with'], '랑 _이랑 하고 와 과'],
  ['phrase', ['at'], '에 _에서 서 엔 _근처 _근처에 _주변 _쪽 _쪽에서 에다'],
  ['phrase', ['at', 'toward'], '행 _으로 로 _으루 루 _쪽으로'],
  ['phrase', ['of'], '의'],
  [
    'phrase',
    ['or'],
    '나 이나 _중 _중에 _중_하나 _중에_하나 _중_한_명 _중에_한_명 _둘_중_하나 _둘_중_한_명 _둘_중에_하나',
  ],
  ['phrase', ['except'], '_말고 _빼고 _대신 _말구'],
  ['phrase', ['first'], '_부터'],
  ['phrase', ['than'], '보다 _처럼 만큼 _때문에 _땜에 _덕분에'],
  ['phrase', [], '만 까지 끼리 라도 이라도'],
];

export const ENDINGS: Record<Form, readonly Ending[]> = {
  noun: [
    ...PARTICLES,
    ['noun', ['title'], '_님 씨 _분 _형 _형님 쨩 찡'],
    ['noun', [], '들 _같은_거 _같은_건 _따위 팟 _놈 _녀석 _새끼'],
    ['phrase', ['title'], '아 이시여'],
    ['be', ['copula'], '_이'],
    ['finished', ['copula', 'call'], '_야'],
    ['finished', ['copula', 'plain'], '_예요 _에요 요 여 염 용 유 임다 입니당 _임돠 이무니다'],
    ['verb', ['copula', 'past'], '_였'],
    ['noun', ['copula', 'hedge'], '_듯 각 삘 상'],
  ],
  deed: [
    ['deed', [], '_좀 을 를 은 는 도 이 가 만 _쫌 _점 _한_번 이나 _부터'],
    ['deed', ['not'], '_안 _못'],
    ['verb', [], '_하 _치 _까 _맺 _되 _가 _드리 _박 _때리 _넣 _걸 _쓰/_써'],
    ['verb', ['favour'], '_주 _보내'],
    ['finished', ['propose'], '_ㄱ _ㄱㄱ _고고 _콜 _어때 _어떰 _어떠세요 _어떠심 _ㅇㅋ _각'],
    [
      'finished',
      ['order'],
      `_좀 _쫌 _점 _부탁 _부탁해 _부탁함 _부탁드림 _부탁드려 _부탁드립니다 _부탁합니다 _바람 _바랍니다 _요망
        _플리즈 _주셈 _줭 _조`,
    ],
    [
      'finished',
      ['dont'],
      '_말아줘 _말아주세요 _마세요 _마 _ㄴㄴ _ㄴ _노노 _금지 _그만 _그만해 _자제 _자제_좀 _즐 _사절 _작작',
    ],
    ['finished', ['can'], '_가능 _가능함 _가능해 _가능하세요 _가능합니다 _ㄱㄴ _가능한가 _쌉가능'],
    ['finished', ['not'], '_불가 _안_감 _제로'],
    ['finished', ['past'], '_완료 _끝 _완'],
    ['finished', ['anyone'], '_구함 _구해 _구합니다 _모집 _원함 _원해 _제안 _제안함 _제안합니다 _신청'],
    ['verb', ['report'], '_당하 _받'],
    ['noun', ['state'], '_중'],
  ],
  phrase: [['phrase', [], '은 는 ㄴ 도 만 요 여 용 염 서 욤 ㅇ']],
  be: [
    [
      'finished',
      ['plain'],
      `야 세요 세여 셔요 셈 삼 에요 예요 요 여 에여 애요 에용 에염 어요 어유 유 오 올시다 옵니다 외다 지롱
        지비 라네 란다 랍니다 라오 라구 당께 랑께 라능 라고요 라구요 아 얌 양 져 데이 로소이다 로다 올씨다
        ㄹ세 ㄹ_뿐 ㄹ_뿐이야 ㄹ_뿐임 ㄹ_뿐인데 ㄹ_뿐이에요 ㄹ_뿐입니다 구먼유`,
    ],
    ['finished', ['link'], '라 ㄴ대 라서 어서 여서 기에'],
    ['finished', ['if'], '라면 라도 어도 었으면 라_치면 라고_치면 라_치자 라고_치자 라고_쳐 라_쳐 길'],
    ['finished', ['quote'], '라고'],
    [
      'finished',
      ['report', 'recall', 'state'],
      '라고_했잖아 라_했잖아 라고_말했잖아 라고_했는데 라고_했다 라고_말했음 라고_말했는데 랬잖아',
    ],
    ['verb', [], 'ㄹ_수밖에_없'],
    ['finished', ['state'], '라니까 라니깐 란_말이야 란_말임'],
    [
      'finished',
      ['report'],
      `래 랬 라며 라매 라메 라면서 라던데 라는데 라더라 라더니 라네요 라잖아 라니 람서 랍디다 라카네 라카던데
        라는_거 라는_건 라는_게 라는 란`,
    ],
    [
      'verb',
      ['report'],
      '라고_하 라_하 라고_그러/라고_그래 라_그러/라_그래 랬 라고_말하 라고_우기 라고_주장하',
    ],
    ['verb', ['hedge'], '라고_생각하 라_생각하 라고_보 라_보'],
    ['verb', ['hedge', 'not'], '라고_생각_안_하 라고는_생각_안_하 라고_생각하지_않 라고_안_보'],
    ['verb', ['past'], '었 였'],
  ],
  stem: [
    ['stem', [], '으'],
    ['verb', [], '시 고_있 고_계시 기로_하 긴_하 기도_하 기는_하'],
    ['verb', ['will'], '겠 겄 려고_하 고자_하 려_하 도록_하'],
    ['verb', ['want'], '고_싶 고_시프/고_시퍼 고프/고파'],
    [
      'verb',
      ['not'],
      `지_않 진_않 지는_않 지_못하 지도_않 질_않 ㄹ_수_없 ㄹ_수가_없 ㄹ_리_없 ㄹ_리가_없 ㄹ_리는_없 기_힘들
        기_어렵/기_어려워 ㄹ_생각_없`,
    ],
    ['verb', ['want', 'not'], '기_싫 기는_싫 긴_싫'],
    ['verb', ['hedge', 'wonder'], 'ㄹ까_싶 ㄹ까_하 ㄹ까_생각하 ㄹ까_의심되'],
    ['verb', ['can'], 'ㄹ_수_있'],
    [
      'verb',
      ['dont'],
      `지_말 지_마 지는_말 진_말 진_마 지는_마 지도_마 지_좀_마 지_좀_말 지만_말 지만_마 면_안_되 믄_안_되
        ㅁ_안_되 면_안_돼 ㄹ_생각_마 ㄹ_생각_하지_마 ㄹ_생각_말`,
    ],
    ['verb', ['may'], '면_되 면_돼 ㅁ_되 ㄹ_만하'],
    [
      'verb',
      ['advice'],
      `면_좋 는_게_좋 는_것이_좋 는_편이_좋 는_편이_낫/는_편이_나아 는_것이_낫/는_것이_나아
        는_것이_어떠/는_것이_어때 는_것을_추천하 는_쪽이_좋 는_게_답이 는_게_정답이 는_게_상책이
        는_게_최선이 는_게_낫/는_게_나아 는_게_나으/는_게_나아 는_게_맞 기_어떠/기_어때
        는_게_어떠/는_게_어때 는_거_어떠/는_거_어때 는_건_어떠/는_건_어때 는_걸로_하 는_게_안전하
        는_게_이득이 는_걸_추천하 는_거_추천하`,
    ],
    [
      'verb',
      ['hedge'],
      `ㄴ_것_같 ㄴ_거_같 는_것_같 는_거_같 ㄹ_것_같 ㄹ_거_같 ㄹ_꺼_같 ㄴ_거_같애 ㄹ_거_같애 는_거_같애
        ㄴ_듯하 ㄴ_듯_싶 ㄹ_듯_싶 ㄴ가_보 나_보 ㄴ가_싶 지_싶 ㄹ_수도_있 ㄹ지도_모르/ㄹ지도_몰라
        ㄹ_가능성_있 ㄹ_킹능성_있 ㄹ_가능성이_있 ㄹ_가능성_크/ㄹ_가능성_커 ㄹ_확률_높 ㄹ_확률이_높
        ㄹ_가능성_높 ㄹ_가능성이_높 ㄹ_가능성이_크/ㄹ_가능성이_커 ㄴ갑 ㄹ_법하 ㄹ_성_싶 ㄴ_모양이 나_싶`,
    ],
    [
      'noun',
      ['hedge'],
      `ㄴ_듯 는_듯 ㄹ_듯 ㄴ_듯요 ㄴ_둣 ㄴ_득 ㄴ듯ㅇ ㄹ_수도 ㄹ지도 ㄹ_걸 ㄹ_껄 ㄹ_텐데 ㄹ_각 ㄹ_삘 ㄴ_느낌
        ㄴ_각 ㄴ_삘 ㄹ_확률 ㄹ_가능성`,
    ],
    ['noun', ['will'], 'ㄹ_거 ㄹ_꺼 ㄹ_것 ㄹ_예정 ㄹ_생각 ㄹ_계획 ㄹ_테'],
    ['noun', ['thing'], 'ㄴ_거 는_거 ㄴ_것 는_것 ㄴ_게 는_게 던_거 ㄴ거'],
    ['noun', ['anyone'], 'ㄴ_사람 ㄴ_분 는_사람 는_분 ㄴ_애 는_애 ㄴ_놈 는_놈 ㄴ_친구 ㄴ_님'],
    [
      'noun',
      ['anyone', 'invite'],
      `ㄹ_사람 ㄹ_분 ㄹ_애 ㄹ_놈 ㄹ_친구 ㄹ_동물 ㄹ_님 ㄹ_싸람 ㄹ_파티 ㄹ_파티원 ㄹ_팀원 ㄹ_동료 ㄹ_분들
        ㄹ_인원`,
    ],
    ['noun', ['state'], '는_중'],
    ['deed', ['report'], 'ㄴ_척 는_척'],
    [
      'finished',
      ['report'],
      `ㄴ_줄 는_줄 ㄹ_줄 ㄴ대 는대 대 ㄴ다며 다며 다매 ㄴ다매 ㄴ다면서 다면서 ㄴ다던데 다던데 ㄴ다는데 다는데
        ㄴ다더니 다더니 ㄴ다더라 다더라 ㄴ댔 자며 자매 자면서 자더니 재 자는데 자던데 라며 라는데 라던데
        라더니 라매 래 ㄹ_뻔 ㄹ까_말까 ㄹ지_말지 ㄴ다네 ㄴ다잖아`,
    ],
    [
      'verb',
      ['report'],
      `ㄴ다고_하 는다고_하 다고_하 ㄴ다_하 는다_하 다_하 자고_하 자_하 라고_하 라_하 ㄴ댔 댔 쟀 랬 ㄹ_뻔하
        ㄹ_걸_그러/ㄹ_걸_그래`,
    ],
    [
      'finished',
      ['state'],
      `다 ㄴ다 는다 ㅁ ㅂ니다 습니다 슴다 슴 ㅁ다 읍니다 ㅂ니더 ㄴ데이 는데이 데이 심더 거든 거덩 걸랑 잖아
        잖 잔아 자나 잖음 잖슴 소 ㄴ다니까 다니까 다니깐 ㄴ단다 단다 ㄴ다잉 다잉 구먼 ㅁ돠 ㅁ미다 ㅂ니닷 닷`,
    ],
    [
      'finished',
      ['notice'],
      '네 구나 는구나 군 는군 구만 는구만 더라 더라고 더라구 더군 던데 드라 더만 네예 넹 노',
    ],
    ['finished', ['quote'], 'ㄴ다고 는다고 다고 ㄴ다구 다구'],
    ['finished', ['ask'], '냐 느냐 나 ㅂ니까 습니까 냐고 ㄴ교 능교 ㄴ겨 는겨 ㄹ겨 ㄹ껴 ㄴ고 ㄴ가요 는가'],
    ['finished', ['whether', 'ask'], 'ㄴ지 는지 ㄹ지 ㄴ지는 는지는 ㄴ지도 는지도 는지부터 ㄴ지부터'],
    ['finished', ['when'], 'ㄹ_때 ㄹ_땐 ㄹ_때는'],
    ['finished', ['since'], '니'],
    ['finished', ['wonder'], 'ㄹ까 ㄴ가 려나 ㄹ라나 ㄹ려나'],
    ['finished', ['confirm'], '지 죠 쥬 제 징 죵 지예 져'],
    [
      'finished',
      ['propose'],
      `자 는_걸로 는_거다 는_거_추천 는_걸_추천 기_추천 ㅂ시다 자고 자구 자니까 ㅂ시더 입시더 입시다 즈아 쟈
        자꾸나 ㅂ세 자잉 ㅂ쉬다 좌`,
    ],
    ['finished', ['invite'], 'ㄹ래 ㄹ텨 ㄹ레 쉴'],
    [
      'finished',
      ['promise'],
      `ㄹ게 ㄹ께 ㄹ겡 ㄹ깨 ㄹ개 려고 ㄹ라고 ㄹ려고 려구 ㄹ란다 련다 ㄹ랍니다 렵니다 ㄹ거 ㄹ라구 ㄹ라는데
        려는데`,
    ],
    [
      'finished',
      ['order'],
      `세요 세여 세용 세염 새요 세오 떼요 떼염 셈 삼 십시오 십쇼 쇼 슈 소서 라 라고 라니까 렴 거라 시라 시오
        이소 시길 길 길_바람 기_바람 기_바랍니다 도록 센 숑 ㅂ쇼`,
    ],
    [
      'finished',
      ['link'],
      `고 구 는데 ㄴ데 는디 ㄴ디 ㄴ뎅 는뎅 ㄴ덴 니까 니깐 니께 지만 더니 며 면서 길래 기도 므로 다가
        든 든지 거나 러 ㄴ데다 는데도`,
    ],
    [
      'finished',
      ['if'],
      '면 믄 다면 ㄴ다면 는다면 거들랑 ㄹ_경우 려면 ㄹ려면 는_순간 기만_해 기만_해봐 다간 다가는',
    ],
    ['finished', ['modifier'], 'ㄴ 는 ㄹ 던 기 게'],
  ],
  joined: [
    ['verb', ['past'], 'ㅆ ㅆ었'],
    // 살려주면 안 돼? forbids nothing.
    [
      'finished',
      ['favour', 'order'],
      `_주면_안_돼 _주면_안_됨 _주면_안_될까 _주면_안_되냐 _주면_안_되나 _주시면_안_돼 _주시면_안_될까
        _주시면_안_되나 _줌_안_됨`,
    ],
    ['verb', ['favour'], '만_주 는_주 _좀_주'],
    ['verb', ['favour'], '_주 _달 _다오 _드리 _쥬'],
    ['verb', [], '_보 _부리/_부러 _삐 _버리 _두 _놓 _놔 _있'],
    ['verb', ['may'], '도_되 두_되 도_돼 도_좋 도_괜찮 도_ㄱㅊ'],
    ['verb', ['must'], '야_되 야_돼 야_하'],
    ['verb', ['must', 'will'], '야겠 야것'],
    ['finished', ['must', 'will'], '야지 야죠 야징 야제 야쥐'],
    ['finished', ['order'], '라 랏 라잉 라고 라니까'],
    ['finished', ['favour', 'order'], '_줭 _조 _죠 _주라 _주삼 _주소 _줍쇼 _줘라'],
    ['finished', ['link'], '서'],
    ['finished', ['if'], '도 _봤자 _봐야'],
    ['finished', ['advice', 'link'], '야 야만'],
    ['finished', ['plain'], '요 여 용 염 유 욤 욧 영 ㅇ 예 어 아'],
  ],
  finished: [['finished', [], '요 여 용 염 유 욤 ㅇ ㅁ 잉 들 예 이 카이 아 어 오 우']],
};

/** Particles that follow only a vowel, so that 숲가 is "go to the forest". */
export const AFTER_VOWEL = new Set(['가', '는', '를', '와', '랑', '나', '야']);
