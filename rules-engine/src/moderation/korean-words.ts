// Where this game disagrees with korcen's lists. Each entry is a regular expression.

const START = '(?<![가-힣\\d])';
const END = '(?![가-힣])';
/** What is typed between the syllables of a word to get it past a filter. */
const GAP = '[^가-힣ㄱ-ㅣa-z]{0,3}';

/** Everyday speech that holds one of korcen's words. It is hidden from korcen. */
export const EVERYDAY = [
  // Verb endings: 엿보지, 사자지, 배고픈지.
  '[보자]지|보짓|(?<=[가-힣])운지|랄지|텐가|깔보|꼽나',
  // Common misspellings of 쫓다 and 줬다, and a vowel left by a slip of the finger.
  '쫒|좇|줫|(?<=[가-힣ㄱ-ㅕㅛ-ㅣ])ㅗ+|ㅗ+(?=[ㅏ-ㅕㅛ-ㅣ])',
  // Dying, going hungry and being surprised are what the game is about.
  '[뒤뒈][져질진](?!라|래)|디진다|(?<![가-힣])세끼|(?<=하루|삼시)세끼|ㅁㅊ(?![ㄴ놈년])|ㅁ[친쳤](?![놈년])|미ㅊ',
  // 개 as "very", and 게 as an ending.
  '개(?:쎄|쎅|습|넘[어게었치는]|드립|논리)|(?<=[가-힣])게(?=[넘놈년색같젓너노])',
  // Two words typed without their space: 다시바꿔, 빨리발견, 혼자위험.
  '(?<=[다역혹잠무즉감표동임])시(?=[바방불벌팔])|(?<=[다역혹잠즉])시(?=발[견표동언각])|[리치]발|발씨|시방(?=향)',
  '자위(?=[험치협에로해한주쪽])|새까(?=[맣만매먹마])|돌아이(?=동)|짱게(?=임)|같은년(?=[도생])|꺼져(?=\\s?(?:버[렸린]|있))',
  // Initials that run into their neighbours: 그렇지ㄹㅇ, ㄱㅅㅂㅂ.
  'ㅅㅅ|지ㄹ(?=[ㅇㄹ])|자ㅈ|(?<=ㄱ)ㅅ(?=[ㅂ바])|ㄴㄱ(?=[마빠])',
  // Names.
  '박정희|길라임|가카|야스|애널|셰리|남창',
];

/** Abuse that korcen does not know, that spans a space, or that an animal's name would hide. */
export const INSULTS = [
  `새끼(?:[야아들가는냐임네를랑도한]|${END})|쥐랄(?!까)|(?:미친|이|저|그|개|병신|백수)\\s?새기(?![다고는면어])`,
  `${START}(?:씨${GAP}(?:이${GAP})*[발팔빨벌]|시${GAP}(?:이${GAP})*[발팔](?:[놈년련럼롬아새]|${END}))`,
  `${START}[병븅빙벙]${GAP}[신싄](?![고청호기경])|븅[신싄]|${START}지${GAP}랄|${START}개${GAP}[새세색]${GAP}[끼기키]`,
  '미친\\s?(?:[년놈련넘뇬]|새[끼기])|ㅁㅊ[ㄴ놈년]|[썅쌍잡]\\s?[년놈]|년놈|(?<!\\d)18[놈련]|(?:걸레|돼지|보지|김치|메갈|짱깨)\\s?년',
  `${START}[이저그]년(?:[아이은들을]|${END})|[는한친런딴]년(?:[아이은들]|${END})`,
  `${START}(?:니|네|너네|니네|느그|너희)\\s?(?:[애에][미비]|엄마\\s?(?:없|뒤|죽|창))|느개비|[애에]미\\s?[애에]비|엠생|[애에][미비]\\s?(?:없|뒤|뒈|터)`,
  `${START}(?:니|년)\\s?[보자]지(?!\\s?[마말않못도는만])|${START}[보자]지(?:털|빨|물${END}|구멍)|보빨|젖[탱통]|딸[치칠친]|딜도|강간[범당해한할마]|사까시`,
  `엿\\s?(?:먹|이나)|${START}[좆좃좁ㅈ]\\s?(?:밥|까[라고]?${END})|졵|씹[덕창새놈선치빨년련]|ㅆ[창덕]|아가리(?!\\s?(?:[가를]\\s?)?(?:크|커|벌|속|로|에))|아닥(?![다])|주[둥뎅댕][이아]\\s?(?:닥|닫|다물|털|[처쳐]|여물)|꼴[리려린릴림]`,
  '틀딱|틀니|찐따|저능아|정박아|지진아|무뇌[아충]|(?<![\\d가-힣])등신(?!대)|빠가야|돌대가리|닭대가리|골\\s?빈|멍충|꼴통|벌레(?:들|같|새)|인간\\s?쓰레기|쓰레기(?:들|야|같은\\s?[놈년새])|양아치|호로(?:새|자식)',
  '[맘한일베메갈페미]충(?![분전격돌])|한녀(?![석])|메갈(?!로)|[김된스]\\s?[치장시][녀남](?![은아])|개독|좌좀|수꼴|홍어[새년놈들냐야]|기레기|매국[노당]|전라디언|조센|똥남아|똥꼬',
  '(?<!(?:한테|에게|로)\\s?)자살\\s?(?:해라|하세요|하셈|추천)|나가\\s?(?:죽어|뒤져|뒈져)|[뒤뒈]져\\s?버려',
  // Typed with the keyboard left in English, or romanised.
  '\\b(?:tlqkf|qudtls|wlfkf|rotorl|s?s[h]?ibal|gaesaekki)',
];

/** Verb endings in a sentence, but nothing else at the start of a name. */
export const INSULTS_IN_A_NAME = [
  `${START}[왕개큰]?[보자]지(?!\\s?[마말않못도는만])|[김이박최][보자]지${END}|야스${END}|애널${END}|강간${END}`,
];
