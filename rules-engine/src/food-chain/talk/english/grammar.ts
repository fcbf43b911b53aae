import type { Signal } from '../../model/signal.ts';

/**
 * The phrases that mean each signal, over the words of `lexicon.ts`. `( | )`, `?`, `*` and `+` are as in a regular
 * expression, and a word in capitals is one of the parts below. `^` is the start of a clause or the end of another
 * phrase, and `$` is the end of a clause or the start of another. The longest phrase wins, then the first.
 */
export const PARTS: Record<string, string> = {
  SEATS: 'SEAT ((and|or)? SEAT)*',
  ROLES: 'ROLE ((and|or|nor)? ROLE)*',
  AREAS: 'AREA ((and|or)? AREA)*',
  THEM: '(SEATS|he)',
  WHOM: '(SEAT|you|all|we|he)',
  THERE: '(to|at|for)? AREA',
  OFFER:
    '(lets all?|(do? you|anyone|who|all)? (wanna|want to)|can (you|i|anyone|all)|will you|(you|all) should)',
  CALL: '(OFFER|all|we all?|anyone|you)',
  INTEND: '(i will|i be going to|i wanna|i should)',
};

type Kind = Signal['kind'] | 'nothing';

export const PHRASES: readonly (readonly [Kind, string])[] = [
  [
    'nothing',
    '(trust|tell) me | i be not (lying|sus) | i dont know | (i will|i be going to|i can|i wanna|i would) not? (eat|spare|peek) (SEATS|you|he|ROLE)?',
  ],
  [
    'nothing',
    '(i be not|i will not|i dont|i cant|^ not) wanna? (go|going|be|come) THERE | dont (eat|hurt) THEM',
  ],

  [
    'i-am',
    'i be (real|your|actual|true)? ROLE $ | i be ROLE (here|looking|seek|who|with|at|btw|going|this|not)&',
  ],
  [
    'i-am',
    '^ (i|me) ROLE $ | i (got|have|play|be playing) as? ROLE $ | my role be ROLE | ^ (it be me|me be) ROLE $',
  ],
  ['i-am', '^ ROLE here !Q $ | ^ ROLE be me $ | ^ be ROLE !Q $ | ^ as ROLE i& | ^ (got|playing) ROLE $'],
  ['i-am-not', 'i be (not|no|neither) ROLES $ | ^ (i|me)? not ROLES !Q $'],

  [
    'they-are',
    'THEM be (real|our|actual)? (ROLE|ROLE or ROLE) vibes? $ | ^ SEAT ROLE vibes? !Q $ | ROLE be SEATS $ | ^ it be ROLE $',
  ],
  ['they-are', '^ SEAT? you be ROLE !Q $'],
  [
    'they-are-not',
    '(THEM|^ it) (be not|be no|not) ROLES $ | (i dont think|i doubt|no) THEM be ROLE $ | ROLE be not SEATS $',
  ],
  [
    'suspect',
    'i (suspect|trust) THEM (be|as|of be|for) ROLE | ^ (think|yes) THEM be ROLE $ | be not SEAT ROLE | ^ can SEAT be ROLE | SEAT have ROLE (vibes|energy) | my money be at SEAT (be|for|as) ROLE',
  ],
  [
    'saw',
    '(peek|see) (that|at)? THEM (and|as)? (he|it|i)? (be|shows|got|see)? ROLE $ | THEM shows ROLE | ^ it? shows ROLE | my peek (at|of)? SEAT? (said|shows|be) (SEAT be?)? ROLE | peek (said|shows|result) SEAT be? ROLE',
  ],
  ['they-are-not', '(peek|see) THEM and? (he|it)? be? not ROLES $'],

  [
    'ask-who',
    'who (be|got|have|be playing) (our|my|real)? ROLES $ | ^ who ROLE $ | know who ROLE be | who ROLE be $ | where be? (my|our)? ROLES at? $',
  ],
  [
    'ask-who',
    '^ (be there)? any ROLES here? | ^ be (there|anyone) here? ROLES here? | ^ anyone here? (be|see|peek|got|know)? ROLES $ | ^ (be|do we have) ROLE here | ^ ROLES here Q& | (do|have) anyone (see|peek|know) ROLE | who (see|peek|know) ROLE',
  ],
  [
    'ask-who',
    '^ (can|will|would)? (real|all)? ROLES (can you)? (speakup me?|tell (me|you)|where be you|who be you|you (there|here)) | (seek|i want) (my|our)? ROLES (to speakup)? $ | (if you be|if anyone be|anyone be) ROLES speakup | speakup me? if you be ROLES',
  ],
  [
    'ask-role',
    '^ SEAT? (what|who) be? (you|SEAT|all) then? $ | SEAT? what role (be|do)? (you|SEAT|all|he) (got|have|playing)? | SEAT? what be? (your|ur|his|SEAT be?|all|everyones) role | ^ what role $',
  ],
  [
    'ask-role',
    '^ SEAT? be (you|SEAT) ROLES $ | ^ SEAT? you be? ROLE right? Q& | ^ SEAT ROLE Q& | ^ SEAT? (your|ur)? role Q& | SEAT? tell (me|we)? (your|ur) role | SEAT? tell (me|we) (what|who) you be | ^ SEAT (said $|role $|speakup you) | know what SEAT be | ^ SEAT? what do you got $ | ^ all? role (said|tell|call) $',
  ],
  [
    'ask-peek',
    'SEAT? (what|who) (do|have)? (you|SEAT|all|anyone) (peek|see|know out) | SEAT? (what|who) be (your|ur) peek | SEAT? tell (me|we)? (your|ur|some)? (peek result?|result) | tell (me|we)? (what|who) you (peek|see)',
  ],
  [
    'ask-peek',
    '^ SEAT? any (peek result?|result) | ^ SEAT? (do|have)? (anyone|you) (peek|see) (anything|anyone|something|yet|SEAT) | ^ (do|have)? anyone (peek|(got|have) (peek|result)) | ^ who peek (who|what|SEAT) | ^ SEAT? (your|ur)? (peek result?|result) (Q&|anyone) | what do (your|ur) peek (said|tell|shows)',
  ],
  [
    'ask-where',
    'SEAT? where (be|do|will|should|can)? WHOM all? (will|wanna|be|should|planning to)* (go|going|meet|stay|be) | SEAT? where (to|to go|to meet|going|lets (go|meet)) $ | ^ SEAT? where (round)? Q& | ^ SEAT? going where | ^ SEAT? (be you|you) going THERE Q& | where be all $',
  ],

  [
    'avoid',
    '^ CALL? (avoid|beware) at? AREAS | (dont|nobody) (go|come|stay|meet|going) (to|at)? AREAS | AREAS be? (dangerous|not legit) !Q $ | ^ (not|no) AREA $ | (if you)? go THERE (and|you|you will|you be)+ die | i would avoid AREAS',
  ],
  [
    'going',
    '(i be|i|^) (going|booked) (to (go|be|stay))? THERE !Q | (INTEND|^ will) (go|stay|be|come|take|do|try|going|be going) THERE | i (go|stay) THERE | ^ AREA for me | i be at? AREA $ | ^ (i|me) AREA $',
  ],
  [
    'meet',
    '^ (CALL|ROLES|SEATS)? (go|come|meet|stay|seeyou) (and? meet)? (me|we|all|with me|together|you)* THERE | (lets|wanna) all? (go|come|meet|stay|do|eat|try|teamup) (me|together)? THERE (with me|together)?',
  ],
  [
    'meet',
    '^ (all|lets|we all) THERE $ | ^ to AREA $ | ^ AREA (all|anyone|lets go|go+|it be|meet|together) $ | howabout AREA | (we|all) (be|will)? (going|meet|go) THERE !Q | ^ (who be|anyone) (going|down for|up for) THERE with me',
  ],

  [
    'spare-me',
    'spareme | (dont|nobody|stop) (you|go)? (eat|hurt|eating) (me|we) | spare (me|we) | ^ please not me | ^ not me please | ^ please? dont (eat|hurt) please? $ | ^ (can|will) you not eat me | eat anyone else',
  ],
  [
    'attack-them',
    '^ (CALL|ROLE|anyone should|ROLE should|SEAT)? go? (eat|got) THEM $ | (lets|should) all? go? (eat|got) THEM | THEM should (die|go $)',
  ],
  [
    'trust',
    '^ (i|you can|we can|lets|all|i can|i do|i will)? trust THEM $ | THEM (be|be not lying|not lying) legit !Q $ | ^ SEAT legit !Q $ | THEM (be not|not) (lying|sus) | THEM can be legit | THEM be (right|yes|real) !Q $',
  ],
  [
    'distrust',
    '(dont|cant|not|nobody) trust (THEM|you|it|that|this|word) | THEM (be|not)? (sus|lying) | (THEM|it) (be not|not|cant be) (legit|yes) | ^ SEAT? (you|ur|it|that|what) be? (sus|lying) | ^ (sus|lying|i? doubt) (SEAT|you)? $',
  ],
  [
    'distrust',
    'SEAT? (stop|quit|dont|why you|why be you) lying | ^ i (suspect|doubt|sus) THEM $ | beware THEM $ | i be sus of THEM | ^ i dont trust $',
  ],
  [
    'ally',
    'SEAT? (OFFER|we) teamup (with (me|SEAT|you))? | ^ SEAT? teamup (with me|Q&|anyone|$) SEAT? | ^ SEAT? (lets have|want|do you want|howabout)? (alliance|all Q&) (Q&|anyone|with me) | SEAT? OFFER? (come|go|stay|stick|travel|work|roll) with me $ | seek (teamup|alliance|all) | i want (teamup|alliance) | ^ SEAT? OFFER join (me|you) | who be with me | i wanna teamup (with (SEAT|you))? | (can i|i will) (come|go|stick) with (you|SEAT)',
  ],

  ['agree', '^ yes+ (!Q $|ROLE&|AREA&|go&|going&|meet&|seeyou&) | ^ (legit) !Q .&'],
  ['disagree', '^ no+ !Q $ | ^ (not|dangerous) .&'],
  ['greet', '^ (hello|hey)+ (all|SEAT)? !Q .& | ^ hello+ all? | ^ hey+ all? (i&|$ !SEAT !you)'],
];

/** The words with which a new clause can begin, though no pause comes before it. */
export const OPENERS =
  'i you he we it all anyone nobody lets dont who what where any and or please round if trust spare spareme eat go come meet avoid seeyou wanna yes no hello peek see speakup teamup going stay with not SEAT';

/** After one of these, the rest of a clause is not the speaker's own claim. */
export const MUTES = 'if said why how would dont cant not think';
