/** What speakers say of themselves. `words.ts` says how keywords are written. */
export const SPEAKER_WORDS = {
  'admits-lie': {
    ko: `(구라|거짓말|뻥)(쳐|해)서(미안|죄송|ㅈㅅ) (미안|죄송|ㅈㅅ|사실(나|내가|저|제가))(?!.*{who}).{0,6}(구라|거짓말|뻥)(이었|였|이야|임|친거|한거)(?!.*\\?)`,
    en: `i (lied|was (lying|bluffing|kidding))`,
  },
  'own-goal': {
    ko: `{animal}만(죽으면|살면|이기면).*(이기|이김|이긴|이겨)(?!.*\\?)`,
    en: `i (still )?win if {animal} (dies|lives|wins|survives)(?! \\?), (just|only) need {animal} (dead|to (die|live|win))`,
  },
  flatter: {
    ko: `충성 {animal}.*(형님|폐하|만세|최고|사랑|존경|모시겠|팬)`,
    en: `your (majesty|highness), (all )?hail {animal}, long live, (i am|im) loyal, (love|big fan of) {animal}`,
  },
  'takes-side': {
    ko: `(나|난|저|전|나는|저는|나도)(는)?{animal}(편|팀|라인|응원)`,
    en: `(im|i am) (on|with|team|rooting for|backing) {animal}`,
  },
  'is-prey': {
    ko: `(나|난|저|전|나도|저도).{0,8}(초식|피식자|연합|무해|약한동물|먹히는쪽|풀만)(동물|원)?(이?[야에예다]|임|입니|인데|이거든|$|함|해요?$|먹)
      (나|난|저|전)[은는]?(진짜|절대)?(포식자|육식|맹수)(동물)?[가이은는]?아[님니냐닙닌]`,
    en: `(im|i am) (just |only |also |an? )*(harmless |little |weak )*(prey|herbivore|in the alliance|alliance|an ally), (im|i am) (not|no) (a )?(predator|carnivore|threat|hunter)`,
  },
  'is-hunter': {
    ko: `(나|난|저|전|내가)[은는]?(사실|진짜)?(포식자|육식|맹수|최상위)(동물)?(이?[야에예다]|임|입니|인데|$)`,
    en: `(im|i am) (an? |the )?(apex )?(predator|carnivore|hunter)`,
  },
  'not-worth-it': {
    ko: `(나|날|저|절).*(먹어|공격해|쳐|잡아|죽여)(도|봐야|봤자).*(없|안|손해|별로|아깝) (나|난|저|전)[은는]?.*(뼈밖에|살이?없|질[겨기김]|한입거리)
      (쟤|걔|딴애|옆에|{who})[가이]?더(맛있|살|통통|커|크)
      처자식 (새끼|가족|자식|동생)[이가들]*(있어|있습|기다|딸린)
      (딴|다른)(사람|애|놈|분|데|거)[을를]?(가서)?(먹어|드세|드셈|먹으[세셈])`,
    en: `(not|isnt) worth (eating|killing|attacking|it), dont waste .* on me, (eating|killing|attacking) me .*(nothing|waste|wont|no use), (im|i am) (all bones|skin and bones|chewy|not (tasty|filling)), i taste,
      (eat|take|get) (him|her|them|someone else) (not me|instead),
      (eat|hunt) (somewhere|someone|somebody) else, eat .* not me, i (have|got) (a |{who} |\\d+ )?(family|kids|babies|children|\\w+lings)`,
  },
  'trust-nobody': {
    ko: `(다|다들|전부|모두|죄다)(가)?(구라|거짓말|뻥|수상|의심스) 믿을(놈|사람|애)[이가]?(하나도?)?없 아무도(못|안)믿(겠|어$|음$|는다) 누굴믿어야`,
    en: `(all|everyones|everyone is|bunch of|full of) (liars|lying|sus), (trust|believe) (nobody|no one), (cant|dont) trust (anyone|anybody|any of)`,
  },
  'never-mind': {
    ko: `^(아니다|아님|아냐|아니야|아니에요)?(됐다|됐어요?|취소|관두|아무것도아[니님냐]) 없던(일|걸)로 못들은걸로`,
    en: `never ?mind, nvm, forget (it|that|i said), scratch that$, be that way`,
  },
  watching: {
    ko: `구경(만|이나|할|하|중) 지켜(보겠|볼[게께래]|만|봄) 중립 관전 관망 (가만히|조용히)(있을[게께]|있겠) 노코멘트 (안알려|안알랴|말안할|안밝힐|안깔)(줌|줄|거|래|[게께])`,
    en: `(just|only|gonna|ill) (watch|observe|listen|lurk)\\w*, (im|staying) neutral, (not|wont be) (telling|claiming|saying), keeping (quiet|it secret), no comment`,
  },
  lead: {
    ko: `(나|저)만(믿|따라) (내|제)말(대로|만|들[어으]) (내가|제가)(캐리할|오더|지휘|리드|이끌|진행) (나|내|제)(한테|에게)?(계획|작전|생각)[이가]?있`,
    en: `follow my lead, (listen to|leave it to) me, (ill|let me) (lead|carry), i (have|got) a plan, do (what|as) i say, hear me out`,
  },
  unfair: {
    ko: `불리[하한해함] 밸런스 밸붕 너프 버프 {animal}[이가은는]?(너무|개|완전|진짜)*(사기|쎄|세다|약하|약해|어렵|빡세)`,
    en: `(is|was|are) (so |too |kinda )?(op|bs|broken|unfair|unbalanced|overpowered|busted), nerf, needs a buff, balanced?`,
  },
  'bad-deal': {
    ko: `(또|맨날|계속|하필|매번)({animal}|피식자|초식) (역할|동물|카드|패|직업)[이가]?(개꿀|좋|꿀|구[려리]|별로|망|쓰레기|똥|최악) 꽝(이네|뽑|걸) (약한|구린|이상한)(거|동물)[가이]?(걸|뽑|나)`,
    en: `({animal}|prey) again$, always (get|got) ({animal}|prey), (my|this) (role|card|animal) (sucks|is), (worst|best|great|bad) (role|card|draw)`,
  },
  noise: {
    ko: `^(어흥|으르렁|크앙|꽥|찍찍|까악|깍깍|쉬익|쉬이|쉭|스스스|짹|깡총|부엉|음메|메에|멍멍|야옹|끼룩|낄낄)`,
    en: `^(roar+|rawr|quack|squeak|caw|hiss+|ss+|tweet|chirp|hoot|baa+|grr+|meow|woof)( \\w+)?$`,
  },
  'trusts-you': {
    ko: `약속(은|을)?(잘)?지[켰키킴][네는구] (이제|그럼|일단|난|나는)(너|님|널|그쪽)[은는를만]?믿(을[게께]|는다|어볼|음|어요?$|겠) 의리
      약속.*지켜(줘서|주셔서)`,
    en: `(you|u) kept (your|ur) (word|promise), i (trust|believe) (you|u)( now)?$, ill (trust|believe) (you|u)`,
  },
};
