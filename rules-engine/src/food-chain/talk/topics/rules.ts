/** Questions about the rules. `words.ts` says how keywords are written. */
export const RULES_WORDS = {
  // The table's own animals have become blanks, so a name that is left is of an animal outside the cast.
  'absent-animal': {
    ko: `(악어|독수리|하이에나|카멜레온|까마귀|청둥오리|수달|사슴|토끼|거북이|부엉이|염소|너구리|호랑이|늑대|여우|코끼리|기린|^[나저난전]?(뱀|쥐|곰))[은는이가도]?(누구|있|없|어디|손|임|이?야|입니|인데|이?[에예]요)`,
    en: `(im|i am|any|whos|who is|wheres|is there|no) (the |an? )?(crocodile|croc|eagle|hyena|snake|chameleon|rat|plover|crow|mallard|otter|deer|rabbit|turtle|owl|vulture|raccoon|tiger|wolf|bear|fox|elephant)`,
  },
  'ask-stronger': {
    ko: `{animal}.*{animal}.*(보다|중|누가|뭐가).*([세쎄쎔셈센쎈]|강[해하함한]|이[겨김기]|약[해하함])
      {animal}[이가은는]?{animal}.*(보다([세쎄쎔셈]|강|약|위)|(먹을|잡을|이길)수|이[겨김]|못먹|먹어|먹음).*{asked}
      (누가|뭐가)(제일|젤|가장)([세쎄쎔셈]|강) 서열 {animal}.*천적 {animal}[을를]?(잡는|죽이는|이기는)(법|방법)
      {animal}[은는을를]?(누가|뭐가)(먹|잡|이[겨기김]).*(수|{asked})`,
    en: `{animal} .*(stronger|weaker|higher|beats?|outranks?) .*{animal}, (can|does) {animal} (eat|kill) {animal},
      {animal} (or|vs) {animal} .*(wins?|stronger), (who|what|which)\\w* .*(strongest|stronger),
      (who|what) (can )?(eats|beats|eat|beat|kill) {animal}( \\?)?$, how (do|to|can) .*(kill|beat) {animal}, rank(s|ing)? \\?`,
  },
  'ask-home': {
    ko: `{animal}.*어디(에서|에|서)?(살[아지고까]|사[는냐니나세]|삶) {animal}.*(집|서식지|거주지|사는[곳데]|고향)[이은는가]?(어디|어딘|뭐|\\?|{place}.*{asked})
      {place}(에|엔|에는)?(누가|누구|뭐|뭐가)(살|사[냐니는]) {animal}[은는이가]?{place}에?(살[지죠아]|사[나냐니는]).*{asked}`,
    en: `where (does|do) {animal} live, {animal}s? (home|habitat), (who|what) (all )?lives (in|at) {place},
      does {animal} live, where is {animal} from`,
  },
  'ask-flight': {
    ko: `(날수|못날|날개|날아다|날아\\?|새만|새들만).*{asked} {place}[은는에엔도]*.*(갈수있|못가|들어갈수|막[혔힌힘]|닫[혔힌힘]).*{asked}`,
    en: `(?<!(said|claimed) .*)(can|cant|does|do|who|which) .*fly, only (birds|flyers), (can|cant) .*(go (to|in)|enter|get (to|into)) {place},
      {place} (is )?(closed|locked|open)`,
  },
  'ask-win-dead': {
    ko: `(죽어도|죽었는데|죽고도|죽은사람도).*(이기|이길|이김|승리).*{asked}
      아직이길수.*{asked}`,
    en: `(can|do) (i|we|you) still win, i (can )?still win .*\\?, win (even )?(if|when|after|while) (i|im|you|youre) (die|dead)`,
  },
  'ask-knows': {
    ko: `{animal}(이?면|[은는]).*{animal}.*(알겠|아는거|알고시작|알지않|아나|알아\\?|앎\\?) 서로(누군지)?(알고|아는|알아).*{asked}`,
    en: `(does|do|doesnt) {animal} know (who|{animal}), (allies|they|we) know each other`,
  },
  'ask-goal': {
    ko: `승리조건 승조 {animal}.*(목표|목적|이기는(법|조건|방법|거)|(어떻게|어케)(해야|하면)?이[겨기김]|(누구|무슨|어느)편)`,
    en: `how (does|do|can) {animal} win, {animal}s? (goal|objective|win con\\w*), win condition, (whose|which|what) (side|team) is {animal},
      what does {animal} (want|need)`,
  },
  'ask-can-attack': {
    ko: `{animal}[은는이가도]?(공격|선빵)[을은이도]?(못|안[돼되됨]|할수|가능|돼|됨).*{asked} (피식자|초식)\\S*도공격.*{asked}`,
    en: `(can|cant|does) ({animal}|prey|herbivores) (even )?attack, {animal} (cant|cannot|can) attack.*(right|\\?)`,
  },
  'ask-why-starved': {
    ko: `(왜|어떻게|어케|어쩌다).{0,8}굶(어|었|음|으|냐|는)`,
    en: `(why|how)(d| did)? (you|u|{animal}|{who}) (manage to )?starve`,
  },
  'ask-starving': {
    ko: `{animal}.*(몇(라|번|턴).*(굶|[안못]먹)|매(라|번|턴).*먹어야|굶으면|[안못]먹으면|언제굶)(?!.*잖).*{asked}`,
    en: `(does|do) {animal} (have|need) to eat, (when|how \\w+) .*{animal} (starves?|needs? to eat|go without),
      if {animal} .*starves? (right|\\?)`,
  },
  'ask-ability': {
    ko: `{animal}.*(능력|스킬|특기|효과|특징).*(뭐|뭔|있|\\?|설명|알려|몰) {animal}[은는이가]?(뭐하는|무슨(역할|능력)|뭐할수|뭐가좋|좋은거|뭐[야임예에]요?\\??$)
      {animal}[은는]?뭐(하면|해야)
      {animal}[은는이가]?머[야임]`,
    en: `what (does|do|can) {animal} do, {animal}s? (ability|power|skill|deal|thing) (again )?(\\?|$), whats {animal}s? (ability|power|skill|for),
      how does {animal} work, playing {animal} what,
      what (do|should) i do as {animal}`,
  },
  'ask-members': {
    ko: `연합.*(누구누구|(무슨|어떤)(동물|애)|구성|멤버가|몇명|뭐뭐|뭐가있) (\\d명|이번판|이판).*연합.*(있|없|돼|됨).*{asked}`,
    en: `(which|what) animals .*alliance, alliance again, who (all|else) is in (the|my|our) alliance, how many .*alliance,
      is there (even )?(an?|any) (shield|alliance)`,
  },
  'ask-shield': {
    ko: `(하나|한명|한마리|누가)(이?라도|만)?(안오|빠지|안모이)면(?!죽) (다|모두|넷|넷다|연합)모이면.*(어떻|어케|안죽|무적|뭐).*{asked}
      연합(이|은)?(뭐[야예임에]|효과|어떻게)
      연합.*(되는거|되나|돼요?\\?|가능|발동).*{asked}
      (실드|쉴드|무적|보호막).*(되는|되나|발동).*{asked}`,
    en: `if (one|someone|any\\w*)( of us)? (doesnt|dont|wont) (show|come), (how|what) does the alliance, whats the alliance,
      (are we|is it) (safe|immune) if (we|all|everyone),
      if (one|any\\w*) of us (misses|skips|is missing)`,
  },
  'ask-rounds': {
    ko: `몇(라|라운드|턴)(까지|이나|야|임|이야|남|째|예요|에요|인|\\?|$) (라운드|턴)[이가는]?몇`,
    en: `how many (more )?(rounds|turns), (what|which) round (is|are)`,
  },
  'ask-return': {
    ko: `(집|거주지|서식지|귀가|복귀).*(가야|돌아가|해야|강제).*{asked}
      (각자|다|다들)(집|귀가)(이지|이죠|맞지|맞죠|인거|임\\?)`,
    en: `(do|dont|will) (i|we|you) (have|need) to go (back|home), (forced|have to go) (back )?home.*(right|\\?)`,
  },
  'ask-peek-rule': {
    ko: `엿보기.*(언제(열|부터|돼|됨|되|할수|써)|몇번(이|까지|할수|돼|됨|\\?)|(어떻게|어케)(해|하|함|써|쓰)|어디서|뭐[야예임에])`,
    en: `(when|how) (do|can|does) (i |we |you )?peek\\w*, how many peeks, whats a peek`,
  },
  'ask-graveyard': {
    ko: `죽으면(이제)?(뭐|어떻|어케|끝.{0,3}\\?) 여기(가|는)?(묘지|어디|저승).*{asked} (산사람|살아있는|위에).*(안보|안들|보[여이]|들[려리]).*{asked} 부활`,
    en: `(what|can) .*(when|after|once) (you|i|we|were|youre) (die|dead), is this the graveyard, can (they|the living) (hear|see|read), respawn, revive`,
  },
  vote: { ko: `투표 처형 다수결 매달`, en: `vote\\w*, voting, lynch\\w*` },
};
