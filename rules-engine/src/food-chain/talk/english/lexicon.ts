// The English that the grammar knows. Each key is how the grammar spells the words and phrases listed beside it.
// Apostrophes are gone by now, and the longest phrase wins.

export const WORDS: Record<string, string> = {
  // A pause, and words that add nothing.
  '.': `lol, lmao, lmfao, rofl, haha, hahaha, hehe, xd, omg, but, so, because, cause, cuz, coz, bc, since, then, btw, tho, though, anyway, anyways, well, um, uh, hmm,
    hm, oh, ah, wait, bro, bruh, dude, man, mate, buddy, fam, sir, ngl, tbh, fyi, psa, fr, frfr, no cap, i swear, swear, i promise, for real, for the record, listen, look, ugh, wow, damn, also, plus,
    thanks, thx, ty, sorry, btw, or else, otherwise, for sure, for now, heads up, confirmed`,
  '': `the, a, an, really, just, actually, def, definitely, defo, deffo, literally, totally, obviously, obv, clearly, honestly, seriously, very, super, kinda, kind of, sorta, pretty,
    quite, hella, mad, bit, little, lil, 100%, absolutely, certainly, only, still, now, rn, right now, already, too, as well, again, even, lowkey, highkey, simply, poor, humble, harmless, tiny, innocent little,
    friendly, fellow, both, asap, quick, quickly, first, next, always, indeed, exactly the, freaking, fucking, this time, for round, straight, in fact, again, real quick, myself, instead, either, ever, at all costs, extremely, def the`,
  please:
    'pls, plz, plez, pleez, plss, plsss, plzz, i beg you, i beg, im begging, im begging you, pretty please',
  round:
    'this round, next round, first round, last round, final round, this turn, next turn, this game, to start, at the start',
  othergame:
    'last game, previous game, last match, other game, next game, yesterday, last time, earlier game, last night, in real life, irl, tomorrow, every game, games ago',

  i: 'ii',
  'i be': 'im, iam, i m',
  'i will':
    'ill, imma, ima, im gonna, i am gonna, im gunna, im finna, i plan to, im planning to, im about to',
  'i have': 'ive',
  'i would': 'id',
  you: 'u, ya, yu, yourself',
  'you be': 'youre, ure',
  your: 'yours',
  he: 'she, they, him, them, that guy, this guy, that one, that dude',
  'he be': 'hes, shes, theyre',
  'it be': 'its, thats, that is, this is, tis',
  his: 'her, their',
  we: 'us',
  all: `everyone, everybody, every1, yall, you all, you guys, u guys, guys, folks, people, ppl, all of us, all of you, everyone else, peeps, chat, gang, friends, allies, prey,
    herbivores, the alliance, the rest, all four, us four`,
  anyone: 'anybody, any1, someone, somebody, some1, any one, whoever',
  nobody: 'no one, noone, no1',
  be: 'am, is, are, r, was, were, being, been, =, iz, must be, has to be, gotta be, is being',
  'be not': 'isnt, aint, arent, wasnt, cant be, cannot be, can not be, couldnt be',
  not: 'never, nt',
  dont: 'do not, doesnt, does not, didnt, did not, dnt, dun, shouldnt, should not, wouldnt, would not, better not, lets not',
  'will not': 'wont',
  cant: 'cannot, can not',
  will: 'gonna, gunna, shall',
  do: 'does, did',
  can: 'could',
  should: 'need to, needs to, gotta, have to, must, ought to, better',
  lets: 'let us, les, letz, we should, we need to, we gotta, we have to, we must, we can, we could, shall we, should we, can we, why dont we, how about we, i say we, i suggest we, time to',
  wanna: 'want to, wants to, wana, care to, like to, down to, willing to, wanna try to',
  want: 'wants, need, needs',
  have: 'has',
  'who be': 'whos, whose, whois',
  who: 'which one, which of you, which one of you, who here, who else, which player, whom, who tf, who among us',
  'what be': 'whats, wats',
  what: 'wat, wut, which, wht',
  'what do': 'whatd',
  'what do you': 'whatcha, whatchu',
  'who do': 'whod',
  'where be': 'wheres',
  where: 'wher, were are, which area, what area, which habitat, which place, which zone',
  'where be you': 'wya',
  howabout: 'how about, what about, hbu, wbu',
  to: 'into, towards, toward, over to',
  at: 'in, on, by, near, inside, up in',
  with: 'w, wit',
  and: 'n, nd',

  maybe: `probably, prob, probs, prolly, perhaps, possibly, likely, most likely, i think, i guess, i bet, i reckon, i suspect that, i feel like, feel like, i believe that, pretty sure, im pretty sure, im guessing, guessing, imo,
    imho, my guess, my guess is, my bet is, i have a feeling, got a feeling, my gut says, gut says, gut feeling, i assume, methinks, im thinking, thinking, fairly sure, im fairly sure, almost sure, calling it, something tells me, mayb, mby, bet you, i wonder if, my money says`,
  'maybe be': `might be, may be, could be, seems, seem, seems like, seems to be, looks like, look like, looks, sounds like, sounds, smells like, feels like, feels, acts like, acting like, is acting like, is giving, gives, gives off, giving, should be, might just be, could well be`,
  'maybe be not': 'might not be, may not be, doesnt seem like, doesnt look like, doesnt seem',
  if: 'unless, suppose, imagine, what if, wish, pretend, pretending, hope, hoping, when, whenever, whether, assuming, in case, as if, until',
  said: `says, say, saying, claims, claimed, claiming, claim, told, tells, thinks, thought, heard, calls, called, calling, accused, accusing, according to, apparently, supposedly, believes, promised, asked, acting as`,

  go: 'goes, head, move, run, fly, travel, hop, get to, come over, rush, goto',
  going:
    'goin, heading, headed, moving, off, omw, on my way, running, flying, coming, staying, hiding, picking, choosing, taking, sticking, sticking with, going back',
  booked: 'reserved, picked, chose, locked, locked in, selected, reserving',
  stay: 'hide, wait at, camp, stick to, pick, choose',
  come: 'cmon to, come back',
  meet: 'meet up, meetup, gather, gather up, regroup, group, group up, assemble, rally, link up, meeting, rendezvous, stack, converge, huddle',
  seeyou:
    'see you, see u, see ya, cya, see yall, catch you, find me, join me, join us, follow me, see you all, see everyone',
  avoid: `stay out of, stay away from, keep out of, keep away from, steer clear of, stay off, keep off, stay clear of, skip, get out of, anywhere but, stay outta`,
  beware:
    'watch out for, watch out, careful of, careful with, careful, be careful of, be careful with, be careful, beware of, keep an eye on, look out for, watch',
  dangerous:
    'deadly, unsafe, risky, trap, death trap, deathtrap, suicide, death, bad idea, no go, danger, bad, death sentence',
  die: 'dies, dead, get eaten',

  eat: 'attack, kill, bite, hit, target, hunt, take out, take down, go for, go after, get rid of, gang up on, finish, finish off, focus, murder, atk, chomp, devour, eliminate, nom, jump, attck, atack',
  eating: 'attacking, killing, targeting, hunting, biting',
  hurt: 'touch, harm, come for, come after',
  spare: 'have mercy on, go easy on',
  spareme: `mercy, have mercy, let me live, let me go, leave me alone, leave me be, i dont wanna die, i dont want to die, i want to live, i wanna live, i taste bad, i taste terrible, i taste awful, im not tasty, i dont taste good,
    let me survive, spare my life, im too young to die, keep me alive`,
  trust:
    'believe, vouch for, vouching for, trusting, can vouch for, listen to, back, vouch, buy, buying, have faith in, believing',
  legit: `trustworthy, honest, safe, clean, clear, innocent, good, cool, fine, solid, telling the truth, truthful, trusted, reliable, on our side, on my side, with us, one of us, genuine, good guy, checks out, tells the truth, told the truth, speaks the truth, friend, my friend, my ally`,
  sus: `suspicious, sussy, shady, fishy, sketchy, sketch, suss, acting sus, acting weird, acting suspicious, acting strange, weird, fake, untrustworthy, dodgy, full of it, full of shit, full of crap, traitor, fraud, imposter, impostor, up to something, hiding something`,
  lying:
    'liar, liars, lyin, lieing, lier, lie, lies, lied, bluffing, bluff, capping, cap, cappin, faking, faking it, bs, bullshit, making it up, making that up, big liar, such a liar, nonsense',
  doubt:
    'doubt it, doubt that, yeah right, nice try, sure you are, x to doubt, press x to doubt, i call bs, i call cap, calling bs, calling cap, i call bullshit',
  teamup: `team up, ally, ally up, team, partner up, pair up, work together, stick together, stay together, go together, travel together, move together, band together, join forces, cooperate, teamup, buddy up, be allies, be friends, be partners,
    be teammates, form an alliance, make an alliance, be my ally, be my partner, be my teammate, be my friend, help each other, roll together, squad up, duo, tag along, survive together`,
  alliance: 'truce, pact, partners, teammate, teammates, partner, partnership',
  peek: `peeked, peeked at, peek at, peeked on, peek on, peeks, peeking, peaked, peak, peaked at, peak at, checked, check, scanned, scan, looked at, look at, inspected, spied on, spy on, peeped, investigated, scouted, peekd`,
  see: 'saw, seen, spotted',
  got: 'get, drew, rolled, pulled, gotten',
  shows:
    'showed, showed as, shows as, showed up as, came up, came up as, came back, came back as, turned out to be, turns out, appeared as, comes up as, shown as',
  role: 'animal, roles, animals, identity, card, character',
  result: 'results, info, intel, information, findings',
  tell: 'share, reveal, spill, give, state, drop, post, show',
  speakup: `speak up, whisper, dm, pm, msg, message, hmu, hit me up, step up, step forward, come out, come forward, show yourself, show yourselves, reveal yourself, reveal yourselves, raise your hand, hands up, hand up, raise hand, raise your hands,
    identify yourself, talk to me, contact, say hi, say something, say so, sound off, report in, check in, let me know, lmk, holler, reach out, own up, speak, ping, roll call`,
  seek: 'looking for, searching for, calling all, seeking, lf, trying to find, need to find, paging',
  here: 'out there, around, present, in here, over here, reporting in, checking in, speaking, reporting',
  know: 'knows, found, find, any idea',

  yes: `yeah, yea, yep, yup, ye, yess, yah, yas, ok, okay, okey, oki, okie, k, kk, sure, agreed, agree, i agree, deal, its a deal, alright, aight, ight, all right, bet, sounds good, sounds great, sounds like a plan, good idea, good plan, great idea, good call,
    im in, count me in, im down, works for me, fine by me, fine with me, roger, roger that, copy that, got it, will do, of course, ofc, sure thing, true, exactly, correct, thats right, youre right, lets do it, lets do that, why not, okok, facts, same here ok, i accept, you got it, gotcha, affirmative, aye`,
  no: `nope, nah, naw, nop, nay, noo, no way, no thanks, no thank you, no thx, no deal, disagree, i disagree, hell no, not a chance, no chance, pass, hard pass, ill pass, im out, count me out, not happening, absolutely not, definitely not, i refuse, i dont think so, dont think so, negative, nuh uh, rather not, id rather not, i dont agree, not really, wrong`,
  hello: `hi, hii, hiya, heya, heyo, helo, hallo, howdy, sup, wassup, whats up, greetings, good morning, good evening, good afternoon, morning, evening, gm, hai, hello there, hi there, hey there, nice to meet you, ello, hola, henlo`,
  hey: 'yo, heyy, ayo, oi',
  other:
    'no idea, no clue, no problem, no worries, not sure, oh no, no wonder, good luck, good game, well played, dear, no offense, no matter, yes or no, other',
};

export const PLACES = {
  river: 'river, rivers, water, rivr, riverside, rvier, rive',
  sky: 'sky, skies, air',
  field: 'field, fields, feild, plains, plain, grassland, meadow, savanna, fild',
  forest: 'forest, forests, woods, forrest, jungle, forst, foest, froest, trees',
} as const;

/** Seat numbers in words, from 1. */
export const NUMERALS =
  'one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen';

/** Beside these, a number is a seat for certain, or is a time or an amount. */
export const BEFORE_SEAT = 'player seat number num nr p';
export const BEFORE_AMOUNT = 'round rd turn top level day game like about only for';
export const AFTER_AMOUNT =
  'of rounds round turns people players ppl seconds secs sec minutes mins min times more left kills deaths games hours days years predators animals peeks am pm things';

/** Real words that are one slip from an animal's name. */
export const NOT_TYPOS =
  'other outer utter offer otters later shake stake sneak snack snare snaky eager angle beagle plower lover clover plumber ballard rabbi habit hyenas';
