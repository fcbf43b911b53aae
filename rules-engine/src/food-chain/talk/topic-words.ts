import type { Topic } from '../model/cues.ts';

/**
 * The words that show what a line is about, as regular expressions. The first topic that fits is taken, so the narrow
 * ones come first. Korean is matched with its spaces removed, and English by whole words, with no apostrophes. The only
 * punctuation left is a question mark, which in English stands apart.
 */
export const TOPIC_WORDS: Record<Topic, { readonly ko: string; readonly en: string }> = {
  'real-life': {
    ko: `(점심|저녁|아침|야식)(에|은|으로)?(뭐|메뉴|먹) 몇살 나이가 어디(살|사[세는냐]) 날씨 학교 회사 숙제
      시험 출근 퇴근 치킨 피자 라면 엄마 아빠 남친 여친 남자[야임예세] 여자[야임예세] 주말 유튜브 mbti
      화장실 이름이뭐`,
    en: `where (are|r) (you|u) from, where do (you|u) live, how old, weather, school, homework, at work,
      pizza, my (mom|dad|cat|dog|boss), (boy|girl)friend, weekend, youtube, discord,
      whats for (lunch|dinner), real name, how (are|r) (you|u)( doing| today)?( \\?)?$`,
  },
  'ask-own-killer': {
    ko: `(누가|누구야).*(나|날|저|절)를?(죽|먹|잡|쳤|공격) (나|날|저|절)를?누가(죽|먹|잡|쳤)
      (나|날|저|절)를?(죽인|먹은|잡은).*누구 (나|내가|저|제가)(왜|어떻게|어케|누구한테)(죽|먹[혔힘힌])`,
    en: 'who (just )?(killed|ate|attacked|got) me, (why|how) (did i die|am i dead), what killed me',
  },
  'ask-promise': {
    ko: `꼭(와|오[세셔]|지켜|모여) 빠지(지마|면) 약속(이다|이야|이지|이죠|해줘|해요|하는거|지켜|할거) 올거(지|죠)`,
    en: `promise (me|youll|you will|ull), do (you|u) promise, promise \\?, (you|u) better (come|show|be there), dont (flake|bail)`,
  },
  turnout: {
    ko: `(다|다들|모두|넷다|전부|진짜|약속대로)(왔|모였|오셨|모인) 와(줬|주셨)`,
    en: `(everyone|everybody|all|all of us|you|u)( is| are| actually)? (came|showed|made it), (are|is) (we all|all \\w+ of us|everyone) here, gangs all here`,
  },
  reassure: {
    ko: `걱정(마|하지|ㄴ) 안심해 안심하[세셔] 쫄지마 겁먹지 배안고[파픔프] 안배고[파픔프]`,
    en: `relax, dont worry, no worries, not hungry, calm down, im harmless`,
  },
  awkward: {
    ko: `어색 뻘쭘 둘(뿐|만있|밖에) 단둘`,
    en: `awkward, just (us|the two of us|you and me), only us`,
  },
  'ask-count': {
    ko: '몇(명|마리)이?나?(남|살|죽[었음은]|있|이[야에]|임) (누가|누구)(남았|남음|살아있|살았) 생존자몇',
    en: 'how many .*(left|alive|dead|died|here|remain\\w*), whos? (is )?(still )?(alive|left)',
  },
  'ask-whom-to-peek': {
    ko: `(누구|누굴|몇번)를?(엿)?(볼까|보지|봐야|볼지|보는게|보면|볼거|볼래)
      엿보기.*(누구|몇번).*(하지|할까|쓰지|쓸까|해야|써야|추천)`,
    en: 'whom? (should|do|shall|to|are)\\b.*(peek|check|look at|scan)\\w*',
  },
  'ask-safe': {
    ko: `어디.*(안전|위험|살수있|가야살) 안전(한(곳|데)|한가|할까|해요?\\?|함\\?|하[냐나죠지]|하겠)
      위험(한가|할까|해요?\\?|함\\?|하[냐나])`,
    en: `where\\w* .*(safe|safest|dangerous), (which|what) .*safe\\w*, (is|are|am) .*(safe|dangerous),
      safe (here )?\\?`,
  },
  'ask-predator': {
    ko: `(포식자|육식|맹수).*(있[어나음냐니습]|있으면|없[지죠나어]|누구|자수|손|나와|계[세신]|[야임]\\?)
      (누가|누구).*(포식자|육식) 다들?.*(초식|피식자|착한동물).*(\\?|[지죠]$)`,
    en: `(any|who\\w*|are|is|r)\\b.*(predators?|carnivores?|hunters?), predators? (here|speak|show|\\?),
      (everyone|all|yall|we)\\b.*(prey|herbivores?|harmless).*\\?, is everyone .*prey`,
  },
  'ask-allies': {
    ko: `(연합|피식자|초식)(원|분|동물)?들?(은|이)?(누구|있[어나음냐니으]|없[나어]|손|모여|모이|나와|계[세신]|어디|찾|귓)`,
    en: `(any|my|wheres?|whos?)\\b.*(allies|alliance members|prey|herbivores), whos? (is )?in the alliance,
      (allies|prey|alliance) (assemble|unite|speak up|where)`,
  },
  'ask-hungry': {
    ko: `배고[파프픔픈]\\w*요?\\? 배고프[냐니세신] (밥|뭐좀?|아직안)먹(었|음|으셨).*(\\?|[냐니]$)
      (나|날|저|절)를?(잡아)?(먹을|칠|죽일|공격할)(거|건|꺼).*(\\?|[냐니지죠]$) 굶었[어냐니]\\??$`,
    en: `(are |r )?(you|u) hungry, (anyone|whos?) (is )?hungry, hungry \\?,
      (are|r) (you|u) (gonna|going to) (eat|attack|kill), will (you|u) (eat|attack|kill),
      (have|did) (you|u) eat\\w*( yet)?( \\?)?$`,
  },
  'ask-again': {
    ko: `^(\\d+번님?)?(뭐라고|뭐라구|머라고|뭐라는|뭐요|뭐\\?|네\\?|예\\?|응\\?|잉\\?|ㅇ\\?)
      (무슨|뭔)(말|뜻|소리) 다시말 이해가?안 못알아`,
    en: `^(wh?at|huh|eh|sorry|pardon|come again) \\?$, ^(wh?at|huh|wdym)$, what do (you|u) mean, wdym,
      say (that )?again, dont (understand|get it)`,
  },
  'ask-back': {
    ko: `(^|[ㄱ-ㅣ데요임야고]|그럼|그러는)(너는|넌|님은|니는|그쪽은|당신은|너넨|님들은|다들은)요?\\??$
      ^(그럼|그러는)?\\d+번님?은요?\\??$`,
    en: `(^|and |(what|how) about )(you|u|yourself)( \\d+)?( \\?)?$, hbu, wbu,
      ^(and|(what|how) about) \\d+( \\?)?$`,
  },
  'me-too': {
    ko: `^(오|어|헐|ㅇㅇ|아)?(나도|저도|나두|저두|미투|마찬가지|이하동문|내말이)(요|야|임|그래|그럼|그래요|예요)?[ㄱ-ㅣ]*$`,
    en: '^(oh |yeah |lol )?(me too|same( here)?|me neither|so am i|ditto|likewise|me 2)( lol)?$',
  },
  hush: {
    ko: `조용(히|좀|히좀)(해|하세|하자|합시) 시끄 그만(좀)?(해|말|떠들) 도배 말(좀|이)?(그만|너무많|많네) ^쉿`,
    en: `be quiet, quiet (down|please), stop (spamming|talking), shh+, hush, too (loud|noisy),
      talks? too much, calm down`,
  },
  bored: {
    ko: '심심 지루 노잼 재미없 할게없 졸[려리림]',
    en: 'bored, boring, yawn, zz+, nothing to do',
  },
  'ask-killer': {
    ko: `누가.*(죽였|죽임|죽인|먹었|먹음|먹은|잡았|공격했|공격함|쳤) 누구한테.*(죽|먹[혔힘힌]|당[했함]) 범인
      (왜|어떻게|어케|어쩌다).*(죽었|죽음|죽은|죽으셨|먹혔|먹힘) (죽인|먹은)(사람|놈|애|거누) 누가죽[었음은]
      무슨일(이야|임|있)`,
    en: `who (just )?(killed|ate|attacked|got (you|u|\\d+)|died|did (it|that)), (how|why) (did|d) \\w+ die,
      howd \\w+ die, what (happened|killed)`,
  },
  'ask-winner': {
    ko: '누가.*(이길|이김|이겨|이겼|우승) 누구.*(예측|예상|찍었|걸었) 우승(자|후보) 승자',
    en: `who(s| will| is| do you think)?( gonna| going to| will)? (wins?|winning|won),
      who.* (predict|bet on)\\w*`,
  },
  'ask-target': {
    ko: `(누구|누굴|뭐|뭘).*(먹을까|먹지|먹어야|먹을래|먹을거|먹으면|잡을까|잡지|잡아야|칠까|치지|쳐야|칠거|죽일까|죽이지|공격|노[려릴])`,
    en: 'whom? (should|do|shall|can|will|are|to) .*(eat|attack|kill|target|hunt)\\w*',
  },
  'ask-suspect': {
    ko: `(누가|누구|누굴).*(수상|의심|거짓|구라|믿|위험|포식자)
      (수상한|의심[가되]는|의심스러운|믿을만한)(사람|애|놈|분) 포식자.*누구`,
    en: `who\\w* .*(sus|suspicious|lying|liar|suspect|trust|predators?|dangerous),
      any (suspects|suspicions|reads|guesses)`,
  },
  'ask-me': {
    ko: `(나|내가|저|제가)(뭐|뭘로|무슨동물|누구).*(같|보[여임이]|게|일까|인지|인줄) 내정체(가뭐|알|궁금|맞)
      맞[춰혀]봐 (나|날|저|절)(안|못)?믿(어|음|냐|니|나요|어요|지|으세요)\\?
      (나|내가|저|제가)(수상|의심).*\\? 나(봤|엿봤)(어|냐|지)`,
    en: `what (do (you|u) think )?(am i|i am), who am i, do (you|u) (trust|believe) me,
      guess (what i|who i|my), am i sus, (you|u) (trust|believe) me \\?, do i (look|seem)`,
  },
  'ask-bot': {
    ko: `(?<!로)봇 로봇 (?<![a-z])(ai|npc)(?![a-z]) 인공지능 컴퓨터 매크로 기계[냐임야같]
      (^|너|님|번|다|여기|진짜|혹시|들)사람(이?[야에세냐니신]|임|인가|맞|있[나어음냐]|없|이?\\?)`,
    en: 'bots?, ai, npcs?, robots?, humans?, real (person|people|players?)',
  },
  'ask-rules': {
    ko: `어떻게(해야)?(이[겨기김]|돼|됨|되[나는냐]|하는|써|쓰|보내) 어케(함|해|하는|이[겨기김]|됨|돼) 규칙
      룰(이|좀|설명|몰|모르) 승리조건 하는법 능력이?뭐 몇(라|초|번까지|명죽어야) 면(어떻게|어케|뭐가)
      수있(나|어|음|나요|어요)\\? 무슨게임
      (엿보기|귓속말|공격|연합|변장|위장|예측|묘지).*(뭐[야예임에]|어떻게|어케|몇번)`,
    en: `how (do|does|can|to|many|long)(?! (you|u) know| i trust), rules?, what happens, what does,
      win condition, can (i|the \\w+|\\w+s) (attack|fly|move|peek|eat|win)`,
  },
  'ask-plan': {
    ko: `어떡 어떻게(하[지죠냐]|할까|해\\??$|해야) 어쩌[지죠냐] 어카[지냐죠] 어캄 뭐(하지|해야|하면|할까)
      작전 계획(이|은|있|뭐) 전략 (나|저|난|전)어디.*(가지|갈까|가야|가요)`,
    en: `what (do|should|shall|can) (we|i) do, what now, now what, (the|a|any|our|your) (plan|strategy),
      any ideas, where (should|do) i go`,
  },
  peace: {
    ko: `싸우지(말|마) 평화 사이좋게 휴전 (서로|아무도|다들).*(공격|먹|치|죽이)(하)?지(말|마)
      서로.*안(치|먹|하)기 다같이살`,
    en: `peace(ful)?(?! out), truce, (dont|no|stop) fight\\w*, (all )?(be friends|get along),
      (nobody|no one) (attack|eat|has to die|needs to die)s?(?! me), no (killing|attacking|violence)`,
  },
  taunt: {
    ko: `^(나|날|어디|한번|그럼|자신있으면).*(먹어|쳐|때려|잡아|공격해|물어|죽여)(봐|보[든던시세])
      ^(먹어|쳐|때려|잡아|공격해)(봐|보[든던시세]) 덤벼 드루와 들어와봐 메롱 쫄았 쫄[았리]?[냐나] 못먹지`,
    en: `come (get|at|and get) me, try (me|it), i dare, bring it, bite me, catch me if,
      go ahead and (eat|attack), (you|u) scared, chicken \\?, (^|just )(eat|attack) me( \\w+)?$`,
  },
  bargain: {
    ko: `(살려|봐주|안먹|안잡|안치|안죽이|알려|말해|도와).*면.*(줄[게께]|드[릴림]|할[게께]|줌|을[게께])
      (줄|드릴)테니 거래 대신.*(줄[게께]|드[릴림]|줌) 조건이 교환 협상 딜\\?$`,
    en: `if (you|u) .* (ill|i will|i can), (ill|i will) .* if (you|u), (spare me|help me|let me live) and,
      in (return|exchange), trade, deal \\?, make a deal`,
  },
  promise: {
    ko: `안(먹|잡아먹|잡|죽일|건드릴|건들|칠|때릴|공격할)을?([게께거테]) 공격안(할|함|해)
      약속(할|해|함|한다|$) 지켜[줄드] 배신안 살려(줄[게께]|드[릴림]|줌|주지|준다)
      봐(줄[게께]|줌|준다|드[릴림])`,
    en: `(wont|will not|not gonna|not going to|never) (eat|attack|kill|hurt|touch|betray),
      (i|pinky) promise(?! \\?), (ill|i will) (spare|protect|let you), (youre|you are|ur) safe`,
  },
  threat: {
    ko: `(너|니|넌|널|번|님|다).*(먹는다|먹을거|먹어주|먹어줄|먹을[게께]|죽인다|죽일거|잡는다|잡으러간|뒤졌)
      [너넌니](이제|도)?죽[었는어] (건들|건드리|치|먹으|공격하|덤비|물)면.*(죽|후회|손해|끝) 각오
      두고(봐|보자) 가만안 딱기다려 잡아먹(는다|겠|어주|을거) 다음은너 복수 어흥`,
    en: `(youre|you are|ur|u r) (next|dead|mine|lunch|dinner|done),
      (ill|i will|gonna|going to|imma) (eat|kill|get|hunt) (you|u|\\d+), coming for,
      (you|u|youll) (will )?(die|regret), watch your back, revenge`,
  },
  blame: {
    ko: `때문 땜에 [니네너번님내]탓 남탓 배신 (?<!뒤)통수 뒤통수[를치쳤맞] 트롤 속였 속았
      약속.*(어[겼기김]|안지|했잖) 너무하[네다시] 너무해 책임
      왜.*(안왔|안와|안옴|안모|먹었|먹어|먹음|죽였|죽임|공격|쳤|때[려림렸]|갔)
      (온다|간다|먹는다|준다)(며|매|면서|더니)`,
    en: `fault, because of (you|u|\\d+), betray\\w*, backstabbed, traitor, why (did|didnt|would|d) (you|u),
      whyd (you|u), blame, threw, (you|u) (promised|lied|said|left|killed|ate|tricked), throwing,
      how could (you|u), where were (you|u)`,
  },
  'ask-why': {
    ko: `^(아니|근데|엥|헐|\\d+번님?)?(왜|와이|어째서)(요|죠|지|임|냐|그래|그럼|그렇게생각.*)?[?ㅋ]*$ 왜\\?
      근거 증거 이유 어떻게알 어케[알암아] 어찌알 왜(나|날|저|절|내가|제가|그렇) 뭘보고`,
    en: `^(but |wait |\\d+ )?(why|y)( not| me| tho| though| so| that| \\d+)?( \\?)?$,
      how (do|would|d|did) (you|u) know, proof, prove, evidence, how come, based on, what makes, says who,
      why (do|should|would|is) \\w+`,
  },
  'ask-sure': {
    ko: `(진짜|정말|ㄹㅇ|레알|리얼|확실|진심|찐)(로|임|이?야|요|해|함|해요|[한인]가요?|이?냐|예요|이?에요|하지|이?지|이?죠)?\\?
      믿어도(돼요?\\?|됨\\?|되나|되냐|될까|되지\\?) 맞(아|음|아요|나요|지|죠)\\? 확실(하냐|한거)`,
    en: `(really|sure|seriously|fr|for real|srsly|certain|rly|promise) \\?, (are|r) (you|u) (sure|serious),
      (you|u) sure, can i trust, is (that|it) true`,
  },
  hunch: {
    ko: `^(그냥|걍)?(느낌|감|촉|직감|찍[었은음]|삘)(이|임|으로|이야|이지|이요|인데|거|어|상)*[ㄱ-ㅣ]*$
      ^(그냥|걍)요?[ㄱ-ㅣ]*$ 느낌이그[래렇] 감이[야지에]`,
    en: `just a (feeling|hunch|guess), gut( feeling)?$, ^(a )?hunch$, ^vibes, just vibes, just because,
      no reason, intuition, instinct`,
  },
  'ask-whisper': { ko: '귓(?!속이) 갠톡 디엠', en: 'whisper, dm, pm, message me, msg me' },
  'trust-me': {
    ko: `믿어(줘|주|봐) ^믿어 (^|[^아])(나|날|저|절|좀)는?믿[어으고]
      진짜(야|임|라고|라니까|예요|에요|입니다|다|인데) 맹세 정말(이야|임|이에요|입니다) 걸고
      (구라|거짓말|뻥)(이|은|는)?(아[님니냐닙닌]|안) 레알임 ㄹㅇ임 찐임`,
    en: `(trust|believe) me, i swear, not lying, no cap, no lie, honest(ly)?$, im telling the truth, its true,
      on my life`,
  },
  'anyone-there': {
    ko: `조용 아무도(없|말|안[오와옴]|대답) (거기|누구)(누구|아무도)?(없|있)[나어냐음]
      말(좀|을|이)(해|하세|없|안) 대답 저기요 여보세요 ^계세요 잠수 말이?없 정적
      뭐(해|함|하냐|하세요|하심)요?\\??$ 듣고있 [읽왜]씹`,
    en: `quiet, silent, silence, any(one|body) (here|there|alive|home|around)( \\?)?$, hello+ \\?, afk,
      say something, (talk|answer)( to)? me, (someone|somebody) (talk|say), dead chat, (you|u) there`,
  },
  newcomer: {
    ko: `(처음|첨)(이[야에라다]|인데|임|입니|해|하는|함|$) 첫(판|게임)(이[야에라다]|인데|임|입니) 뉴비 뉴빈
      초보 입문 할줄몰`,
    en: `first (game|time|match), im new, new (here|to this|player), newbie, noob here, im a noob, beginner,
      never played`,
  },
  'good-game': {
    ko: '수고 ㅅㄱ gg ㅈㅈ ^지지 재[밌미] 잼[있썼] 꿀잼 즐거웠 고생 한판더 좋은게임 굿겜',
    en: 'ggs?, ggwp, wp, good game, well played, (that was|so) fun, rematch, one more( \\?)?$, play again',
  },
  goodbye: {
    ko: `잘가 잘있어 안녕히 ㅂㅂ ㅂㅇ 바이바이 ^바이 빠이 빠잉 나갈[게께] 나간다 이만(갈|가|나|총)
      (담에|다음에|또)[봐봬뵈] 잘자 자러`,
    en: `(good)?bye+, cya$, see (ya|you|u)( later| around| next time)?$, gtg, g2g, gotta go$, ^later$,
      good ?night, gn, peace out, brb`,
  },
  thanks: {
    ko: '고마[워웠우] 고맙 감사 ㄱㅅ ㄳ 땡큐 땡스 쌩큐 덕분 은혜',
    en: '(?<!no )thanks?, thx, ty, tysm, tyvm, appreciate\\w*, cheers',
  },
  sorry: {
    ko: '미안 죄송 ㅈㅅ 쏘리 사과[할드해] 실수 잘못[했눌] 용서 지송',
    en: 'sorry, sry, srry, my bad, mb, oops, apolog\\w+, forgive, whoops',
  },
  warning: {
    ko: '조심 주의해 경계해 도망[쳐가] 피하세요 피해라 튀어라?$',
    en: 'watch out, look out, (be )?careful, beware, ^run, heads up',
  },
  wait: {
    ko: `^(아|어)?(잠깐|잠시|잠만|잠깐만|잠시만|기다려|기달|ㄱㄷ|있어봐|스톱|타임)(요|만|봐|줘|주세요|좀)*$
      생각(좀|중)`,
    en: `^(wait|hold on|hang on|hold up|one sec|(just )?a (sec|second|moment)|one moment|gimme a sec|let me think)( wait)*$`,
  },
  hunger: {
    ko: `배가?고[파프픔픈팠] 굶 허기 꼬르륵 먹을(게|거|것)이?없 밥(줘|좀|먹|이다|시간) 먹이(가|좀|없) 배불
      맛있 잘먹[었겠] 꺼억 냠`,
    en: `hungry, starv\\w+, hunger, (need|have|got) to eat, need (food|a meal), dinner, lunch, snack, yum+y?,
      tasty, delicious, nom`,
  },
  fear: {
    ko: `무서 무섭 떨[려린림] 겁(나네|난다|남|나요) 불안 긴장 쫄[려린림] 두[려렵] ㄷㄷ 후덜 죽을(것|거|듯|각)
      죽겠 죽기싫 살수있을까`,
    en: `scar(ed|y), afraid, nervous, terrif\\w+, im (so )?(dead|doomed|cooked|screwed|toast), gonna die,
      yikes, uh oh, panic\\w*, worried, ^help`,
  },
  cheer: {
    ko: `화이팅 파이팅 홧팅 ㅎㅇㅌ 힘내 가즈아 해보자 해봅시다 행운 즐겜 살아남[자읍] 살아봅 살아보자
      잘해[보봅봐] 아자 건투`,
    en: `good luck, gl, glhf, hf, have fun, (we|you) (got|can do) this, lets (do this|win|survive),
      stay (safe|alive), hang in`,
  },
  boast: {
    ko: `(내가|나|제가|우리가?)(이[겼김긴길]|우승|승리|최고|짱|천재|다먹) 이겼다 살았다 살아남 개이득 개꿀
      쉽[네다죠] ^이지 캐리 내말이?맞 거봐 그럴줄 ^ez 나이스 아싸`,
    en: `(i|we) (won|win|survived|made it|called it|knew it), ez, too easy, told (you|ya|u), lets go+$,
      im the best, carried, woo+(hoo)?, yay`,
  },
  insult: {
    ko: `바보 멍청 병신 ㅂㅅ ㅄ 시발 씨발 ㅅㅂ ㅆㅂ 새끼 꺼져 ㄲㅈ 닥쳐 ㄷㅊ 못하[네냐] 개못 쓰레기
      미친[놈년] 또라이 등신 호구 허접 ㅗ 나쁜[놈녀새] 짜증 뭐래 어쩔 어쩌라고 노답 한심`,
    en: `idiots?, stupid, dumb\\w*, morons?, noobs?, trash, losers?, suck, shut up, stfu, fuck\\w*,
      screw (you|u), clown, jerk, hate (you|u), useless, fool`,
  },
  praise: {
    ko: `잘[하한했해] 대단 멋[지있져] 최고 천재 똑똑 고수 ^오?굿 짱이 쩐다 쩔어 훌륭 귀[여엽] 착하[네다시]
      축하 ㅊㅋ 지[린렸] 👍 👏`,
    en: `nice(?! try| to meet), good (job|one|play|move|call|work), well done, gj, great, smart, genius,
      clever, awesome, amazing, impressive, congrat\\w+, love (you|u|it), cute, 👍, 👏`,
  },
  lament: {
    ko: `망[했함한] 죽었 죽다니 (나|또|바로)죽음 먹혔 먹힘 억울 아깝 아쉽 아쉬 슬[프퍼픔] ㅠ ㅜ 흑흑 에휴
      하아 졌[다네어] 젠장 아놔 허무 운이?없 왜하필 서럽 아이고 😭 😢`,
    en: `rip, i (died|lost), got (eaten|killed), unlucky, unfair, not fair, so close, damn, dang, ugh+, sad,
      noo+, oh no, oof, welp, sigh, ^f$, 😭, 😢`,
  },
  surprise: {
    ko: `헐 헉 대박 우와 와우 ^(와|오+)($|[ㄱ-ㅣ]|진짜|이걸) 엥 ㅁㅊ 미친 실화 세상에 깜짝
      ^(아|어|이게)?뭐[야지임] 어머 소름 말도안 이럴수 ㄴㅇㄱ ^\\?$ 😮 😱`,
    en: 'wo+w, whoa, woah, omg, wtf, wth, no way, holy, wait what, oh my, geez, ^\\?$, 😮, 😱',
  },
  laugh: {
    ko: 'ㅋㅋ ㅎㅎ ^ㅋ$ 하하 크크 히히 헤헤 웃[기겨긴김] 킥킥 😂 🤣',
    en: 'lo+l(ol)*, lmf?ao+, rofl, ha(ha)+h?, hehe+, xd, funny, hilarious, 😂, 🤣, 💀',
  },
};
