import type { Signal } from '../../model/signal.ts';

/** `unnamed` is an animal alone, which is a finding after a peek ("I peeked 10, crow"), and `me-too` is a bare "I am". */
export type Kind = Signal['kind'] | 'unnamed' | 'me-too' | 'nothing';

export const PARTS: Record<string, string> = {
  SEATS: 'SEAT ((and|or)? SEAT)*',
  ROLES: 'ROLE ((and|or|nor)? ROLE)*',
  AREAS: 'AREA ((and|or)? AREA)*',
  ANIMAL: '(real|our|your|actual|true|legit|unknown)? ROLE',
  /** An animal's name that does not begin a longer one, as in "lion food". */
  ALONE: '!food !or !legit !teamup !alliance !ROLE',
  THEM: '(SEATS|he|his .&)',
  WHOM: '(SEAT|you|all|we|he|ROLE)',
  THERE: '(to|at|for)? AREA',
  OFFER:
    '(lets all?|(do|would)? (you|anyone|who|all|SEAT)? (wanna|want to|be? down (to|for)|be? up for)|(can|will|would) (you|anyone|all)|(you|all|anyone) should|you and (me|i) should)',
  CALL: '(OFFER|all+|we all?|anyone|you)',
  INTEND: '(i will|i be going to|i wanna|i should|i be planning (to|at)|i would)',
  YOUR: '(your|ur|his|all|everyones|SEAT be)',
};

/**
 * The phrases that mean each signal, one on a line, in the words of `lexicon.ts`. The longest wins, then the first.
 * - `( | )`, `?`, `*` and `+` are as in a regular expression, and a word in capitals is a name or one of the parts above.
 * - `^` is the start of a clause or the end of another phrase, and `$` is the end of a clause or the start of another.
 * - `word&` must come next, and `!word` must not. `.` is a pause, and `Q` a question mark.
 */
