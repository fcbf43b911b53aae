/** Plans, worries and offers. `words.ts` says how keywords are written. */
export const PLAN_WORDS = {
  'ask-later': {
    ko: `([2-4]라|[2-4]라운드|그다음|그담)[은는에엔]*(어떡|어떻|어케|어쩌|요?\\?|다시|또|.*집가야.*어[떡쩌케])
      (막판|막라|마지막(라운드)?)[은는에엔]*(어떡|어떻|어케|어쩌)`,
    en: `(what|how) about (round [2-4]|r[2-4]|after)\\w*, what happens (in )?(next|after this) round, (and|then) (round [2-4]|after that) \\?, (again|regroup) (in )?round [2-4]`,
  },
  'ask-head-count': {
    ko: `(우리|연합).*몇명.*(모였|모임|나왔|찾았|됐|확인) (다른|나머지|남은)(연합|피식자)`,
    en: `how many (allies|of us) .*(found|have|got|so far), (other|more|remaining) allies, whos missing from`,
  },
  'alliance-lost': {
    ko: `연합(?!.*다모[였임]).*(깨[진졌짐]|망[했함한]|터[졌진짐]|끝[났남]|해체|왜안모)
      연합.*(못모|안모이네) {animal}(없으니|빠지니|안오니|죽으니)
      (실드|쉴드|무적|보호막)[이가은는도]?(없|깨|풀[렸림]|끝|날아)`,
    en: `alliance (is |has )?(broken|dead|over|done|failed|fell), why didnt the alliance,
      (never|didnt|couldnt) (gather|meet up|get together), shield (is )?(down|gone)`,
  },
  'ask-whereabouts': {
    ko: `{animal}[은는이가]?.*어디.*(갈까|갔을까|올까|갈[것거듯]|올[것거듯]|있을|갈지|올지|가려나|가겠|노릴) {animal}[은는이가]?.*{place}.*(올까|갈까|있을까|있을거|오려나|오겠|가겠|갈거|올거).*{asked}`,
    en: `where .*{animal} (goes|go|going|be|is going|headed|hunt)\\w*, where(s| is| will| would) {animal} (go|be|head|hunt)\\w*,
      ^(will|would|is) {animal} .*(at|in|to) {place}`,
  },
  'what-if': {
    ko: `({animal}|포식자).*(오면|있으면|만나면|마주치면|따라오면|기다리면|기다리고있).*(어떡|어떻|어쩌|어캄|어카|끝|망|죽|\\?)`,
    en: `(what )?if ({animal}|a predator|predators).*(shows?|comes?|there|waiting|follows?|finds?|hears?)`,
  },
  'doubt-place': {
    ko: `함정 낚시(같|아[님니]|인) 유인(하|같|아) {place}.*(뻔[하해함한]|불안|찜찜|별로|괜찮겠|좀그[렇래]) 왜(하필|굳이)?{place}(?!에[있왔와옴오]|(에|엔|으?로)?안[가갔감와왔옴]) {place}말고.*(딴|다른) (딴|다른)(데|곳).*(없|어때|가자)
      {place}[을를엔에]?왜(가|감) {place}.*(미쳤|제정신)
      {place}[엔은는에]*왜요?\\?`,
    en: `trap, (its|thats|sounds like|smells like) bait, {place} .*(obvious|predictable|risky|sketchy|bad idea), why {place}, (?<!(eat|hunt) )(somewhere|anywhere) else,
      not sure about {place}`,
  },
  plot: {
    ko: `({animal}|포식자).*(굶[겨기]|먹이자|먹여|싸우게|싸움붙|왕따|고립|따돌|유인하자|낚자|말려죽|잡자|죽이자)`,
    en: `(starve|bait|trick|lure|trap|isolate|kill|take down|take out) ({animal}|the predators), feed {animal} to, let the predators (fight|eat each)`,
  },
  tip: {
    ko: `{place}.*(먹을[거게것]|먹이|먹잇감|밥)[이가]?(많|있|천지|널) {place}.*(모인대|모인다[던고더]|간대|간다[던고더]|모여있|몰려있|있다[구고])`,
    en: `(food|prey|snacks|meals?) (is |are )?(in|at) {place}, {place} (has|is full of) (food|prey), (they|theyre|everyone|everyones|allies|{who}) (?!.*\\b(you|u)\\b).*(went|going|meeting|gathering|headed) (to |at |in )?{place}`,
  },
  'stay-here': {
    ko: `여기(에|서|에서)?(계속|그대로|또|다시)?(있자|있읍시다|있을래요?\\?|남자|보자|봐요|봅시다|만나[자요]|모이자|모여요)`,
    en: `(lets|we should|wanna|can we) (all |just )*(stay|meet|come back)( back)? here, same (place|spot) next`,
  },
  'place-talk': {
    ko: `{place}[에엔은는]*.*{animal}.*(있잖|있음|있어$|살잖|사는데|때문|땜|동네|구역|집이) {place}[이가은는]?(제일|젤|가장|그나마)?(안전|좋|나[아음]|낫|무난)[^?]*$`,
    en: `{animal} (lives|is) (in|at) {place}$, {place} has {animal}, {place} (is|seems|looks) (the )?(safe\\w*|best|fine|good)(?!.*\\?)`,
  },
  huddle: {
    ko: `(다같이|전부|모두|다들|전원|다).*(한군데|한곳|같은[데곳]|뭉[치쳐]) 뭉쳐야 뭉치면`,
    en: `(everyone|everybody|all|we) .*(same (place|spot|area|habitat)|one (place|spot)), safety in numbers, group up`,
  },
  'stay-home': {
    ko: `(나|난|저|전|일단).*집(에|이나)?(있을|있겠|갈[래게께]|콕|지킬|박혀) 집이(최고|제일|편)`,
    en: `(ill|i will|im|gonna|imma) (just )?(stay|staying|go|going) home, no place like home`,
  },
  scatter: {
    ko: `흩어[지져] 각자(도생|집|알아서|살|플레이) 따로(다니|가|움직) (그냥|다들|각자).*집에(있|가만)`,
    en: `split up, spread out, scatter, every (man|animal|one) for, (everyone|all|lets|just) stay home`,
  },
  'ask-everyone': {
    ko: `(정체|동물|직업|역할).*(하나씩|한명씩|돌아가|순서대로|다같이|차례) (하나씩|한명씩|돌아가면서|순서대로|다같이).*(까|밝|공개|소개) 누가먼저[까깔밝] 올직공 전체공개
      안(까|밝히)면.*(간주|{animal}|죽|의심)
      (다들|이제|우리).*솔직(하게|히).*(말|까|밝)
      (초식|피식자)(이면|인사람).*(쳐|손)`,
    en: `(mass|role) ?(claim|call), (everyone|all|lets all) (claim|reveal), one by one, go around, who goes first,
      claim or (die|else), (speak|talk) or (die|else),
      (lets|time to) (all )?(be honest|come clean),
      type \\d if, (raise|hands?) (your hand|up) if`,
  },
  'ask-findings': {
    ko: `(알아낸|아는|건진|찾은|발견한)(거|게|것)?(좀|있는)?(사람|분|애|있|없).*{asked} (알아낸|건진)(사람|분) 정보(가진|있는|아는|좀있|없)
      엿본(거|것|결과).*(공유|알려|풀어|말해)[해주줘좀]`,
    en: `(anyone|anybody|who) (got|have|has|find|found|know|knows) (any|some)(thing| info| intel| news), any (info|intel|news),
      last call for`,
  },
  'swap-animals': {
    ko: `(정체|동물|뭔지|누군지).*(알려|말해|까|밝히)(주)?면.*(나도|저도|내것|내거|제것|내정체|제정체) 서로(정체|동물) (정체|동물)(교환|맞교환) 동시에[까밝]`,
    en: `(tell|show) me (your|yours|ur|what you are).*(mine|ill tell), (swap|trade|exchange) (roles|animals|identit\\w+)`,
  },
  'swap-peeks': {
    ko: `(엿본|정보|결과).*(교환|거래|바꾸|주고받|트레이드)`,
    en: `(swap|trade|exchange) (a |our |my |some )?(peeks?|info|intel|results?), info for info`,
  },
  'offer-secret': {
    ko: `(정보|비밀|좋은거|꿀팁|재밌는거|중요한거)(하나|좀|를|을)?(줄까|알려줄까|알려줌|알려줄[게께]|말해줄까|풀까|푼다|알고싶|있는데|있음$|있어$)
      (나|내가|저|제가)(뭔가|뭐좀|다)(알아|알고|앎|안다)
      정보(팝|판다|팔아|팜)`,
    en: `(want|wanna) (to )?(know|hear) (a secret|something), (i|ive) (have|got|know) (a secret|some\\w*|info|intel|news), guess what( \\?)?$,
      selling (info|intel),
      selling .*peeks?`,
  },
  'peek-tease': {
    ko: `(엿|까)봤는데(대박|별거|헐|ㄷㄷ|꽝|비밀|와|좋은|재밌|ㅋ) {animal}(를|을)?(찾았(?!.*\\?)|발견|알아냈|누군지(알아|앎|안다|알았)) ^(나|난|내가){animal}찾음 엿보기(를)?(잘못|날[렸림]|망)`,
    en: `(?<!(anyone|anybody|who|you|u) )(found|i know whos?( is)?|spotted) {animal}, my peek was, peeked the wrong, (good|bad|useless|juicy|interesting) peek, wasted my peek`,
  },
  'ask-need': {
    ko: `(뭐|뭘|어떻게|어케).*(도와|해줄까|해드릴|하면돼\\?$) 필요한(거|게) 엿봐(줄까|드릴까)`,
    en: `what do (you|u) need, how can i help, want me to, what (can|should) i do for`,
  },
  'tag-along': {
    ko: `(나|저)도.*(껴|끼워|끼어|가도|따라가도|데려)`,
    en: `(can|may|could) i (come|join|tag along|follow), (count|let) me in, take me with, room for (me|one more)`,
  },
  'ask-peeked-me': {
    ko: `(나|날|저|절)를?(엿|까)?(본|보신)(사람|분) 누가(나|날|저|절)를?(엿)?[봤봄] (나|날|저|절)를?(엿)[봤보](어|냐|음|셨).*\\?`,
    en: `(anyone|anybody|who|did (you|u)) (peek|peeked|check|checked)( at)? me`,
  },
  'peek-me': {
    ko: `(나|날|저|절)를?(좀|한번|직접)?(엿|까)?(봐도|보면|보든|보던|보시든) (나|날|저|절)를?(좀|한번|직접)?(엿봐|엿보[세셈]|까봐|확인해)`,
    en: `(^|just |go |can |then )(peek|check|scan) (at )?me`,
  },
  'will-peek': {
    ko: `{who}[을를]?(한번|좀|이나)?(엿볼|까볼|볼[게께]|볼거|봐야겠|봐야지|엿본다|엿봐야|확인할|확인해볼|확인해봄|보러)`,
    en: `(ill|i will|im gonna|gonna|going to|imma|let me|im) (peek|check|look at|scan|peeking|checking)( at)? {who}`,
  },
  'peek-them': {
    ko: `{who}[을를]?(좀|한번)?(엿)?(봐줘|봐주|봐봐|엿봐|엿보[자세]|까봐|까보[자세]|확인좀|확인해[줘봐주])`,
    en: `(someone|somebody|anyone|please|pls|go|should|can you|can u) (peek|check|scan|look at)( at)? {who}, ^(peek|check) {who}( \\?)?$`,
  },
  'seeks-pick': {
    ko: `(너|님|니|누구|{who}|{animal})(한테|에게)(걸면|걸어줌|걸어줄|걸까|걸어도|걸어볼|걸건데) (너|널|님)(찍으면|찍어줄|찍어줌|찍어도|찍을까) 어필(해|좀|하) (찍어|밀어|걸어)(줄테니|줄[게께]|드[릴림]) 살아남을자신`,
    en: `convince me, (pitch|sell) (me|yourself), why should i (pick|back|bet on|predict), if i (pick|back|bet on|predict) (you|u), who wants (my|to be my) (pick|bet|prediction), taking bets`,
  },
  'has-picked': {
    ko: `(?<!누구를?|누굴)(픽|예측|예상|배팅|베팅)(했|함|한다|완료|할[게께]) (?<!누구)(한테|에게)(걸었|건다|걺|걸[게께]|걸겠) ({who}|{animal}|너|널)[을를]?(찍었|찍음|찍는다|찍을[게께]|골랐) 내(픽|예측|예상)(이|은)
      님찍었`,
    en: `(im|i am|i|ill) (picking|picked|pick|backing|backed|betting on|bet on|predicted|predict|predicting) (you|u|{who}|{animal}), (my|worst|best|bad) (pick|prediction), my moneys on,
      (?<!who .*)betting on (you|u), my bet (is |was )?on`,
  },
  'back-me': {
    ko: `(?<!하)(나|날|저|절)(를|한테|에게)?(좀)?(찍[어으](?!.*\\?)|걸[어으]|예측[해하]|예상[해하]|배팅|베팅)`,
    en: `(?<!did (you|u) |why.*)(bet on|predict|pick|back) me`,
  },
  'ask-pick': {
    ko: `(누구|누굴)(를|한테|에게)?(찍|걸|예측|예상|밀어) 이길자신 (mvp|엠브이피|일등공신)
      (나|저)(한테걸었|찍었|찍음).*{asked}`,
    en: `who (should|do|shall|did|will) (i|you|u) (actually |really |even )?(pick|predict|bet on|back|wager), whos (confident|mvp), mvp \\?,
      (did|have) (you|u) (bet on|pick|predict|back)\\w* me`,
  },
  'ask-timing': {
    ko: `언제.*(숨|쓸|써|움츠|능력) (등껍질|껍질|능력|스킬)[은는을]?(썼|씀|남았|쓸거).*{asked}`,
    en: `when .*(hide|withdraw|use (your|ur|it)), (used|using) (your|ur) (shell|ability|stray)`,
  },
  'offers-self': {
    ko: `(배고프|급하|굶[을겠]|못먹|안되)[^?]*면.*(나|날|저|절)를?(먹어|드세|드셔|먹으[세셈]) (난|전|나는|저는)죽어도(됨|돼|괜찮) (어차피|차라리|그냥|대신).*(나|날|저|절)를?(먹어라?|드세요)(?!도|봐)`,
    en: `if (you|u|ur|youre) .*(hungry|starv\\w+|need) .*(?<!(dont|not) )eat me, eat me if (you|u|ur|youre) .*(hungry|starv\\w+|need|have to), ill feed myself`,
  },
  'points-at-meal': {
    ko: `{who}[가이은는]?(더|제일|젤|딱)?(맛있|만만|먹기좋)`,
    en: `{who} .*(free|easy) (food|meal|lunch|kill|{animal}), {who} (is|looks) (way |so |much )?(tast\\w+|delicious|juic\\w+)`,
  },
  volunteer: {
    ko: `자원(할|하실|자|받) (먹힐|먹혀줄|희생할|희생해줄|밥될|밥이될)(사람|분|애) 제물`,
    en: `volunteers?, who wants to be (eaten|lunch|dinner|my), sacrifice`,
  },
};
