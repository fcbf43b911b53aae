/** Talk of the rounds. `words.ts` says how keywords are written. */
export const ROUND_WORDS = {
  'ask-why-spared': {
    ko: `왜(아무도)?(나|날|저|절)[는를]?(아무도)?안(물|쳐|쳤|먹|공격|건드) 아무도(나|날|저|절)[를]?안(물|쳐|치|건드)
      왜(나|날|저|절)[는를]?살려 (나|날|저|절)[는를]?왜안(물|쳐|쳤|침|먹|공격) 왜안(먹음|먹어|먹냐|드세|드심)`,
    en: `(nobody|no one) (bite|bit|attack|attacked|ate|eat|touch|touched) me,
      why (wont|dont|didnt|arent) (you|u) (just )?(attack|eat|bite)\\w*( me| \\?|$)`,
  },
  'ask-why-nothing': {
    ko: `왜.*(아무일|안죽|안먹[혀히힘]|안통|실패|멀쩡)`,
    en: `why (did|does) nothing, why (didnt|wont|arent) (you|u|he|they|{who}) (die|dead), why (didnt|did) (it|that|my attack) (work|fail)`,
  },
  'ask-absent': {
    ko: `{who}[은는이가]?(어디갔|어디감|어딨|어디있|안보이|안보여|왜없)`,
    en: `where(s| is| did|d) {who}( go| gone| at| now)?( lol| \\?)*$, (seen|no sign of) {who}`,
  },
  'ask-missing': {
    ko: `{animal}[은는이가]?(어디갔|어디감|어딨|안보[여이]) (연합|나머지|딴애들|다른애들)[은는이가]?(다|들)?어디[갔감]`,
    en: `where(s| is| are| did|d) (your |ur |my |our )?({animal}|the (others|rest|alliance))( go| gone| at| now)?( lol| \\?)*$`,
  },
  'ask-why-absent': {
    ko: `왜{place}(에|엔|으로|로)?안(가|갔|감|와|왔|옴) {place}(에|엔|으로|로)?왜안(가|갔|감|와|왔|옴) 왜안(왔|옴|오셨)`,
    en: `why (didnt|wont) (you|u|{who}) (come|show|go to), why(d| did) (you|u) not (come|show|go), stood (me|us) up, (you|u) never (came|showed)`,
  },
  'ask-why-here': {
    ko: `왜(여기|여길|이리|일로|이쪽).*(왔|옴|온|오셨|있|계) (여기|여긴|여길).{0,4}(왜(?!이렇)|뭐하러|어쩐일|웬일|무슨일로) (나|날|저)(따라|쫓아)(온|왔|다니)
      왜{place}에[있왔와옴오] 왜(다|다들)?{place}(으?로|에)(감|갔)
      왜여[깄기] 왜(자꾸|또|계속)?(따라|쫓아)[와오옴왔다] 왜(왔|옴|오셨|온거) 찾으러(옴|왔|온|오셨) {place}[을를에엔]왜(와|왔|옴|있) {place}에있어야(되|하|돼)`,
    en: `why (did|d|are|r) (you|u)( all| guys)? (come |even )?here, whyd (you|u) come, what brings (you|u), what are (you|u) doing here,
      (didnt (you|u) say|thought) (you|u) were (going|headed|heading), shouldnt (you|u) be (at|in|home), (following|stalking) me, (you|u) follow(ed)? me,
      why (is|are) .*(at|in) {place},
      why (come|came) (here|to {place}),
      why(d| did) (you|u|everyone|yall)( all| guys)? go, why (was|were) .*(at|in) {place}`,
  },
  'ask-your-home': {
    ko: `(원래)?여기(가|에|서)?(집|살[아지고]|사[세는냐니]|거주지|서식지).*{asked} (너|님|니|그쪽|{who})[은는네의]?(집|거주지|서식지)[이은는가]?(어디|어딘)`,
    en: `(you|u) live (here|in), is this (your|ur) (home|habitat), (wheres|whats) (your|ur) (home|habitat)`,
  },
  'ask-past': {
    ko: `(\\d라|아까|전라|지난|저번|방금전|이전|첫라).*어디(에|서)?(있었|였|갔|계셨|있다) 어디(에|서)?(있다가?|있었|다녀|갔다)(왔|옴|어|음|냐|나)`,
    en: `where (were|was) (you|u|everyone|yall|{who}).*(round|before|earlier|r\\d), where (did|d) (you|u) (come from|go (last|in))`,
  },
  'ask-meal': {
    ko: `(?<!누가)(누구|누굴|뭐)를?(먹었|먹음|드셨|드심|잡았).*{asked} (지난|저번|아까|전|\\d)(라|라운드|턴|판)에?(먹었|드셨|먹음).*{asked}
      몇(명|마리|끼)(을|를|이?나)?(먹었|먹은|먹음|드셨|잡았)`,
    en: `(who|what)(d| did| have)? (you|u) (eat|eaten|ate), (did )?(you|u) eat (last|in) round,
      how many .*(have|did) (you|u) (eat|eaten|kill|killed)`,
  },
  'ask-news': {
    ko: `(거기|거긴|그쪽|저쪽|{place})(서|에서|은|는|에선)?.*((무슨|뭔)일|어땠|누구있었|누가있었|어떻게됐|어케됐|상황) 누가누구를?(먹|죽|잡)`,
    en: `what happened (over there|there|(in|at) {place}|last round|where), how (was|did) .*{place}, who was (there|(in|at) {place}), who (ate|killed) who`,
  },
  'ask-how-lived': {
    ko: `(어떻게|어케|어찌)(끝까지|아직|거기서)?(살았|살아남았|살아남음|살아있|삼\\?|안죽)`,
    en: `how(d| did| are| r| is|s) (you|u|{who}) (even |still |manage to )?(survive|live|alive|make it)`,
  },
  'ask-is-alive': {
    ko: `{who}[은는이가도]?(아직|벌써|혹시)?(살아있|살아계|살았|죽었|죽음)(어|나|냐|음|나요|어요|니|지|죠|세요)?(\\?|(?<=[나냐니])$)`,
    en: `(is|if) {who} (is )?(still )?(alive|dead|in( \\?|$)), did {who} (die|survive|make it), {who} (still )?(alive|dead) \\?`,
  },
  'ask-alive': {
    ko: `{animal}[은는이가도]?(아직|벌써|이미|혹시|설마)?(살아있|살아계|굶어죽|살았|죽었(?!으|는데)|죽음|죽은[거것듯]|죽지않았|뒤[졌진]|안죽)`,
    en: `{animal} (is |must be |might be |already |still |probably )*(dead|alive|died|gone|starved), did {animal} (die|starve)`,
  },
  'ask-victim': {
    ko: `(죽은|먹힌)(애|사람|분|놈|거|{who}).*(뭐|무슨|누구였|정체) {who}[은는]?(뭐|무슨동물이?)(였|었)을까`,
    en: `what (was|animal was) (the one|that|{who})( who| that)?( just)?( died)?( \\?)?$`,
  },
  'was-attacked': {
    ko: `(나|저|날)를?(방금|지금)?(공격|선빵)(을)?(당했|당함|받았|맞았) (나|저)(방금)?(물렸|맞았)`,
    en: `i (just )?(got|was) (just )?(attacked|bitten), (someone|{who}) (just )?attacked me`,
  },
  'has-eaten': {
    ko: `(내가|제가|한명|하나)(먹었|잡았|죽였)(다|어|음|으니|습니|지) 배부르[다네]`,
    en: `(yeah|yes|so) i (ate|killed), i (ate|killed) (him|her|them|one|{who}), (im|i am) (so )?full(?!.*(attack|promise))`,
  },
  witness: {
    ko: `(방금|다들|지금|이거).*(봤[지죠냐어]|보셨) (공격|먹는|무는|치는)(한|하는)?거봤`,
    en: `(did|yall|you|u|everyone|we)( all)? (see|saw) that`,
  },
  stalemate: {
    ko: `(?<!나는|난)(아무도|왜|다들).*(안움직|공격(을|도)?안|안[치쳐때]|안먹[네냐어지]|가만히?있[네냐어지]) 먼저(치|공격하|움직이)는`,
    en: `(nobody|no one|isnt anyone|not anyone)\\w*( is| has)? (attack|mov|doing|eat)\\w*, no (attacks|kills|action), whoever (attacks|moves) first`,
  },
  mourn: {
    ko: `명복 ^{who}(잘가|안녕히|ㅂㅂ|편히) 좋은(애|사람|녀석|분|친구)(이었|였)`,
    en: `(rip|rest in peace|goodbye|farewell|so long|f for) {who}, {who} will be missed`,
  },
  'ask-hunters-left': {
    ko: `(포식자|육식|맹수).{0,4}(몇|(누구|누가|얼마나)남)`,
    en: `how many (predators|preds|hunters|carnivores)`,
  },
  'ask-toll': {
    ko: `몇(명|마리)이?나?(죽[었음은]|모자[라랐람]) \\d+명죽(었|은거).*{asked}`,
    en: `how many (are |is |have |people |players )*(dead|died|deaths), death (count|toll) \\?`,
  },
  'death-toll': {
    ko: `(반|많이|\\d+명|[두세네]명|다섯|여섯|(?<!어쩌)다)(이나|나|가|이)?(죽었네|죽었다|죽음|죽네|갔네|죽는다) (줄초상|학살|피바다)`,
    en: `(half|so many|most)( of us)? (are |is )?(dead|died|gone), dropping like, bloodbath, massacre,
      thats {who}( dead| down| lets|$), {who} (dead|down) (already|so far|i need)`,
  },
  crowd: {
    ko: `(사람|동물|여기|인원).*(많[다네아음]|북적|바글|미어|만원|핫플) 왜이렇게많 다여기(왔|있|모)`,
    en: `crowded, so many (people|of us|here), packed, (big|quite a|what a) (crowd|party), everyones here`,
  },
  'am-i-next': {
    ko: `다음(은|엔|차례는?)(나|저|내) (내|제)차례 (나|저)(도|만)?(곧|이제)?죽(나|는건가|겠지|을까)`,
    en: `am i (next|gonna die|going to die), my turn to die`,
  },
  'last-stretch': {
    ko: `(한|\\d|이번|이것|조금|좀)(라|라운드|턴|판)?만(더)?(버티|버텨|넘기|살|참) (마지막|막)(라|라운드|턴)(이?다|이?네|임|이?야|입니|이?에요|$) 거의다(왔|끝)`,
    en: `(one|1|two|2) more (round|turn)s?, ^(ok |its |this is )?(the )?(last|final) round$, almost (there|over|done), home stretch`,
  },
  clock: {
    ko: `\\d+초(남|밖에|뒤) 시간(이)?(없|얼마안|다[됐되돼]|부족|끝)`,
    en: `\\w+ (seconds?|secs?) left, (?<!your )times? (is )?(almost |nearly )?up$, (running )?out of time, no time`,
  },
  relief: {
    ko: `다행 (겨우|간신히|휴)살 죽는줄 죽을뻔 십년감수`,
    en: `that was close, close (one|call), (glad|happy) (to be|im) alive, thought i was (dead|a goner), what a relief`,
  },
  fooled: {
    ko: `(완전|깜빡|감쪽같이|제대로)속 연기(가|를)?(잘|좋|대박|미쳤|쩐)
      연기.*(괜찮|어땠)`,
    en: `(fooled|(you|u) (got|had)) me( good)?$, (good|great) (actor|acting|bluff), i fell for,
      how was my (acting|bluff)`,
  },
  hindsight: {
    ko: `{animal}(인|일)줄[은도]?(몰|알았|상상) (내가|나)왜그랬 괜히(물|쳤|공격|갔|깠|말했|밝)`,
    en: `(didnt|never) (know|think|thought|guess\\w*) .*was {animal}, (thought|was sure) .*(was|were) {animal}, why did i (?!die)\\w+, what was i thinking`,
  },
  'next-game': {
    ko: `(다음|담)(판|겜|게임|엔|에는|생).*({animal}|포식자|꼭|이긴|복수)`,
    en: `next (game|time) .*({animal}|predator|win|revenge), (want|wanna) (to )?be {animal}`,
  },
};
