/** Talk of what has been said at the table. `words.ts` says how keywords are written. */
export const RECORD_WORDS = {
  dilemma: {
    ko: `(둘|셋|너희|너네)중.*(먹어야|먹혀|먹는다|먹을) 누가(먼저)?(먹힐|죽을)래 (칠까|쳐볼까|먹을까|물까)말까`,
    en: `(have|need|got) to eat one of, which (one|of you)\\b.*(i eat|gets eaten|dies), who (wants to|goes|dies) (die )?first, eeny`,
  },
  overheard: {
    ko: `({animal}|포식자).*(채팅|이거|다)(을|를|도)?(보고|듣고|읽고|보는|듣는|보잖|듣잖) (공개|전체|전챗|여기서|대놓고).*(장소|말해도|정해도|정하면|말하면) (장소|어디).*귓
      ({animal}|포식자)[가이도들]*(듣고|보고|읽고)있`,
    en: `({animal}|predators?) (can|is|are) (read|see|hear|listen|watch)\\w*, (in|by|over|via) (whispers?|dms?|private|public|open chat), out loud`,
  },
  misread: {
    ko: `(그게|그런게|그말이|그뜻이|는게|말이)아니(고|라|야|잖) (너|님|니)(말하는|얘기하는|얘기인|보고한) 동문서답 (뭔|무슨)소리(야|임|예요)?.*(물어|말했) 그걸물은게`,
    en: `(nobody|no one) said (you|u), i (just )?(asked(?! (him|her|them|{who}))|meant), (thats )?not what i (said|asked|meant), wasnt talking (to|about), i mean (you|u)`,
  },
  confused: {
    ko: `헷갈 머리(가)?(아프|아파|터지|복잡) 누가누군지 (뭐가뭔지|하나도)모르 정신(이)?(하나도)?없`,
    en: `(im|so|too) (so )?(confused|lost|confusing), my (head|brain) hurts, cant keep (up|track)`,
  },
  'calls-animal': {
    ko: `{animal}.*(계시면|있으면|이?시?면|이라면).*(쳐|손|말해|말씀|알려|신호|기침|나와|답) {animal}(하실|이신|인|걸린|걸리신)(분|사람) {animal}(번호|가몇번|몇번)
      {animal}[을를은는]?찾(았|음|으셨).*\\?`,
    en: `{animal} .*(i know youre|youre out there|you know what to do|make yourself known|(show|reveal) (yourself|urself)|give me a sign), if (youre|ur|you are) {animal} .*(say|tell|type|let me|blink|wink|cough),
      (anyone|anybody|who) (find|found|spot|spotted) {animal}`,
  },
  'told-you': {
    ko: `(말|내가.*[라자다])(랬|고했|고말했)잖 (말|[라자])(랬|고했)잖아?왜 왜(내|제)?말을?안(들[어었음]|듣)`,
    en: `i (literally |just |already )?(told|warned) (you|u|everyone|yall|them) (not|to|about|{who}), i said (dont|not to), why didnt (you|u|yall|anyone) listen`,
  },
  'ask-recap': {
    ko: `(정보|상황|지금까지|여태|누가|한번|현황).*(정리|요약|브리핑) ^(정리|요약)(좀|해|부탁) (무슨|뭔)(얘기|상황)(중|하고|이[야에]|임)
      (방금|이제|지금)(왔|들어왔|접속).*(뭐|무슨|어떻) 못(봤|읽었).*(뭐|무슨|누가) 누가뭐라고?했`,
    en: `recap, summar\\w+, who (has )?claimed what, what (did|have) i miss\\w*, catch me up, what do we (know|have),
      where (are we at|do we stand), whats going on`,
  },
  'ask-unclaimed': {
    ko: `(안|못)(밝힌|깐|말한|공개한)(사람|분|애|놈) 누가.*안(밝[혔힘]|[깠깜]|말했)`,
    en: `who (still )?(hasnt|has not|didnt|havent) (claim|said|told|spoke|reveal)\\w*, whos left to`,
  },
  'ask-caller': {
    ko: `{place}.*(자고|자|라고)(한|했던|말한|그런)(사람|분|애|놈|거) 누가.*{place}.*(자고|라고)(했|함|그[랬럼]) {place}.*누구(생각|아이디어|의견)
      {place}.*(모은|부른|정한)(거|사람|놈|애).*(누구|누가)`,
    en: `who (suggested|said|picked|called|proposed|chose|wanted) .*{place}, whose idea`,
  },
  'ask-claimant': {
    ko: `{animal}이?(라고|라)?(한|했던|말한|밝힌|깐|자처한)(사람|분|애|놈|거|게) 누가.*{animal}이?(라고|라)(했|함|그[랬럼]|하)`,
    en: `(who|anyone|anybody|someone) (has )?(claimed|claim|claims|said|say) (to be |they were |theyre |hes |shes )?{animal},
      who was {animal} again`,
  },
  'ask-why-told': {
    ko: `왜.{0,6}(정체|그걸|그거)[를을]?(까|깜|깠|밝[혀혔힘]|말해|말함|불어|불었) (그걸|정체를?)왜(까|깜|깠|밝|말) (날|나를|저를|절|{animal}[을를])(왜)?(파냐|팔아|팔았|팜|파네|팔다니)
      왜(나|날|저|절)(팔|팜|파[냐네]) {animal}이?라고(왜[깐깜깠까]|불어|불었|까발|떠벌)`,
    en: `why\\w* .*(rat|{animal}|sell|sold|call) me out, why\\w* (would |did )?(you|u) (tell (us|everyone|them)|out (me|yourself)|snitch|expose),
      (outing|(you|u) outed|(you|u) exposed) me`,
  },
  'ask-why-lied': {
    ko: `왜.{0,12}((구라|거짓말|뻥)[을를]?(쳤|침|했|함|쳐|해)|속[였임여]|사칭|인척|척(했|함|해))`,
    en: `why\\w* (?!would i).*(deny|denied|lie|lied|lying|pretend\\w*|fak(e|ed|ing)|bluff\\w*)(?<!{who} (is )?lying)`,
  },
  'ask-reason': {
    ko: `{who}.*왜.*({animal}|수상|의심|구라) 왜{who}.*({animal}|수상|의심|구라)`,
    en: `why .*{who} .*({animal}|sus|lying), why (suspect|accuse) {who}, how .*know {who}`,
  },
  'ask-opinion': {
    ko: `{who}[은는을를]?(말)?(믿어도|믿을만|믿[어음냐]요?\\?|어때|어떰|어떻게생각|어케생각|보증)`,
    en: `(vouch for|thoughts on|read on|think (of|about)) {who}, (can|should|do) (you|u|we|i) (trust|believe) {who}, (you|u|anyone) (trust|believe) {who} \\?, is {who} (legit|safe|trustworthy)`,
  },
  'ask-claim': {
    ko: `{who}.*(뭐|머|무슨동물이?)(라고?(했|함|그[랬럼]|하)|랬|래|라더)`,
    en: `what (did|was|is) {who} (claim|say)\\w*, (did|has) {who} claim\\w*`,
  },
  'ask-decision': {
    ko: `어디(로|서|에서)?.*(기로|정해[졌짐진]|정했|정함|확정|결정|결론|가는거|모이는거|모[여임]|보는거)
      (그래서|그럼|결국|정리하면|최종).*(어디|결론) (빨리|얼른|하나만|장소|어디로|이제)(좀)?(정하|정해|골라|고르|결정)
      {place}.*{place}.*(정해|골라|어디|중에) {place}.*그대로.*{asked} (그럼|그래서|결국).*{place}.*(가는|모이는|보는)(거|건).*{asked}
      {place}(으로|로)?(확정|결정|최종).*{asked} (둘이|우리|연합)[은는]?어디(서|로|에서)(볼|모|만)
      어디든 (알아서|맘대로|마음대로)(하|정|해) 상관(은)?없 따라갈[게께] 변경(은)?없 (다시|한번|마지막).*확인.*{place} 그렇게알고
      ^(ㅇㅋ|오케이|콜|다들(ㅇㅋ|오케이|동의|괜찮))(임|죠|지)?\\?$
      {place}이?야(들|강|숲|하늘|{place})`,
    en: `where (did|have|do|are|were) we (land|decide|agree|settle|meet|end up|going|doing)\\w*, (so|ok|then|final) .*where (are we|to|do we),
      {place} or {place}, (pick|choose|decide on) (one|a (place|spot|habitat)), (lets|need to|gotta) decide, whats the (spot|place|verdict),
      (still|so its|so we|is it) .*{place}.*(\\?|right), which (place|spot|habitat|area) (are|is|do),
      wherever, up to (you|u|yall), (no|any) changes?, (just )?(to )?confirm\\w*, ill follow,
      see (you|u|yall)( all)? there,
      ^(everyone |all )?(ok|okay|agreed|good) \\?$`,
  },
  'double-claim': {
    ko: `{animal}[이가]?(벌써|지금|왜|또)?(둘|셋|넷|[두세네몇2-5](명|마리|개))(?!다) (둘|셋|두명)중(에)?(하나|한명|누가|누구) 누가(진짜|찐|가짜|짭) 맞{animal} 맞직
      {animal}[이가]?(왜|또)?(이렇게|이리)?많
      {animal}.*둘(이야|이냐|임|인데) 둘다{animal}`,
    en: `(two|2|three|3|both|multiple|so many|double) {animal}, one of (you|them|u|those)( two| 2)? (is|has)\\w*, which (one|of you)\\b.*(real|fake|lying),
      whos the (real|fake), counter ?claim\\w*, another {animal}, how many {animal},
      which of (you|u|the) (two|2)`,
  },
  disguise: { ko: `변장 위장 둔갑`, en: `disguis\\w+, camouflage\\w*` },
  hearsay: {
    ko: `{who}.*{animal}이?(래|라는데|라던데|라더라|라네|랬|라고(했|하|함|그))`,
    en: `{who} (said|says|claims?|claimed|is claiming)\\b.*{animal}, (heard|apparently|they say|someone said)\\b.*{who}.*{animal},
      {who} is (supposedly|apparently) {animal}`,
  },
  'ask-why-bitten': {
    ko: `왜.{0,9}(?<!안|못)(쳐(?!다)|쳤|침|박[았음아]|때[려림렸]|먹었|먹음|먹냐|물었|물어(?!봐|보)|공격(했|함|해)|죽였|죽임) 왜(하필)?(나|저|날|절)(였|를골) (나|날|저|절)를?(쳤|물었|공격했)잖`,
    en: `why(d| did| do| would)? (you|u) (eat|bite|attack|kill|hit|go for|pick on), why me and not, (you|u) (attacked|bit|tried to eat) me, why .*(ate|bit|attacked|killed) (me|{who})`,
  },
  'accuse-kill': {
    ko: `(너|님|니가|네가|그쪽).*(먹었|죽였|쳤|잡았|물었|공격했)(잖|지|죠) (님이|니가|네가)(먹었|죽였|잡았).*{asked} (먹은|죽인|잡은)(거|게|사람)(너|님)`,
    en: `(you|u) (ate|killed|attacked) {who}, then (you|u) (eat|kill) {who}, (was it|it was) (you|u)( \\?)?$, did (you|u) (eat|kill) {who}`,
  },
  'accuse-hunter': {
    ko: `(너|넌|님|니|그쪽|{who}).*(포식자|육식|맹수)(동물)?(이?[지죠네야]|임|같|냄새|맞|아[님니냐]\\?|이?구만|$)`,
    en: `(youre|ur|you are|you talk like|you sound like|you act like|are you|r u|{who} is|{who} must be) (a |the |one of the )?(predator|carnivore|hunter)`,
  },
  'prove-it': {
    ko: `({animal}.*|그럼|그러면|어디)(증명|인증)(을)?(해|하세|좀|ㄱ)`,
    en: `prove (it|youre|ur|you are|that youre)`,
  },
  talkative: {
    ko: `말이?(너무|엄청|진짜|되게|겁나)?많([아은네다음으]) 나대(네|는|지)`,
    en: `(talk|talks|talking) (too much|a lot|so much), (so|very|awfully) (chatty|talkative), loudest`,
  },
  impostor: {
    ko: `(가짜|첩자|스파이|프락치|짭)[가이]?(섞|있|껴|끼|숨)`,
    en: `(a |an )(fake|spy|impost[eo]r|mole|traitor) (among|in|here)`,
  },
  'ask-kind': {
    ko: `(피식자|초식|초식동물|연합|연합원|포식자|육식)(이?세요|이?신가요|이?야\\?|임\\?|이?[에예]요\\?|맞[죠지아]|이?죠\\?|이?냐)`,
    en: `(are|r) (you|u) (prey|a herbivore|in the alliance|an ally|harmless|friendly)`,
  },
  coax: {
    ko: `비밀(은)?(지킬|지켜줄|로할) (아무한테도|딴데|어디가서)(말|얘기)?안(할|해) (나한테만|저한테만|살짝만|힌트만) (에이|아)그러지말고`,
    en: `^come on$, (i )?wont tell, just between us, (you|u) can tell me, (give me )?a hint, pretty please`,
  },
  quiet: {
    ko: `{who}.*(조용|말이?(없|안|한마디)|말도(안|없)|한마디도|말좀|잠수|침묵|눈팅|입꾹) (조용한|말없는|말안하는|가만있는)(사람|애|놈|분)
      (제일|젤|유독|너무)조용한 {animal}[은는이가].*(조용|말이?없)
      {animal}.*(대답|답|반응)[이은도]?(없|안|좀)`,
    en: `{who}.*(quiet|silent|afk|lurking|(hasnt|havent) (said|spoken|talked)|not (talking|saying)), (quiet|silent) (ones?|people|players?|guy), quietest, {animal} is .*(quiet|silent),
      {animal} why (arent|dont|wont) (you|u), {animal} (isnt|not) (answer|respond)\\w*`,
  },
  whispering: {
    ko: `귓(속?말)?[을은이]?(엄청|많이|계속|자꾸|왜|겁나|너무|존나|개많|왤케)?(하네|하던|했네|했지|했어|했음|하는|하냐|하지\\?|한거|했잖|주고받|많|질)
      (무슨|뭔)(얘기|말|귓).*(했|함|한거|나[눴눔]) (짰|(?<!진)짜고|한통속|한패|작당|속닥|소근|소곤|쑥덕|수군) 둘이.*(편이|팀이|친[하해])
      나빼고 (왤케|왜|다들)귓(속?말)?만
      귓.*누구.*(했|함|보[냈냄])`,
    en: `whispering, (did|do) (you|u|{who}) .*whisper, (so many|lots of|all the|all those|those) whispers?, whispered,
      (you|u|those|these|they) (two|2|both).*(together|team\\w*|plot\\w*|up to|friends), (colluding|plotting|conspiring|in cahoots|teaming),
      talking about me,
      {who} and {who} .*(partners|team|together|friends)`,
  },
  'why-me': {
    ko: `왜.*(나|날|저|절|내|제)(만|를|한테|말).*(의심|몰아|안믿|못믿|그래|그러) (나|날|저|절)(만|를)?왜.*(의심|몰아|안믿) (나|저)(진짜|정말)?아니라(니까|고)
      (아무도|다들)(나|날|저|내말|제말).*(안|못)믿
      안믿(네|어주)`,
    en: `why (is|are|does|do|wont|doesnt) (everyone|everybody|you all|yall|nobody|no one|people|anyone)\\b.*(on|believe|suspect|accus|blam|trust)\\w* me,
      (nobody|no one) (believes|trusts) me, why am i (sus|the)\\w*, its not me, stop (accusing|blaming) me`,
  },
  argue: {
    ko: `(내가|제가).*{animal}이?(면|었으면|였으면|라면).*(겠|었지|았지|을까|안[했하]|진작|벌써) {animal}[이가].*(자기|지)입으로
      {animal}[이가].*(말하|밝히|까|나대)겠 (거짓말|구라|속일).*이유가?(없|뭐|있)`,
    en: `if i (was|were) {animal}, (would|why would) (a real )?{animal} (really |ever )?(admit|say|claim|out|tell), no reason to lie`,
  },
  'gives-reason': {
    ko: `(엿|까)?[봤봄](으니까|거든|으니)(알|그[렇러]|요?[ㄱ-ㅣ]*$) 엿봐서(알|그)`,
    en: `(cause|because|cuz|bc|cos) i (peeked|saw|checked|looked)`,
  },
  'gives-credit': {
    ko: `(니|네|너|님|{who})말(이|대로)?(맞았|맞네|들을걸|믿을걸|안들어서|진짜였)`,
    en: `(you|u|{who}) (were|was) right, should(ve| have|a) (listened|believed|trusted), (you|u) called it`,
  },
  'side-with': {
    ko: `{who}(말|의견|계획|작전)(대로|에(찬성|동의|한표)|따르|따라|듣자)`,
    en: `(do|go with|follow) (what )?{who}s? (said|says|plan|idea), (agree|im) with {who}`,
  },
  'side-against': {
    ko: `{who}(말|의견|계획|작전)[은는에엔]*(반대|별로|아닌|싫|틀)`,
    en: `disagree with {who}, {who}s? (plan|idea) (is bad|sucks), {who} is wrong`,
  },
  defend: {
    ko: `{who}.*((몰아가|몰|괴롭히|의심하|까|갈구)지(마|말)|그만(몰|의심|괴롭)|불쌍|억울하[겠네]|한테왜그)`,
    en: `leave {who} alone, (lay|back) off {who}, stop (picking on|accusing|bullying) {who}, poor {who}, give {who} a break`,
  },
};
