import type { SmallTalk } from '../../model/cues.ts';
import type { TopicWords } from './words.ts';

/** Talk that could be had at any table. `words.ts` says how keywords are written. */
export const SMALL_TALK_WORDS: Record<SmallTalk, TopicWords> = {
  'real-life': {
    ko: `(점심|저녁|아침|야식)(에|은|으로)?(뭐|메뉴|먹) 몇살 나이가 어디(살|사[세는냐]) 날씨 학교 회사 숙제
      시험 출근 퇴근 치킨 피자 라면(먹|끓|땡) 엄마 아빠 남친 여친 남자[야임예세] 여자[야임예세] 주말 유튜브 mbti
      화장실 이름이뭐 뭐먹음오늘 오늘뭐[먹했] ^(롤|배그|발로|옵치|마크)(하|ㄱ|할) 몇시[야임예냐지] 배터리
      렉(걸|이|심|$) 와이파이 인터넷 폰(이|으로) 지하철 버스 알바 과제 군대 취미 인스타 디코 카톡 노래
      드라마 영화 축구 야구 커피 고양이 강아지 몇학년 학생이 직장 마이크 방장 전화(좀|받|왔) 몇판
      살이(야|에요|임)`,
    en: `where (are|r) (you|u) from, where do (you|u) live, how old, weather, school, homework, at work,
      pizza, my (mom|dad|cat|dog|boss), (boy|girl)friend, weekend, youtube, discord,
      whats for (lunch|dinner), real name, how (are|r) (you|u)( doing| today)?( \\?)?$, (your|ur) name,
      what time, my (phone|wifi|internet|battery|mic), lag\\w*, minecraft, fortnite, league, netflix,
      movies?, coffee, football, soccer, music, instagram, tiktok, (your|ur) (job|hobby|hobbies|day),
      favou?rite, college, exam, be right back`,
  },
  'ask-own-killer': {
    ko: `(누가|누구야).*(나|날|저|절)를?(죽|먹|잡|쳤|공격) (나|날|저|절)를?누가(죽|먹|잡|쳤)
      (나|날|저|절)를?(죽인|먹은|잡은).*누구 (나|내가|저|제가)(왜|어떻게|어케|누구한테)(죽|먹[혔힘힌])`,
    en: 'who (just )?(killed|ate|attacked|got) me, (why|how) (did i die|am i dead), what killed me',
  },
  'ask-promise': {
    ko: `꼭(와|오[세셔]|지켜|모여) 빠지(지마|면) 약속(이다|이야|이지|이죠|해줘|해요|하는거|지켜|할거)
      올거(지|죠) (배신|통수|뒤통수)(은|는)?(하|치|때리)(지[마말맙]|면|기없) 배신(금지|ㄴ|없기)
      ^(그럼|너)?믿(는다|을게|겠)요?$ 잊지마 딴데가(지마|면) 말바꾸(지마|기없) 늦지마
      다들?(꼭)?와[줘주]`,
    en: `nobody (bail|flake), if (anyone|anybody|someone|you|u) (betray|backstab|flake|bail)\\w*, still (good|on) for, promise (me|youll|you will|ull), do (you|u) promise, promise \\?,
      (you|u) better (come|show|be there), dont (flake|bail),
      dont (betray|backstab|ditch|leave|forget) ?(me|us)?, let (me|us) down$, counting on,
      im trusting (you|u), keep (your|ur) (word|promise), no (backstab|betray|trick)\\w*,
      please (come|show up)`,
  },
  turnout: {
    ko: `(다|다들|모두|넷다|전부|진짜|약속대로)(왔|모였|오셨|모인) 와(줬|주셨) (넷|셋|네명)다(있|왔|모)
      (한|두|몇)명(이)?(안왔|비|없|빠[졌짐]|모자) 누가(안왔|안옴|빠[졌짐]|없) 다(있네|있다|있지) 안온사람
      (?<!나|안)왔(구나|네|군) 모였[다네]
      무적(이다|임|이네|이지)`,
    en: `(everyone|everybody|all|all of us|you|u)( is| are| actually)? (came|showed|made it),
      (are|is) (we all|all \\w+ of us|everyone) here( \\?)?$, gangs all here, every(one|body) here( \\?)?$,
      whos? (is )?missing, (one|someone)( is|s)? missing, didnt (show|make it), (were|we are) all here,
      full house, there (you|u) are,
      (are|r) we all (four|three|\\d), all (four|three|\\d)( of us)? (are here|here|made it|came), shields? (is |should be )?up`,
  },
  'ask-count': {
    ko: `몇(명|마리)이?나?(남|살|있|이[야에]|임) (누가|누구)(남았|남음|살아있|살았) 생존자몇
      ^\\d+번님?[은는이가]?(아직)?(죽었|죽음|살아있|살았|살아계)(어|나|냐|음|나요|어요|니)?(\\?|(?<=[나냐니])$)
      몇명(이나|째)`,
    en: `how many .*(left|alive|dead|died|here|remain\\w*), whos? (is )?(still )?(alive|left),
      is \\d+ (still )?(dead|alive), whos? (is )?dead, death (count|toll), body count`,
  },
  'ask-whom-to-peek': {
    ko: `(누구|누굴|몇번)를?(엿)?(볼까|보지|봐야|볼지|보는게|보면|볼거|볼래)
      엿보기.*(누구|몇번).*(하지|할까|쓰지|쓸까|해야|써야|추천) (엿보기|엿볼사람).*추천`,
    en: `whom? (should|do|shall|to|are)\\b.*(peek|check|look at|scan)\\w*, peek (suggestions?|ideas?),
      who.* worth (a )?peek\\w*,
      peeks? who should`,
  },
  'ask-safe': {
    ko: `어디.*(안전|위험|살수있|가야살) 안전(한(곳|데)|한가|할까|해요?\\?|함\\?|하[냐나죠지]|하겠)
      위험(한가|할까|해요?\\?|함\\?|하[냐나])
      (여기|여긴|숲|강|들|하늘)(은|는|이)?(괜찮|안전)(아\\?|나|을까|겠|지|죠|음\\?|함\\?)
      어디가(제일|젤|가장)?(나[아음을]|낫|좋) (숲|강|들|하늘)(에|로|으로|은|는)?(가도(돼|됨|되|괜찮)|가면안[되돼됨].*\\?)
      (숲|강|들|하늘)에?(사자|악어|독수리|포식자|누구|뭐)있(어|나|음|을까)요?\\?`,
    en: `where\\w* .*(safe|safest|dangerous), (which|what) .*safe\\w*, (is|are|am) .*(safe|dangerous),
      safe (here )?\\?, safe( here)? right, is the \\w+ (ok|okay|fine|clear|risky), safest,
      best (place|spot|area), where (to|can i|should i) hide, (coast|it) clear`,
  },
  'ask-predator': {
    ko: `(포식자|육식|맹수).*(있[어나음냐니습]|있으면|없[지죠나어]|누구|자수|손|나와|계[세신]|[야임]\\?)
      (누가|누구).*(포식자|육식) 다들?.*(초식|피식자|착한동물).*(\\?|[지죠]$)
      여기.*(같은거|무서운|위험한|센애|쎈애).*(없|있) 위험한(애|사람|동물|분)(있|없) 다들?(착한|순한|안전한)
      여기.*없[지죠겠]`,
    en: `(any|who\\w*|are|is|r)\\b.*(predators?|carnivores?|hunters?), predators? (here|speak|show|\\?),
      (everyone|all|yall|we)\\b.*(prey|herbivores?|harmless).*\\?, is everyone .*prey,
      any(one|body) (dangerous|scary|hungry here), no (predators?|lions?|killers?)( here)? right,
      all (friendly|harmless|friends here), who(s| is) dangerous`,
  },
  'ask-target': {
    ko: `(먹을|잡을|칠|만만)(만)?한(애|사람|놈|거) 타[겟깃](은|이)?(누구|뭐) 먹잇감(누구|추천)
      누가(맛있|약|만만)
      (누구|누굴|뭘).*(먹을까|먹지|먹어야|먹을래|먹을거|먹으면|잡을까|잡지|잡아야|칠까|치지|쳐야|칠거|죽일까|죽이지|공격|노[려릴])
      뭐먹(을까|지)`,
    en: `whom? (should|do|shall|can|will|are|to) .*(eat|attack|kill|target|hunt)\\w*,
      (the|your|ur|our) target, easy (prey|meal|kill|target), who.* (weak\\w*|edible),
      who (looks|seems|is) (tasty|delicious|yummy|edible)`,
  },
  'ask-hungry': {
    ko: `배고[파프픔픈]\\w*요?\\? 배고프[냐니세신] (밥|뭐좀?|아직안)먹(었|음|으셨).*(\\?|[냐니]$)
      (나|날|저|절)를?(잡아)?(먹을|칠|죽일|공격할)(거|건|꺼).*(\\?|[냐니지죠]$) 굶었[어냐니]\\??$
      배고프[지죠] 안(먹을|칠|잡을|죽일|공격할)(거|꺼)(지|죠|야\\?) 밥은?먹었
      먹을(거|건|꺼)(야|예요|에요|임|가요?)\\? 식사(는)?(하셨|했) 며칠굶 공격할(거|건).*\\?
      먹으러(온|오신|왔) (나|날|저|절)를?드실 안먹으면굶`,
    en: `(are |r )?(you|u) hungry, (anyone|whos?) (is )?hungry, hungry \\?,
      (are|r) (you|u) (gonna|going to) (eat|attack|kill), will (you|u) (eat|attack|kill),
      (have|did) (you|u) eat\\w*( yet)?( \\?)?$, (you|u) (gonna|going to) (eat|attack|kill) me,
      (wont|not gonna|wouldnt) (eat|attack|kill|hurt) me, planning (to|on) (eat|attack)\\w*,
      are (you|u) full`,
  },
  'ask-allies': {
    ko: `(연합|피식자|초식)(원|분|동물)?들?(은|이)?(누구|있[어나음냐니으]|없[나어]|손|모여|모이|나와|계[세신]|어디|찾|귓)
      연합(원|분)?들?(은|이)?(어딨|없|몇|확인|체크) (우리|내|같은)편(은|이)?(누구|있|없|손|어디)
      (동료|아군|팀원)들?(찾|구|있|어디|누구|손)`,
    en: `(any|my|wheres?|whos?)\\b.*(allies|alliance members|prey|herbivores), whos? (is )?in the alliance,
      (allies|prey|alliance) (assemble|unite|speak up|where), alliance (check|roll|where),
      on my (team|side)( \\?)?$, my team(mates)? \\?, fellow (prey|herbivores)`,
  },
  'ask-again': {
    ko: `^(\\d+번님?)?(뭐라고|뭐라구|머라고|뭐라는|뭐요|뭐\\?|네\\?|예\\?|응\\?|잉\\?|ㅇ\\?)
      (무슨|뭔)(말|뜻|소리) 다시말 이해가?안 못알아 ^(엥|어|응|아니)뭐라[고구] 뭔(말|소린|뜻) 뭐라는
      뭐가\\?$ 뭘\\?$ 그게뭔`,
    en: `^(wh?at|huh|eh|sorry|pardon|come again) \\?$, ^(wh?at|huh|wdym)$, what do (you|u) mean, wdym,
      say (that )?again, dont (understand|get it), say what, dont follow, ^meaning \\?, confus\\w+,
      makes no sense, what was that, what are (you|u) (talking|saying|on) ?\\w*`,
  },
  'ask-back': {
    ko: `(^|[ㄱ-ㅣ데요임야고]|그럼|그러는)(너는|넌|님은|니는|그쪽은|당신은|너넨|님들은|다들은)요?\\??$
      ^(그럼|그러는)?\\d+번님?은요?\\??$ (너|님|니가|네가|그쪽)(부터|먼저)(말|까|밝|요?$)
      ^(그럼)?(다른분들|다른사람들?|나머지|너희|너네|여러분)[은는]요?\\??$`,
    en: `(^|and |(what|how) about )(you|u|yourself)( \\d+)?( \\?)?$, hbu, wbu, (you|u) (go )?first,
      ^(and|(what|how) about) \\d+( \\?)?$, (what|how) about (everyone|the rest|yall|you guys)( else)?`,
  },
  'me-too': {
    ko: `^(오|어|헐|ㅇㅇ|아)?(나도|저도|나두|저두|미투|마찬가지|이하동문|내말이)(요|야|임|그래|그럼|그래요|예요)?[ㄱ-ㅣ]*$
      ^(나|저)(돈데|둔데) ^(나도|저도)+(그렇게|그생각|마찬|같은|동감|임|요|$) ^동지`,
    en: `^(oh |yeah |lol )?(me too|same( here)?|me neither|so am i|ditto|likewise|me 2)( lol)?$, so do i,
      i (think so|thought so) too, ^me also, thats what i`,
  },
  reassure: {
    ko: `걱정(마|하지|ㄴ) 안심해 안심하[세셔] 쫄지마 겁먹지 배안고[파픔프] (?<!미)안배고[파픔프]
      ^(다)?괜찮(아|아요|습니다|음|을거)[^?]*$ ^ㄱㅊ 겁(내|먹)지 무서워(하지|마) 긴장(풀|하지) 별일없 안물어
      신경쓰지 그럴수(도)?있`,
    en: `relax, dont worry, no worries, not hungry, calm down, im harmless, its (ok|okay|fine|alright),
      (youre|ur|youll be|well be) (fine|ok|okay|alright), dont (be scared|be afraid|panic), all good,
      no (problem|prob|stress), np, i dont bite`,
  },
  hush: {
    ko: `조용(히|좀|히좀)(해|하세|하자|합시) 시끄 그만(좀)?(해|말|떠들) 도배 말(좀|이)?(그만|너무많|많네) ^쉿
      ^좀?조용히(좀)?$ 진정(해|하|좀) 그만$ 그만(해|하[자세]) 입(좀)?(닫|다물) 정신없 한명씩`,
    en: `be quiet, quiet (down|please), stop (spamming|talking), shh+, hush, too (loud|noisy),
      talks? too much, calm down, too much talk\\w*, pipe down, ^enough, ^stop( it)?$, one at a time,
      settle down, zip it`,
  },
  bored: {
    ko: `심심 지루 노잼 재미없(?!을) 할게없 졸[려리림] 할[거게일]없 언제(끝|시작) ^빨리(좀|하|해|끝|넘)
      시간(이)?(안가|왜이렇게길|너무길) 하품 지겹 따분
      가위바위보 끝말잇기`,
    en: `bored, boring, yawn, zz+, nothing to do, when (does|will) (this|it) (end|start), hurry,
      (is|so|too) slow, (taking|takes) (so long|forever), get on with, snooze,
      rock paper scissors`,
  },
  'ask-killer': {
    ko: `누가.*(죽였|죽임|죽인|먹었|먹음|먹은|잡았|공격했|공격함|쳤) 누구한테.*(죽|먹[혔힘힌]|당[했함]) 범인
      (왜|어떻게|어케|어쩌다).*(죽었|죽음|죽은|죽으셨|먹혔|먹힘) (죽인|먹은)(사람|놈|애|거누) 누가죽[었음은]
      무슨일(이야|임|있) 누구(짓|소행) 누가(그랬|그럼|한거|한짓) 뭐에(죽|당) 사인이`,
    en: `who (just )?(killed|ate|attacked|got (you|u|\\d+)|died|did (it|that)), (how|why) (did|d) \\w+ die,
      howd \\w+ die, what (happened|killed), killer, who did$, (eaten|killed) by (who|what), cause of death,
      what got`,
  },
  'ask-winner': {
    ko: `누가.*(이길|이김|이겨|이겼|우승) 누구.*(예측|예상|찍었|걸었) 우승(자|후보) 승자
      이길(수있|것같|거같|까|려나) (나|내가|저|우리)(이긴|진)거 (이겼|졌)(어|나|냐|음|나요)\\? 이기고있 승산
      누가유리`,
    en: `who(s| will| is| do you think)?( gonna| going to| will)? (wins?|winning|won),
      who.* (predict|bet on)\\w*, (?<!how )(did|do|can|will) (i|we) (win|lose), (am i|are we) winning,
      (our|my) chances,
      who thinks .*win`,
  },
  'ask-suspect': {
    ko: `(누가|누구|누굴).*(수상|의심|거짓|구라|믿|위험|포식자)
      (수상한|의심[가되]는|의심스러운|믿을만한)(사람|애|놈|분) 포식자.*누구
      (번|걔|쟤)(님)?(은|는|에대해)?(어떻게생각|어때|어떰|어떤것같|어떤거같|뭐같|뭘까|뭘로보|뭐일|믿어도|믿을만\\w*\\?|수상하지않)
      짐작가는 (감|촉)(오는|잡[히힌]) 추리(좀|해)`,
    en: `who\\w* .*(sus|suspicious|lying|liar|suspect|trust|predators?|dangerous),
      any (suspects|suspicions|reads|guesses),
      (can|should|do) (i|we|you|u) trust (him|her|them), thoughts \\?, thoughts on,
      is \\d+ (sus|lying), opinions?, any (leads|clues|theories)`,
  },
  'ask-me': {
    ko: `(나|내가|저|제가)(뭐|뭘로|무슨동물|누구).*(같|보[여임이]|게|일까|인지|인줄) 내정체(가뭐|알|궁금|맞)
      맞[춰혀]봐 (나|날|저|절)(안|못)?믿(어|음|냐|니|나요|어요|지|으세요)\\?
      (나|내가|저|제가)(수상|의심).*\\? 나(봤|엿봤)(어|냐|지) (나|내가|저|제가)(누군지|뭔지|누구인지|뭐인지)
      (내가|제가).+(같아|같냐|같음|같나요|로보[여임이])요?\\? (나|저)어때
      ^(나|날|저|절)의심(해|함|하) 내가왜.*(야|임|예요|이야|인데)
      (나|날|저)(보고|더러).*(래|라고|라네|라는)
      (나|날|저|절)누가(엿)?봤`,
    en: `what (do (you|u) think )?(am i|i am), who am i, do (you|u) (trust|believe) me,
      guess (what i|who i|my), am i sus, (you|u) (trust|believe) me \\?, do i (look|seem),
      (peek|peeked|check|checked) me, suspect me, think (of|about) me, (know|guess) (what|who) i am,
      thinks? im, saying im, called me, how could i be`,
  },
  'ask-bot': {
    ko: `(?<!로)봇 로봇 (?<![a-z])(ai|npc)(?![a-z]) 인공지능 컴퓨터 매크로 기계[냐임야같]
      ^사람(손|인분|인사람|없) (나|저)만사람 인간(이[야냐세]|임|맞) 프로그램 챗지피티 gpt 튜링 알고리즘
      자동응답 (^|너|님|번|다|여기|진짜|혹시|들)사람(이?[야에세냐니신]|임|인가|맞|있[나어음냐]|없|이?\\?)`,
    en: `bots?, ai, npcs?, robots?, humans?, real (person|people|players?),
      (are|r) (you|u) (real|a person|a computer), chatgpt, gpt, scripted, computers?, machines?`,
  },
  'ask-rules': {
    ko: `어떻게(해야)?(이[겨기김]|돼|됨|되[나는냐]|하는|써|쓰|보내) 어케(함|해|하는|이[겨기김]|됨|돼) 규칙
      룰(이|좀|설명|몰|모르) 승리조건 하는법 능력이?뭐 몇(라|초|번까지|명죽어야) 면(어떻게|어케|뭐가)
      수있(나|어|음|나요|어요)\\? 무슨게임
      (엿보기|귓속말|공격|연합|변장|위장|예측|묘지).*(뭐[야예임에]|어떻게|어케|몇번)
      (치|공격하|건드리|건들|굶으|죽으|먹으)면(죽|끝|안).?.?.?(\\?|[나냐]요?$)
      (누가|아무나|나도)(갈|날|공격할|들어갈)수 뭐하는(애|동물|역할|거) (목표|목적|조건)[이가은는]?뭐
      뭐가좋[아은] 몇(번|명)(까지|이나)?(할|볼|엿볼|공격) 원래.*\\? (안|못)(되나|하나|가나)요?
      가능(해|함|한가)요?\\? 뭐가세|누가더[세쎄강]
      ^(사자|뱀|악어|독수리|하이에나|토끼|쥐|하늘|엿보기|연합|공격|카멜레온|까마귀)[은는이가].*(못[하가해함]|되나|맞[죠지]|인?거[죠지]|건가|시작|제일).*\\?$
      한번만(되|돼|할|가능) 뭘눌러 어디눌러`,
    en: `how (do|does|can|to|many|long)(?! (you|u) know| i trust| (i|we) survive), rules?, what happens, what does,
      win condition, can (i|the \\w+|\\w+s) (attack|fly|move|peek|eat|win), (my|the) (goal|objective),
      what (is|are|s) (a |the )?(peek\\w*|whisper\\w*|alliance|graveyard|disguise|prediction|hunger),
      can (i|we|you|\\w+s) (go to|enter|still|even), am i allowed, (is|are) .* (stronger|allowed),
      how.* work, what if i, who beats, ^(does|do|can|cant) (the \\w+|\\w+s) \\w+,
      \\w+ (can|cant) (fly|attack).* right, which button, where is the .*button`,
  },
  peace: {
    ko: `싸우지(말|마) 평화 사이좋게 휴전 (서로|아무도|다들).*(공격|먹|치|죽이)(하)?지(말|마)
      서로.*안(치|먹|하|물|건드리|건들)기 구역(을)?나[누눠] 불가침 다같이살 친하게 가만히(있|계) 아무도(안[죽치먹]|죽지|치지)
      (치|먹|공격하)지말(기|자고|아요) 좋게좋게 말로(하|해) 공존 화해 다같이(이기|버티) 조용히넘어`,
    en: `peace(ful)?(?! out), truce, (dont|no|stop) fight\\w*, (all )?(be friends|get along),
      not (attacking|eating) (this round|anyone), (nobody|no one) (attack|eat|has to die|needs to die)s?(?! me), no (killing|attacking|violence),
      (all|just) (chill|relax|stay calm), not fight, let live, (nobody|no one) (gets hurt|dies), cease ?fire,
      no need to (fight|kill|attack), make love`,
  },
  taunt: {
    ko: `^(나|날|어디|한번|그럼|자신있으면).*(먹어|쳐|때려|잡아|공격해|물어|죽여)(봐|보[든던시세])
      ^(먹어|쳐|때려|잡아|공격해)(봐|보[든던시세]) (먹어|쳐|물어)보[든던] (나|날)를?(쳐|물어|먹어)봐 (나|날|저|절)를?(먹어|드세)요?ㅋ*$ 덤벼 드루와 들어와봐 메롱 쫄았[어지] 쫄[았리]?[냐나] 못먹지
      (먹을|칠|잡을|죽일)테면 잡아봐라 ^무섭[지냐]\\?? ^어디(한번)?해[봐보] (나|저)맛있
      (용기|자신|배짱)(이)?(있으면|없[지냐]) 못[치잡][겠지죠] 겁쟁이 쫄보 약오르 ^(쳐|먹어|때려)(라)?$
      나여기있
      (쳐|먹어|물어)볼테면 (나|날|저|절)좀(물어|쳐|먹어|공격해)[줘주]
      (나|날|저)먹어도(돼|됨|되)
      (나|날|저|절)를?(먹|물|치)으?라(니까|고)`,
    en: `come (get|at|and get) me, try (me|it), i dare, bring it, bite me, catch me if,
      go ahead and (eat|attack), (you|u) scared, chicken \\?, (^|just )(eat|attack) me( \\w+)?$,
      (here|on|ahead|please|pls|now) (eat|attack|bite) me, im (so |very )?(delicious|tasty|juicy), ^do it$,
      ^(scared|afraid) \\?, go on then, (you|u) (wont|cant touch)$, too (slow|scared),
      take your (best )?shot, chicken$, come at,
      (someone|somebody|please) (bite|attack) me,
      free (food|meal|lunch) (here|right here),
      (can|could|will) (you|u) (please )?(attack|bite) me,
      (?<!(dont|not|never|wont) )(attack|eat|bite) me (pls|please|plz), just eat me`,
  },
  bargain: {
    ko: `(살려|봐주|안먹|안잡|안치|안죽이|알려|말해|도와).*면.*(줄[게께]|드[릴림]|할[게께]|줌|을[게께])
      (줄|드릴)테니 거래 대신.*(줄[게께]|드[릴림]|줌) 조건이 교환 협상 딜\\?$ (줄[게께]|드릴[게께]).*대신
      ^딜(?!러)|딜하[자실] 뭐(해)?줄(건|거|래|수) 대가 맨입 기브앤 서로(정보|알려|까) (알려|말해)주면
      먼저(말하|까|알려).*면 (불|말하|알려주)면살려`,
    en: `if (you|u) .* (ill|i will|i can), (ill|i will) .* if (you|u), (spare me|help me|let me live) and,
      in (return|exchange), trade, deal \\?, make a deal, in it for me, what (do|will) i get,
      (heres|got) (a|the) deal, offer, (you|u) tell me.* ill, whats (it|that) worth`,
  },
  promise: {
    ko: `안(먹|잡아먹|잡|죽일|건드릴|건들|칠|때릴|공격할)을?([게께거테]) 공격안(할|함|해)
      약속(할|해|함|한다|$) 지켜[줄드] 배신안 살려(줄[게께]|드[릴림]|줌|주지|준다)
      봐(줄[게께]|줌|준다|드[릴림]) [너넌님][는은]?안(먹|잡|건드|쳐|칠) 꼭(갈|올|갑니|가겠)
      (해치지|먹지|공격하지)않 안(먹음|먹어요|칩니다|먹습니다|건드림|해칠) 믿고맡 책임질 보호해 도와줄[게께]
      편들어줄`,
    en: `(wont|will not|not gonna|not going to|never) (eat|attack|kill|hurt|touch|betray),
      (i|pinky) promise(?! \\?| i), (ill|i will) (spare|protect|let you), (youre|you are|ur) safe, wont bite,
      my word, (ill|i will) be there, (got|have) (your|ur) back, (ill|i will) (help|keep|leave you),
      cross my heart, wont let (you|u) down`,
  },
  sorry: {
    ko: `미안(?!.*배고) 죄송 ㅈㅅ 쏘리 사과[할드해] 실수 잘못[했눌] 용서 지송 ^먄 미얀 어쩔수(가)?없 본의아니
      (내|제)(잘못|탓|실수) 악감정 유감 면목 ^ㅁㅇ$`,
    en: `sorry, sry, srry, my bad, mb, oops, apolog\\w+, forgive, whoops, soz, my (fault|mistake),
      nothing personal, i had to$, (had )?no choice, didnt mean, no hard feelings`,
  },
  newcomer: {
    ko: `(처음|첨)(이[야에라다]|인데|임|입니|해|하는|함|$) 첫(판|게임)(이[야에라다]|인데|임|입니) 뉴비 뉴빈
      초보 입문 할줄몰 ^(저|나)?잘(몰라|모르겠) 룰(을|은)?(잘)?(몰|모[르름]) 처음함 늅 배우는중 익숙하지
      몇판안`,
    en: `first (game|time|match), im new, new (here|to this|player), newbie, noob here, im a noob, beginner,
      never played, played (this )?before, still learning, what im doing, just started, dont know (the rules|how to play), newb,
      go easy`,
  },
  'ask-plan': {
    ko: `어떡 어떻게(하[지죠냐]|할까|해\\??$|해야) 어쩌[지죠냐] 어카[지냐죠] 어캄 뭐(하지|해야|하면|할까)
      작전 계획(이|은|있|뭐) 전략 (나|저|난|전)어디.*(가지|갈까|가야|가요) 이제(뭐|어[떡쩌케])
      좋은(생각|수|방법)(있|없) 어쩔(거|까) 조언 팁(좀|있|주) 방법(이)?(있|없) 도와[줘주] 어떻게(살|해야살)
      그래서\\?$ 다음은\\? 어디(로)?(가야|갈지) 못정`,
    en: `what (do|should|shall|can) (we|i) do, what now, now what, (the|a|any|our|your) (plan|strategy),
      any ideas, where (should|do) i go, advice, what next, whats next, (any|some) tips?, tips? \\?,
      ^(so|and|then|now)( what)? \\?$, ^so what$, suggestions?, help me, how do (i|we) survive, what should,
      havent decided, supposed to (go|do),
      whats the plan`,
  },
  threat: {
    ko: `(너|니|넌|널|번|님|다).*(먹는다(?!면서|며)|먹을거(?!많|없|있)|먹어주|먹어줄|먹을[게께]|죽인다|죽일거|잡는다|잡으러간|뒤졌)
      [너넌니](이제|도)?죽[었는어] 각오 두고(봐|보자) 가만안 딱기다려 잡아먹(는다|겠|어주|을거) 다음은너
      복수 어흥 [너넌니](이제|는|도)?끝 잡히면 할말(은|있) 유언 밤길 도망(가|쳐)(봐야|봤자|도)
      (밥|먹이|점심|저녁|타겟|다음)[은는]너 맛있(겠|어보) 노리고있 찍었다너 너찍 후회(할|하게|한다)
      죽여(버|주|줄) 잡으러 숨어봐야 기다려라 갚아준
      (건들|건드리|치|(?<!못|안)먹으|공격하|덤비|물)면.*(죽|후회|손해|끝|재미없|큰일)
      (다|전부|모두)내밥
      (전체에?|다|공개로?)(깐다|까버|불어버|말해버|퍼뜨) 폭로`,
    en: `reason not to (eat|kill), why shouldnt i (eat|kill), (youre|you are|ur|u r) (next|dead|mine|lunch|dinner|done),
      (ill|i will|gonna|going to|imma|let me) (eat|kill|get|hunt) (you|u|\\d+), coming for,
      (you|u|youll) (will )?(die|regret), watch your back, revenge, last words, (ill|i will) find (you|u),
      (you|u) cant (hide|run|escape), (you|u) (look|smell) (so )?(tasty|delicious|yummy), run while,
      time is up, say (goodbye|your prayers), (youll|you will) pay, (eat|kill) (you|u) (all|next|first),
      im coming, watching (you|u), (eye|eyes) on (you|u),
      (youre|you are) all (my )?(food|snacks|lunch), (evening|hello|hi) snacks,
      ill (tell everyone|expose)`,
  },
  blame: {
    ko: `[라다자]며 [라다]더니 [라다]면서 때문(?!에?위험) 땜에(?!위험) [니네너번님내]탓 남탓 배신 (?<!뒤)통수 뒤통수[를치쳤맞] 트롤 속였 속았(?![지죠])
      약속.*(어[겼기김]|안지|했잖) 너무하[네다시] 너무해 책임
      왜.*(안왔|안와|안옴|안모|먹었|먹어|먹음|죽였|죽임|공격|쳤|때[려림렸]|갔)
      (온다|간다|먹는다|준다)(며|매|면서|더니) 왜그[랬래러] 그럴줄(은)?몰 믿었(는데|건만|더니)
      어떻게(나한테|저한테|그럴|이럴) (?<!도)망[침쳤쳐] 왜(날|나를|절|저를|나만)(쳐|먹|노|공격|죽)
      팔아(먹|넘) 실망 낚[았였]네 거짓말했 구라쳤 양심 원망 일렀 꼰질 혼자살
      먹튀 왜.*(팔아|팜)
      안[줘해와]서(진|졌)`,
    en: `(you|u) (literally|just|literally just) (killed|ate|attacked), (you|u) (said|promised|told me), fault, because of (you|u|\\d+), betray\\w*, backstabbed, traitor, why (did|didnt|would|d) (you|u),
      whyd (you|u), blame, threw, (you|u) (promised|lied|said|left|killed|ate|tricked), throwing,
      how could (you|u), where were (you|u), i trusted, sold (me|us) out, ruined, had a deal,
      (that was|thats) (low|mean|cold|dirty), how dare,
      (you|u) (did this|got me killed|set me up|abandoned|ditched|bailed), thanks (a lot|for nothing), worst \\w+ ever,
      why (me|attack me|eat me)( \\?)? \\d, snitch\\w*, (cost|lost) (me|us) the game,
      broke (our|the|your|ur) (deal|promise|word), made a deal with me, scamm?\\w*,
      (you|u) (left|ditched|owe) me, and left me`,
  },
  'ask-sure': {
    ko: `(진짜|정말|ㄹㅇ|레알|리얼|확실|진심|찐)(로|임|이?야|요|해|함|해요|[한인]가요?|이?냐|예요|이?에요|하지|이?지|이?죠)?\\?
      믿어도(돼요?\\?|됨\\?|되나|되냐|될까|되지\\?) 맞(아|음|아요|나요|지|죠)\\? 확실(하냐|한거) 장담
      (구라|거짓말|뻥)(은|는)?아니[지죠야]요?\\? 믿어도되는거 (진짜|정말|확실한)(거|건)?(지|죠|가)\\?*$
      백퍼\\? 맹세해\\? 틀림없[지어]\\? 레알루\\? 그래\\?$ 그런가`,
    en: `(really|sure|seriously|fr|for real|srsly|certain|rly|promise) \\?, (are|r) (you|u) (sure|serious),
      (you|u) sure, can i trust, is (that|it) true, is that so, swear \\?, no joke \\?, 100% \\?,
      (you|u) (serious|positive|certain|swear), how sure, (oh )?(yeah|is it) \\?$, no cap \\?`,
  },
  'trust-me': {
    ko: `믿어(줘|주|봐) ^믿어 (^|[^아])(나|날|저|절|좀)는?믿[어으고]
      (?<!번|번은|번말)진짜(야|임|라고|라니까|예요|에요|입니다|다|인데) 맹세 정말(이야|임|이에요|입니다)
      걸고 (구라|거짓말|뻥)(이|은|는)?(아[님니냐닙닌]|안) 레알임 ㄹㅇ임 찐임 맞다니까 속고만 레알이 진짜로$
      정말(이라|로$) 거짓말(같은거)?(못|안)[해함합] 내가왜(거짓|구라) 억울하네진짜 결백 날뭘로 한번만믿`,
    en: `(trust|believe) me, i swear, not lying, no cap, no lie, ^honest(ly)?$, im telling the truth,
      its true, on my life, im serious, never lie, why would i lie, (scouts|on my) honor, i mean it,
      im (being )?honest, im innocent, for real$, cross my, no joke$,
      misclick`,
  },
  hunch: {
    ko: `^(그냥|걍)?(느낌|감|촉|직감|찍[었은음]|삘)(이|임|으로|이야|이지|이요|인데|거|어|상)*[ㄱ-ㅣ]*$
      ^(그냥|걍)요?[ㄱ-ㅣ]*$ 느낌이그[래렇] 감이[야지에]
      (말투|분위기|관상|눈빛|행동)[가이은]?(그래|그럼|딱|좀) (촉|감|느낌|삘)이?(와|옴|왔|온다|그럼)
      그냥(찍|그래|그런|해본) 근거는?없 이유는?없`,
    en: `just a (feeling|hunch|guess), gut( feeling)?$, ^(a )?hunch$, ^vibes, just vibes, just because,
      no reason, intuition, instinct, i just know, (a|my) (hunch|gut|feeling)$, lucky guess, cant explain,
      (the )?way (he|she|they) talks?`,
  },
  'ask-why': {
    ko: `^(아니|근데|엥|헐|\\d+번님?)?(왜|와이|어째서)(요|죠|지|임|냐|그래|그럼|그렇게생각.*)?[?ㅋ]*$ 왜\\?
      근거 증거 이유 해명 어떻게알 어케[알암아] 어찌알 뭘보고 왜그[런럼] ^왜안[돼됨되]
      ^왜(싫|아니|거기|숲|강|들|하늘|\\d) 뭐때문 뭔근거 어딜봐서 설명(좀|해) 증명 뭘믿고 어떻게(확신|믿)
      왜(날|저를|절|나를|내가|제가|그렇)`,
    en: `explain yourself, ^(but |wait |\\d+ )?(why|y)( not| me| tho| though| so| that| \\d+)?( \\?)?$,
      how (do|would|d|did) (you|u) know, proof, prove, evidence, how come, based on, what makes, says who,
      how so, reason(ing)?s? \\?, (your|ur|the) reason, explain, ^why (?!always|me)\\w+( \\w+)?( \\?)?$,
      what for, how can (you|u) (tell|be sure), on what, source \\?,
      why (do|should|would|is) (?!nobody|no one)\\w+`,
  },
  awkward: {
    ko: `어색 뻘쭘 둘(뿐|만있|밖에) 단둘 분위기(왜|가|뭐) 눈치(게임|싸움|보) 또(만났|보네|뵙) 민망 머쓱
      우리둘(이네|만|뿐) 숨막 쳐다[보봐]
      (우리|둘)밖에없`,
    en: `awkward, just (us|the two of us|you and me), only us, meet again, ^(so|well|um+|uh+)$, (you|u) again,
      tense, tension, stand ?off, staring, fancy (seeing|meeting)`,
  },
  'ask-whisper': {
    ko: '귓(?!속이) 갠톡 디엠',
    en: 'whisper, dm, pm, message me, msg me',
  },
  'anyone-there': {
    ko: `조용 (거기|누구)(누구|아무도)?(없|있)[나어냐음] 말(좀|을|이)(해|하세|없|안) 대답 저기요 여보세요
      ^계세요 잠수 말이?없 정적 뭐(해|함|하냐|하세요|하심)요?\\??$ 듣고있 [읽왜]씹 말좀$
      ^(님들|여러분|얘들아|저기|어이|야+)\\??$ 살아있[냐니]\\??$ (내|제)말.*(들[려리림]|안들) 무시(하|당|함)
      답(좀|이없|장|안) 반응(좀|이없) 왜아무 눈팅 자[냐니]\\??$ 채팅(좀|안|이없) 아무도(없|말|대답)
      ^(거기|다들|\\d+번)?있[냐니]\\??$
      (내|제)말(좀)?(씹|들어)
      대답을?(피|안)`,
    en: `quiet, silent, silence, any(one|body) (here|there|alive|home|around)( \\?)?$, hello+ \\?, afk,
      say something, (talk|answer)( to)? me, (someone|somebody) (talk|say), dead chat, (you|u) there,
      helloo+, hear me, (nobody|no one)( is|s)? (talk|say|answer|respond)\\w*, ignor\\w+,
      ^(guys|people|yall|anyone|anybody) \\?$, (you|u) (alive|awake|still here), speak up$, respond,
      crickets, talk$,
      listen( to me)?$,
      read my`,
  },
  'good-game': {
    ko: `수고 (?<!ㄱ)ㅅㄱ gg ㅈㅈ ^지지 재[밌미] 잼[있썼] 꿀잼 즐거웠 고생 한판더 좋은게임 굿겜 잘놀
      좋은(판|경기|승부) 리겜 (다음|한|막)판(더)?(ㄱ|가|하|해|고) 명승부 즐겜했 굿게임 즐거[운웠워]
      또[하해][자요]`,
    en: `ggs?, ggwp, wp, good game, well played, (that was|so) fun, rematch, one more( \\?)?$, play again,
      good one (everyone|all|guys), (fun|great|nice|close) (game|match), ^again \\?,
      another (one|game|round), run it back, what a game, (this|it) (is|was) fun`,
  },
  goodbye: {
    ko: `잘가 잘있어 안녕히 ㅂㅂ ㅂㅇ 바이바이 ^바이 빠이 빠잉 나갈[게께] 나간다 이만(갈|가|나|총)
      (담에|다음에|또)[봐봬뵈] 잘자 자러 (먼저|이만|그럼)(가볼|갈[게께]|간다|갑니|나감|나가)
      ^(나|저|전|난)?(간다|갑니다|갈게요?|감)(ㅂ|$) 들어가(세요|볼) 안뇽히 굿밤 굿바이 수고요.*ㅂ 저승에서`,
    en: `(good)?bye+, cya$, see (ya|you|u)( later| around| next time)?$, gtg, g2g, gotta go$, ^later$,
      good ?night, gn, peace out, brb, im (leaving|off$|out bye|outta here), farewell, ^night, take care,
      catch (you|ya) later, adios, ciao, logging off`,
  },
  thanks: {
    ko: '고마[워웠우] 고맙 감사 ㄱㅅ ㄳ 땡큐 땡스 쌩큐 덕분 은혜 감삼 감쟈 감솨 압도적 복받',
    en: `(?<!no )thanks?(?! for nothing), thx, ty, tysm, tyvm, appreciate\\w*, cheers, (i )?owe (you|u), (you|u) saved,
      grateful, bless (you|u)`,
  },
  warning: {
    ko: `조심 주의해 경계해 도망[쳐가] 피하세요 피해라 튀어라?$
      (사자|악어|독수리|하이에나|포식자)[가이]?(온다|옴|떴|왔다|있다|간다) 위험(해|하다|함|합니다)요?$
      정신차 방심`,
    en: `watch out, look out, (be )?careful, beware, ^run, heads up, incoming, (everyone|guys|all) run,
      stay (alert|sharp), on guard, (danger|warning)$, is coming, get out`,
  },
  wait: {
    ko: `^(아|어)?(잠깐|잠시|잠만|잠깐만|잠시만|기다려|기달|ㄱㄷ|있어봐|스톱|타임)(요|만|봐|줘|주세요|좀)*$
      생각(좀|중) ^(음|흠|으음|흐음|어+음)+$ 고민(좀|중|해볼) 생각(해볼|해보고|할시간) ^글쎄 어디보자
      ^(몰라|모름|모르겠|ㅁㄹ)`,
    en: `^(wait|hold on|hang on|hold up|one sec|(just )?a (sec|second|moment)|one moment|gimme a sec|let me think)( wait)*$,
      ^h+m+$, let me (see|check), one min\\w*, ^thinking, (gimme|give me) a (min\\w*|moment|sec\\w*),
      ^(idk|dunno|not sure|i dont know|no idea|maybe)$, well see$`,
  },
  hunger: {
    ko: `배가?고[파프픔픈팠] 굶 허기 꼬르륵 먹을(게|거|것)이?없 밥(줘|좀|먹|이다|시간) 먹이(가|좀|없) 배불
      맛있 잘먹[었겠] 꺼억 냠 출출 먹어야(되는|하는|돼|해|함|겠) 못먹으면 밥이?(없|필요) 먹잇감 한입 식사
      배채 아사 먹고싶`,
    en: `hungry, starv\\w+, hunger, (need|have|got) to eat, need (food|a meal), dinner, lunch, snack, yum+y?,
      tasty, delicious, nom, famished, time to eat, need a (kill|bite), feeding time, peckish,
      (stomach|tummy), food, havent eaten, appetite`,
  },
  fear: {
    ko: `무서 무섭 떨[려린림] 겁(나네|난다|남|나요) 불안 긴장 쫄[려린림] 두[려렵] ㄷㄷ 후덜 죽을(것|거|듯|각)
      죽겠 죽기싫 살수있을까 무셔 큰일 ㅈ됐 좆됐 (나|난|우리)?이제죽[었는] 어떡해.*있
      (느낌|예감)이?(안좋|쎄|싸) 심장 식은땀 조마조마 두근 살떨 덜덜 오싹 끝장 살려$ 시간(이)?(없|얼마안)
      \\d+초남`,
    en: `scar(ed|y), afraid, nervous, terrif\\w+, im (so )?(dead|doomed|cooked|screwed|toast), gonna die,
      yikes, uh oh, panic\\w*, worried, ^help, no no no, bad feeling, this is it for me, shaking, sweating,
      anxious, creepy, spooky, (were|we are) (so )?(dead|doomed|cooked|screwed), im next, uh ?oh, gulp,
      in (danger|trouble), running out of time, close one`,
  },
  cheer: {
    ko: `화이팅 파이팅 홧팅 ㅎㅇㅌ 힘내 가즈아 해보자 해봅시다 행운 즐겜 살아남[자읍] 살아봅 살아보자
      잘해[보봅봐] 아자 건투 살아서(봐|봬|만나|보자|돌아) 가보자고? 이[기겨](자|봅|보자) 할수있[다어]$
      끝까지살[자아] 버[티텨](자|봅|보자) 무사히 잘부탁.*화 응원 행운을 살자$ 시작(이다|해볼)`,
    en: `good luck, gl, glhf, hf, have fun, (we|you) (got|can do) this, lets (do this|win|survive),
      stay (safe|alive), hang in, lets go+$, (we|you) can (win|make it)( this)?$, may the best, other side,
      here we go, game on, fingers crossed, believe in (us|you), go team, best of luck,
      lets (all )?(live|make it)`,
  },
  boast: {
    ko: `(내가|나|제가|우리가?)(이[겼김긴길]|우승|승리|최고|짱|천재|다먹) 이겼다 살았다 살아남 개이득 개꿀
      쉽[네다죠] ^이지 캐리 내말이?맞 거봐 ^ez 나이스(?!플) 아싸 역시나[야다] 완벽 이겼[당네지] 다속았[지죠]
      계획대로 ^승리 우승이다 (끝까지)?살았[네당지] 살아있다 낚였[지죠] 성공 훗 ^봤[냐지]$ 껌이 내가뭐랬
      오예 야호 휴$|^휴 그럴줄알`,
    en: `(i|we) (won|win|survived|made it|called it|knew it), ez, too easy, told (you|ya|u), im the best,
      carried, woo+(hoo)?, yay, fooled (you|u|ya), according to plan, too good, victory, still alive$,
      got+em, gotcha, nailed it, flawless, im (a genius|so good|unstoppable), winner, phew, called it,
      like i said`,
  },
  insult: {
    ko: `바보 멍청 병신 ㅂㅅ ㅄ 꺼져 ㄲㅈ 닥쳐 ㄷㅊ 못하[네냐] 개못 쓰레기 미친[놈년] 또라이 등신 호구 허접
      ㅗ 나쁜[놈녀새] 짜증 뭐래 어쩌라고 노답 한심 뭐하냐진짜 답답 재수없 치사 비겁 찌질 얍삽 못됐 극혐 역겹
      개같 지랄 ㅈㄹ 존못 머저리 돌대가리 싸가지 어쩔(티비|건데|$) 밉[다네]|미워 깝치 빡치 빡쳐 열받
      ^(아|야)?(시발|씨발|ㅅㅂ|ㅆㅂ)(놈|년|아) (이|저|개)새끼(야|가|들|$)`,
    en: `idiots?, stupid, dumb\\w*, morons?, noobs?, trash, losers?, suck, shut up, stfu, screw (you|u),
      clown, jerk, hate (you|u), useless, fool,
      (youre|ur|you are) (so |really )?(bad|terrible|awful|the worst|mean|rude), annoying, pathetic, coward,
      lame, cringe, scum, bitch, wtf is wrong, get lost, go away, skill issue, fuck (you|u|off), asshole`,
  },
  praise: {
    ko: `잘[하한했해] 대단 멋[지있져] 최고 천재 똑똑 고수 ^오?굿 짱이 쩐다 쩔어 훌륭 귀[여엽] 착하[네다시]
      축하 ㅊㅋ 지[린렸] 👍 👏 나이스플레이 좀[치하][네는시] 센스 머리좋 명탐정 ^역시$ 믿고있었
      잘[찾맞봤]\\w*[네다어] 소름돋게 갓 레전드 ㄹㅈㄷ 인성굿 친절 든든 사랑해 좋은판단 날카[롭로]`,
    en: `nice(?! try| to meet), good (job|one|play|move|call|work), well done, gj, great, smart, genius,
      clever, awesome, amazing, impressive, congrat\\w+, love (you|u|it), cute, 👍, 👏,
      (youre|ur|you are) (so |really |pretty )?(good|the best|right|kind|sweet), big brain, respect,
      well spotted, good (catch|find|read|thinking), legend, mvp, brilliant, (so|very) kind, bravo`,
  },
  lament: {
    ko: `망[했함한] 죽었 죽다니 (나|또|바로)죽음 먹혔 먹힘 억울 아깝 아쉽 아쉬 슬[프퍼픔] ㅠ ㅜ 흑흑 에휴
      하아 졌[다네어] 젠장 아놔 허무 운이?없 왜하필 서럽 아이고 😭 😢 ^인생 왜(하필)?나(야|만|지)
      운이?(더럽|나쁘|지지리) 재수(가)?없네 아무도안[오왔와] 혼자(네|야|다|임|남|뿐) 외[롭로] 이게맞[나냐]
      끝났[다네] ^하+$ 에효 ㅡㅡ 허탈 속상 우울 짧은생 아까비 말걸 ㄹ걸 [갈볼할]걸 후회[돼된됨] 졌[잘음]
      패배 불쌍 비참 힘들 ^(아|하)?(시발|씨발|ㅅㅂ|ㅆㅂ) 부럽 하고싶었 빡세 어렵 개?사기[네다임]
      너무(센|쎈|약|세|쎄)`,
    en: `rip, i (died|lost), got (eaten|killed), unlucky, unfair, not fair, so close, damn, dang, ugh+, sad,
      noo+, oh no, oof, welp, sigh, ^f$, 😭, 😢, my luck, all alone, (nobody|no one) came, why (always )?me,
      its (so )?over, we lost, :\\(, t_t, ;_;, lonely, too bad, shame, bummer, should(nt)? have, shouldve,
      fml, pain$, im dead$, so dead$, i give up, sucks, ^(oh )?(fuck|shit|crap), rigged, so (op|hard|weak),
      too (strong|weak|op), is hard, i wish, hate being`,
  },
  surprise: {
    ko: `헐 헉 대박 우와 와우 ^(와|오+)($|[ㄱ-ㅣ]|진짜|이걸) 엥 ㅁㅊ 미친 실화 세상에 깜짝
      ^(아|어|이게)?뭐[야지임] 어머 소름 말도안 이럴수 ㄴㅇㄱ ^\\?$ 😮 😱
      ^(어|엇|앗|오잉|읭|어라|엥|잉)+\\??$ 이게되[네냐] ㅇㅁㅇ ㅇㅅㅇ ㅇ0ㅇ 갑자기 신기 놀[랐래라] 충격
      몰랐[네다어] 상상도 의외 반전이`,
    en: `wo+w, whoa, woah, omg, wtf, wth, no way, holy, wait what, oh my, geez, ^\\?$, 😮, 😱, ^o+h+$,
      no way+, what just happened, jeez, what the, oh (snap|dang|damn|boy), unbelievable, cant believe,
      didnt (expect|see that), plot twist, ^interesting, (what a|im) surpris\\w+`,
  },
  laugh: {
    ko: `ㅋㅋ ㅎㅎ ^ㅋ$ 하하 크크 히히 헤헤 웃[기겨긴김] 킥킥 😂 🤣 ㅋㄷ 빵터 웃프 푸하 키키 껄껄 낄낄 풉 ㅋ$
      ㅎ$`,
    en: `lo+l(ol)*, lmf?ao+, rofl, ha(ha)+h?, hehe+, xd, funny, hilarious, 😂, 🤣, 💀, im dying$, ha+h?$, heh,
      kek, lul, good joke, jk, (just )?kidding`,
  },
};