export const PHRASES: Record<Kind, string> = {
  nothing: `
    trust me
    what be SEAT and SEAT (other|whisper|speakup|unknown)
    SEAT dont trust THEM?
    SEAT (peek|see) SEAT be? ROLE
    lets trust THEM Q&
    i be not (lying|sus)
    i dont know
    (INTEND|i can|i) not? (eat|spare|peek) (you|ROLE)
    (INTEND|i can) not? (eat|spare|peek) THEM
    (i be not|i will not|i dont|i cant|i not) wanna? (go|going|be|come) THERE
    dont (eat|hurt) THEM
    SEAT (peek|see) (SEAT|ROLE|me)
    (eat|hurt) me and
    (INTEND|i|i be) (go|going) to? AREA or AREA
    (peek|i) dont lying
    (tell you|guess|i know|i dont know) (who|what|where) ROLE? (be|got) ROLE?
    where be you from
    do i be ROLE
    of (he|you|we) be? (lying|sus)`,

  'i-am': `
    i be ANIMAL ALONE
    ^ i said i be ROLE ALONE
    ^ (i|me) ROLE !Q $
    i (got|have|be playing) as? ROLE $
    my role be ROLE
    ^ (it be me (your|ur)?|me be|it be your) ANIMAL $
    ^ (your|real|unknown)? ROLE (here|btw) !Q $
    ^ ROLE (be|it be|would be) me $
    ^ be ROLE !Q !anyone $
    ^ as ROLE (i&|lets&)
    ^ (got|playing) ROLE !Q $
    ^ claiming ROLE !Q $`,
  'me-too': `^ (i be|it be me) .&`,
  'i-am-not': `
    i be (not|no|neither|not no) ROLES $
    ^ (i|me)? not ROLES !Q $
    ^ ROLE be not me`,

  'they-are': `
    THEM be (ROLE or ROLE|ANIMAL) vibes? ALONE
    ^ SEAT as? ROLE vibes? !Q $
    ROLE be SEATS $
    ^ it be ROLE $
    ^ SEAT? (you be|ur) ROLE !Q $
    ^ (i? know|i got) ROLE it? be SEAT
    ^ i? (confirm|can confirm) SEAT as? ROLE
    (know|see) ROLE (it be|be)? SEAT $
    ^ it be SEAT .&`,
  'they-are-not': `
    (THEM|^ it) (be not|be no|not|be not no) ROLES $
    (i? dont think|i? doubt|^ no way) THEM be ROLE $
    ROLE be not SEATS $
    (peek|see) THEM and? (he|it)? be? not ROLES $
    neither SEAT nor SEAT be ROLE
    ruleout SEAT (for|as) ROLE
    ruleout ROLE for SEAT`,
  suspect: `
    i? (suspect|trust|doubt) THEM (as|of be|for|to be) ROLE
    i? (suspect|trust) THEM be ROLE
    ^ (think|yes) THEM be ROLE $
    ^ be not SEAT ROLE
    ^ can SEAT be ROLE
    SEAT (have|be me?|got) unknown? ROLE (vibes|energy)
    ROLE (vibes|energy) (from|at) SEAT
    my money be at SEAT (be|for|as) ROLE
    SEAT (for|as) ROLE Q&
    SEAT can be ROLE
    i be sus (of|that) SEAT be ROLE
    ^ dont SEAT be ROLE`,
  saw: `
    (peek|see) (that|at)? THEM (and|as)? (he|his|it|i)? (be|shows|got|see)? ROLE $
    THEM shows ROLE
    ^ (it|he)? shows ROLE
    my? peek (at|of)? SEAT? (said|shows|be|result be?) (SEAT be?)? ROLE
    see ROLE at SEAT
    ^ (it|peek) said ROLE $
    (peek|see) THEM and it said ROLE`,
  unnamed: `^ (got|i got|i see)? ROLE .&`,

  'ask-who': `
    who (be|got|have|be playing) (our|my|real)? ROLES $
    ^ who ROLE $
    who ROLE be $
    where be? (my|our)? ROLES at? $
    ^ (be there)? any ROLES here? $
    ^ be (there|anyone) here? ROLES here?
    ^ anyone here? (be|see|peek|got|know)? ROLES $
    ^ (be|do we have) ROLES (here|Q&)
    ^ ROLES here Q&
    ((do|have) anyone|who) (see|peek|know) ROLE
    ^ (can|will|would)? (real|all)? ROLES (can you)? (speakup (to? me)?|tell (me|you)|where be? you at? !going !eating|who be you|you (there|here))
    (seek|i? want) (my|our)? ROLES (to speakup me?)? $
    (if (you be|ur|your)|if anyone be|anyone be|if there be) ROLES here? speakup
    speakup me? if you be ROLES
    ^ what SEAT? be ROLE Q&
    ^ do we have ROLES $
    ^ ROLES anyone Q&
    ^ (who|anyone) know (who|where) be ROLE
    ^ if ROLE be here .&
    ^ no ROLES here? Q&
    ^ do? (you|anyone) know who ROLES be`,
  'ask-role': `
    (what|who) be? (you|SEAT|all) !going !with $
    what role (be|do)? (you|SEAT|all|he) (got|have|playing|be)?
    what be? (YOUR|SEAT) role
    ^ what role $
    ^ be (you|SEAT) (not|real)? ROLES $
    ^ be not you ROLE $
    ^ (you be?|ur) ROLE right? Q&
    ^ (you be|ur) not ROLE (right|be you) Q&
    ^ SEAT ROLE Q&
    ^ YOUR? role Q&
    (tell|^ said|claim) (me|we)? YOUR role
    tell (me|we) (what|who) you be
    ^ (SEAT|all) (claim|role|speakup you) $
    ^ (role claim|claim (role|YOUR role)|claim Q&)
    know what SEAT be
    ^ what do? (you|all) got SEAT? .&
    ^ what do (you|all) got Q&
    ^ SEAT speakup .&
    ^ you be what role?
    ^ (you|SEAT) (got|have) what role
    ^ (what|who) you be $`,
  'ask-peek': `
    (what|who) (do|have)? (you|SEAT|all|anyone) (peek|see|know out)
    (what|who) be YOUR peek
    tell (me|we)? (YOUR|some|any)? (peek result?|result)
    tell (me|we)? (what|who) (you|all) (peek|see)
    ^ any (unknown|legit)? (peek result?|result)
    ^ (do|have)? (anyone|you) (peek|see) (anything|anyone|something|yet|SEAT)
    ^ (do|have)? (anyone|you) (peek Q&|(got|have) any? (peek|result))
    ^ who ((peek|see) (who|what)|peek SEAT|(got|have) (peek|result))
    ^ YOUR? (peek result?|result) (Q&|anyone)
    what do (you|all) got (from|at) YOUR? peek
    what (do|be) YOUR peek (said|tell|shows|result)
    (^ can all)? tell (me|we)? (what|who) (he|you|all) (peek|see)`,
  'ask-where': `
    where (be|do|will|should|can)? WHOM all? (will|wanna|be|should|planning (to|at)?|of|unknown)* (go|going|meet|stay|be|eating)
    ^ where (to|to go|to meet|going|lets all? (go|meet)) $
    ^ where Q&
    where do you want me
    ^ going where
    ^ (be you|you) going THERE Q&
    where (be|do|should) (all|we|you) all? (other|at)? $
    ^ where you at? $
    tell (me|we) where (you|all)
    ^ you (go|going) where
    (where|what) be (our|YOUR)? spot
    where (you|SEAT|all) (booked|stay)
    (what|where) do (you|SEAT|all) (booked|stay)`,

  avoid: `
    ^ (CALL|i would)? (avoid|beware) at? AREAS
    (dont|nobody) (go|come|stay|meet|going) (to|at)? AREAS
    AREAS (be|will be)? (dangerous|no way?|not legit) !Q $
    ^ (not|no) AREA !Q $
    ^ (avoid|dont go there?) .&
    (if you)? go THERE (and|you|you will|you be)+ die
    (i|^) would not (go|stay) THERE
    ^ dont unknown (to|at) AREA
    ^ not (go|come) THERE
    going THERE be dangerous`,
  going: `
    (i be|i have|i|^) (going|booked) (to (go|be|stay))? THERE !Q !be
    (INTEND|^ will|^ think i will) (go|stay|be|come|take|do|try|going|be going|start|wait|seeyou|meet you) THERE
    i (go|stay) THERE
    ^ AREA for me
    i be at? AREA $
    ^ (i|me) AREA $
    i will unknown (to|at) AREA
    ^ AREA be my (plan|stay)`,
  meet: `
    ^ (CALL|ROLES|SEATS)? (go|come|meet|stay|seeyou|got) (and? meet)? (me|we|all|with me|together|you)* THERE
    (lets|wanna) all? (go|come|meet|stay|do|eat|try|teamup|start) (me|together)? THERE (with me|together)?
    ^ (all+|lets|we all|alliance) THERE $
    ^ (ROLES|SEATS)? to AREA $
    ^ AREA (all|anyone|lets go|go+|it be|meet|together|gogo) $
    howabout AREA
    (we|all) (be|will|should)? (going|meet|go) THERE !Q
    ^ (who be|anyone) (going|down for|up for) THERE with me
    ^ anyone (down|up) for AREA
    ^ ((plan|spot) be?|alliance (meet|go)) THERE $
    AREA be plan
    lets all? unknown (to|at) AREA
    ^ AREA yes Q&
    (all|we|allies) should be at AREA
    (suggest|howabout) (going|meet) THERE
    should (come|meet) up? THERE
    ^ AREA round Q&`,

  'spare-me': `
    spareme
    (dont|nobody|stop) (you|go)? (eat|hurt|eating) (me|we|this unknown? ROLE)
    spare (me|we|this? ROLE)
    ^ (please not me|not me please)
    ^ pleasese? no (eat|hurt) me? $
    ^ please dont (eat|hurt) .&
    (can|will|would) you not (eat|hurt) me
    eat anyone else`,
  'attack-them': `
    ^ (CALL|ROLE should?|SEAT)? go? (eat|got|take) THEM !be $
    (lets|should) all? go? (eat|got) THEM
    ^ all at SEAT .&
    THEM should (die|go $)
    ^ SEAT be (free|easy) (food|meal|eat)
    ^ why not eat THEM
    (i would)? (suggest|howabout) (eating|eat) THEM
    (lets|^ CALL?) take THEM out`,
  trust: `
    ^ (i|you can|all|i (can|do|will))? trust THEM $
    (THEM be|^ SEAT) legit !Q $
    THEM (be? not|dont) (lying|sus)
    THEM can be legit
    THEM be (right|yes|real) !Q $
    ^ i would trust SEAT
    SEAT have my trust
    SEAT be? (with me|my teamup) !Q $
    ^ i be with SEAT (at this)? $
    ^ lets trust THEM $`,
  distrust: `
    (dont|cant|not|nobody) trust (THEM|you|it|that|this|word|(anything|what) SEAT be? said)
    THEM be? (sus|lying)
    (THEM|it|you) be not (legit|true)
    i? dont think (THEM|you) be legit
    ^ (you|ur|it|that|what) be? (sus|lying)
    ^ (sus|lying+|i? doubt) (SEAT|you)? $
    (stop|quit|^ dont|why you|why be you) lying
    ^ i? (suspect|doubt|sus) THEM $
    beware THEM $
    i be sus of THEM
    (about|with) SEAT be (sus|dangerous)
    sus (about|with) SEAT
    ^ i dont trust .&
    (hard|cant seem) to trust THEM`,
  ally: `
    (OFFER|can i|we should?|i wanna|me and SEAT should|SEAT and (i|me) should) teamup (with (me|SEAT|you))?
    ^ teamup (with (me|SEAT)|anyone|$)
    ^ (alliance|all) Q&
    ^ (lets have|(do? you|anyone|who)? want|howabout|OFFER) alliance
    ^ alliance (anyone|with me)
    (^|OFFER) (come|go|stay|stick|travel|work|roll) with me $
    (seek|i want|^ want) (teamup|alliance|all $)
    ^ (OFFER|can i) join (me|you|all|we)
    who be with me
    (can i|i will) (come|go|stick) with (you|SEAT|anyone|all)
    ^ (you and me|me and you) Q&
    suggest (alliance|teamup|we teamup)`,

  agree: `
    ^ (that|it be?)? yes+ (legit|(to|for|with) me)? (!Q $|ROLE&|AREA&)
    ^ ((it|that) be)? true !Q .&
    ^ (it|that) be right !Q $
    ^ (surely|legit) !Q .&
    ^ why not .&
    ^ i be at .&`,
  disagree: `
    ^ (no way?)+ !way !Q !dont !eat !peek !go !trust $
    ^ (it be)? not (true|yes) .&
    i? dont think it be yes
    ^ surely not .&
    ^ i? dont wanna .&`,
  greet: `
    ^ hello+ (all|SEAT)? !Q
    ^ hey+ (all|SEAT)? .&
    ^ hey+ all? i&`,
};

/** The words with which a new clause can begin, though no pause comes before it. */
export const OPENERS = `i you he we it all anyone nobody lets dont who what where any and or please if trust spare spareme eat go come
  meet avoid beware seeyou wanna yes no hello peek see speakup teamup going stay with not can my why btw try SEAT`;

/** After one of these, the rest of a clause is not the speaker's own claim. */
export const MUTES = 'said claim why how would dont cant not think';
