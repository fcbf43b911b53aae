import type { Language } from '../../core/index.ts';
import type { Topic } from '../model/cues.ts';

/**
 * The words that show what a line is about, as regular expressions. The first topic that fits is taken, so the
 * narrow ones come first. Korean is matched with its spaces removed, and English by whole words, with no apostrophes.
 */
const KEYWORDS: readonly (readonly [Topic, ko: string, en: string])[] = [
  [
    'ask-bot',
    '봇|ai|인공지능|컴퓨터|매크로|사람(이[야에세냐니신]|임|인가|맞|있[나어음냐]|없|이?\\?)|기계',
    'bots?|ai|npcs?|robots?|humans?|real (person|people|players?)',
  ],
  [
    'ask-killer',
    '누가.*(죽였|죽임|죽인|먹었|먹음|먹은|잡았|공격했|쳤)|누구한테.*(죽|먹[혔힘힌]|당[했함])|(왜|어떻게|어케|어쩌다).*(죽었|죽음|죽은|죽으셨|먹혔|먹힘)|범인|(죽인|먹은)(사람|놈|애|거누)|누가죽[었음]',
    'who (just )?(killed|ate|attacked|got|died|did (it|that))|(how|why) (did|d) \\w+ die|howd \\w+ die|what (happened|killed)',
  ],
  [
    'ask-winner',
    '누가.*(이길|이김|이겨|이겼|우승)|누구.*(예측|예상|찍었|걸었)|우승(자|후보)|승자',
    'who( ?s| will| is| do you think)?( gonna| going to)? (wins?|winning|won)|who.* (predict|bet on)\\w*',
  ],
  [
    'ask-target',
    '(누구|누굴|누구를|누구부터|뭐|뭘).*(먹을까|먹지|먹어야|먹을래|먹을거|잡을까|잡지|잡아야|칠까|치지|죽일까|죽이지|공격|노[려릴])',
    'who(m)? (should|do|shall|can|will|are|to)\\b.*(eat|attack|kill|target|hunt)\\w*',
  ],
  [
    'ask-suspect',
    '(누가|누구).*(수상|의심|거짓|구라|범인|믿|위험|포식자)|(수상한|의심[가되]는|의심스러운)(사람|애|놈|분)|포식자.*누구',
    'who.* (sus|suspicious|lying|liar|suspect|trust|predators?|dangerous)|any (suspects|suspicions|reads|guesses)',
  ],
  [
    'ask-me',
    '(나|내가|저|제가)(뭐|뭘로|무슨동물|누구).*(같|보[여임이]|게|일까|인지)|(나|날|저|절)(안|못)?믿(어|음|냐|니|나요|어요|지|으세요)\\?|내정체|맞[춰혀]봐|(나|내가|저|제가)(수상|의심).*\\?',
    'what (do you think )?(am i|i am)|who am i|do (you|u) (trust|believe) me|guess (what|who|my)|am i sus|(you|u) (trust|believe) me \\?',
  ],
  [
    'ask-rules',
    '어떻게(해야)?(이[겨기김]|돼|됨|되[나는냐]|하는|써|쓰)|어케(함|해|하는|이[겨기김]|됨|돼)|규칙|룰|승리조건|하는법|능력이?뭐|몇(라|명|초|번까지)|(면|수)(어떻게|어케|있나|있어\\?|있음\\?)|(엿보기|귓속말|공격|연합|변장|위장|예측|묘지).*(뭐[야예임에]|어떻게|어케)|무슨게임',
    'how (do|does|can|to|many|long)(?! (you|u) know)|rules?|what happens|what does|win condition|can (i|the \\w+|\\w+s) (attack|fly|move|peek|eat|win)',
  ],
  [
    'ask-plan',
    '어떡|어떻게(하[지죠냐]|할까|해$|해\\?|해야)|어쩌[지죠냐]|어카[지냐죠]|어캄|뭐(하지|해야|하면|할까)|작전|계획|전략|(나|저)어디.*(가지|갈까|가야|가요)',
    'what (do|should|shall|can) (we|i) do|what now|now what|plans?|strateg\\w+|any ideas|where (should|do) i go',
  ],
  [
    'bargain',
    '(살려|봐|안먹|안잡|안치|안죽이|알려|말해|도와).*면.*(줄[게께]|드[릴림]|할[게께]|줌|먹을[게께])|거래|대신.*(줄[게께]|드[릴림]|줌)|조건|교환|협상|^딜\\??$',
    'if (you|u) .* (ill|i will|i can)|(ill|i will) .* if (you|u)|(spare|help) me and|in (return|exchange)|trade|deal \\?|make a deal',
  ],
  [
    'promise',
    '안(먹|잡아먹|잡|죽일|건드릴|건들|칠|때릴|공격할)(을)?([게께]|거|테)|공격안(할|함|해)|약속(할|해|함|한다|$)|살려(줄[게께]|드[릴림]|줌|주지|준다)|봐(줄[게께]|줌|준다|드[릴림])|지켜[줄드]|배신안',
    '(wont|will not|not gonna|not going to|never) (eat|attack|kill|hurt|touch|betray)|promise|(ill|i will) (spare|protect|let you)|(youre|you are|ur) safe',
  ],
  [
    'threat',
    '(너|니|넌|널|번|님|다).*(먹는다|먹을거|먹어주|먹어줄|먹을[게께]|먹겠|죽인다|죽일거|죽여|잡는다|잡으러|죽었어|죽는다|뒤졌)|(건들|건드리|치|먹으|공격하|덤비|물)면.*(죽|후회|손해|끝)|각오|두고(봐|보자)|가만안|덤벼|잡아먹(는다|겠|어주|을거)|다음은너|복수|어흥',
    '(youre|you are|ur|u r) (next|dead|mine|lunch|dinner|done)|(ill|i will|gonna|going to|imma) (eat|kill|get|hunt) (you|u|\\d+)|coming for|(you|u|youll) (will )?(die|regret)|try me|watch your back|i dare|revenge',
  ],
  [
    'blame',
    '때문|땜에|탓|배신|통수|트롤|왜.*(안왔|안와|안옴|먹었|먹어|먹음|죽였|죽임|공격|쳤|때[려림렸]|속였|갔)|속였|속았|약속.*(어[겼기김]|안지|했잖)|(온다|간다|먹는다|준다)(며|매|면서)|너무하[네다시]|너무해|책임',
    'fault|because of (you|u|\\d+)|betray\\w*|backstabbed|traitor|why (did|didnt|would|d) (you|u)|whyd (you|u)|(you|u) (promised|lied|said|left|killed|ate|tricked)|blame|threw|throwing|how could (you|u)|where were (you|u)',
  ],
  [
    'ask-why',
    '^(아니|근데|엥|헐)?(왜|와이|어째서)(요|죠|지|임|냐|그래|그럼|그렇게생각.*)?[?.ㅋ]*$|왜\\?|근거|증거|이유|어떻게알|어케[알암아]|어찌알|왜(나|날|저|절|내가|제가)|뭘보고|무슨소리|뭔소리',
    '^(but |wait )?(why|y)( not| me| tho| though| so| that| \\d+)?( [?.])?$|how (do|would|d|did) (you|u) know|proof|prove|evidence|how come|based on|what makes|says who|why (do|should|would) \\w+',
  ],
  [
    'ask-sure',
    '(진짜|정말|ㄹㅇ|레알|리얼|확실|진심|실화|찐)(로|임|야|이야|요|해|함|해요|한가요?|인가요?|냐|이냐|예요|에요|이에요|하지|이?지|이?죠)?\\?|믿어도(돼|됨|되나|되냐|될까|되)요?(\\?|$)|맞(아|음|아요|나요|지|죠)\\?|확실(하냐|한거)',
    '(really|sure|seriously|fr|for real|srsly|certain|rly|promise) \\?|(are|r) (you|u) (sure|serious)|(you|u) sure|can i trust|is (that|it) true',
  ],
  ['ask-whisper', '귓|갠톡|디엠', 'whisper|dm|pm|message me|msg me'],
  [
    'trust-me',
    '믿어(줘|주|봐|라|요|$)|(나|날|저|절|좀)믿|진짜(야|임|라고|라니까|예요|에요|입니다|다|인데)|맹세|(구라|거짓말|뻥)(이|은|는)?(아[님니냐닙닌]|안)|정말(이야|임|이에요|입니다)|걸고|레알임|ㄹㅇ임|찐임',
    '(trust|believe) me|i swear|not lying|no cap|no lie|honest(ly)?$|telling the truth|its true|on my life',
  ],
  [
    'anyone-there',
    '조용|아무도(없|말|안|대답)|(거기|누구)(누구|아무도)?(없|있)[나어냐음]|말(좀|을|이)?(해|하세|없|안)|대답|저기요|여보세요|계세요|계신가|잠수|심심|정적|다들뭐[해함하]|뭐[해함]\\??$|듣고있|씹',
    'quiet|silent|silence|any(one|body) (here|there|alive|home|around)|hello+ \\?|afk|say something|(talk|answer)( to)? me|(someone|somebody) (talk|say)|dead chat|bored|(you|u) there',
  ],
  [
    'newcomer',
    '처음|첨[이인해임]|첫판|첫게임|뉴비|초보|입문|뉴빈|잘몰라|할줄몰',
    'first (game|time|match)|im new|new (here|to this|player)|newbie|noob here|im a noob|beginner|never played',
  ],
  [
    'good-game',
    '수고|ㅅㄱ|gg|ㅈㅈ|지지$|재[밌미]|잼[있썼]|꿀잼|즐거웠|고생|한판더|좋은게임|굿겜',
    'ggs?|ggwp|wp|good game|well played|(that was|so) fun|rematch|one more|play again',
  ],
  [
    'goodbye',
    '잘가|잘있|안녕히|ㅂㅂ|ㅂㅇ|바이|빠이|빠잉|나갈[게께]|나간다|이만|담에봐|다음에[봐봬뵈]|또[봐봬]|잘자|자러',
    '(good)?bye+|cya$|see (ya|you|u)( later| around| next time)?$|gtg|g2g|gotta go$|later$|good ?night|gn|peace|brb',
  ],
  [
    'thanks',
    '고마[워웠우]|고맙|감사|ㄱㅅ|ㄳ|땡큐|땡스|쌩큐|덕분|은혜',
    'thanks?|thx|ty|tysm|tyvm|appreciate\\w*|cheers',
  ],
  [
    'sorry',
    '미안|죄송|ㅈㅅ|쏘리|사과|실수|잘못했|용서|지송',
    'sorry|sry|srry|my bad|mb|oops|apolog\\w+|forgive|whoops',
  ],
  [
    'hunger',
    '배고[파프픔픈팠]|굶|배가고|허기|꼬르륵|먹을(게|거|것)(이)?없|밥|먹이(가|좀|없)|배불|맛있|잘먹[었겠]|꺼억|냠',
    'hungry|starv\\w+|hunger|(need|have|got) to eat|need (food|a meal)|food|dinner|lunch|snack|yum+y?|tasty|delicious|nom',
  ],
  [
    'fear',
    '무서|무섭|떨[려린림]|겁[나난남]|불안|긴장|쫄[려린림]|두[려렵]|ㄷㄷ|후덜|죽을(것|거|듯|각)|죽겠|죽기싫|살수있을까|도망',
    'scar(ed|y)|afraid|nervous|terrif\\w+|im (so )?(dead|doomed|cooked|screwed|toast)|gonna die|yikes|uh oh|panic\\w*|worried|help',
  ],
  [
    'boast',
    '(내가|나|제가|우리가?)(이[겼김긴길]|우승|승리|최고|짱|천재|다먹)|이겼다|살았다|살아남|개이득|쉽[네다죠]|이지|캐리|내말(이)?맞|거봐|그럴줄|역시나|ez|나이스|아싸|예스',
    '(i|we) (won|win|survived|made it|called it|knew it|told you)|ez|easy|told (you|ya|u)|lets go+$|im the best|carried|woo+(hoo)?|yay',
  ],
  [
    'insult',
    '바보|멍청|병신|ㅂㅅ|ㅄ|시발|씨발|ㅅㅂ|ㅆㅂ|새끼|꺼져|ㄲㅈ|닥쳐|ㄷㅊ|못하[네냐]|개못|쓰레기|미친[놈년]|또라이|등신|호구|허접|ㅗ|나쁜|짜증|시끄|뭐래|어쩔|노답|한심',
    'idiots?|stupid|dumb\\w*|morons?|noobs?|trash|losers?|suck|shut up|stfu|fuck\\w*|screw (you|u)|clown|jerk|hate (you|u)|useless|fool',
  ],
  [
    'praise',
    '잘[하한했해]|대단|멋[지있져]|최고|천재|똑똑|고수|굿|ㄱㅇㄷ|짱|쩐다|쩔어|훌륭|귀[여엽]|착하[네다시]|축하|ㅊㅋ|지[린렸]|👍|👏',
    'nice(?! try| to meet)|good (job|one|play|move|call|work)|well done|gj|great|smart|genius|clever|awesome|amazing|impressive|congrat\\w+|love (you|u|it)|cute|goat|👍|👏',
  ],
  [
    'cheer',
    '화이팅|파이팅|홧팅|ㅎㅇㅌ|힘내|가보자|가즈아|해보자|해봅시다|해봐요|행운|즐겜|살아남자|살아봅|살아보자|잘해[보봅봐]|아자|건투|살아서',
    'good luck|gl|glhf|hf|have fun|(we|you) (got|can do) this|lets (do this|win|survive)|stay (safe|alive)|hang in',
  ],
  [
    'lament',
    '망[했함한]|죽었|죽음|죽다니|먹혔|먹힘|억울|아깝|아쉽|아쉬|슬[프퍼픔]|ㅠ|ㅜ|흑흑|에휴|하아|졌[다네어]|젠장|아놔|허무|운(이)?없|왜하필|서럽|아이고|😭|😢',
    'rip|i (died|lost)|got (eaten|killed)|unlucky|unfair|not fair|so close|damn|dang|ugh+|sad|noo+|oh no|oof|welp|sigh|why me|f$|😭|😢',
  ],
  [
    'surprise',
    '헐|헉|대박|우와|와우|^와|^오[오.]*$|엥|ㅁㅊ|미친|실화|세상에|깜짝|뭐야|뭐지|뭐임|어머|소름|말도안|이럴수|반전|ㄴㅇㄱ|^\\?$|😮|😱',
    'wo+w|whoa|woah|omg|wtf|wth|no way|holy|huh|^wh?at( [?.])?$|wait what|oh my|geez|^\\?$|😮|😱',
  ],
  [
    'laugh',
    'ㅋㅋ|ㅎㅎ|^ㅋ$|하하|크크|히히|헤헤|웃[기겨긴김]|킥킥|😂|🤣',
    'lo+l\\w*|lmf?ao+|rofl|ha(ha)+h?|hehe+|xd|funny|hilarious|😂|🤣|💀',
  ],
];

let patterns: { topic: Topic; ko: RegExp; en: RegExp }[] | undefined;

export function topicOf(text: string, language: Language): Topic | undefined {
  patterns ??= KEYWORDS.map(([topic, ko, en]) => ({
    topic,
    ko: new RegExp(ko, 'u'),
    en: new RegExp(`(?<![a-z])(?:${en})(?![a-z])`, 'u'),
  }));
  const plain = text
    .toLowerCase()
    .replace(/['’,]/g, '')
    .replace(/[.!~ ]*[?？][?？.!~]*/g, ' ? ')
    .replace(/[.!~\s]+/g, ' ')
    .trim();
  const line = language === 'ko' ? plain.replaceAll(' ', '') : plain;
  return patterns.find((pattern) => pattern[language].test(line))?.topic;
}
