// The English that the grammar knows. Each key is how the grammar spells the words and phrases listed beside it.
// Apostrophes are gone by now, and the longest phrase wins.

export const WORDS: Record<string, string> = {
  // A pause, and words that add nothing.
  '.': `lol, lmao, lmfao, rofl, haha, hahaha, hehe, xd, omg, but, so, because, cause, cuz, coz, bc, since, then, tho, though, anyway, anyways, well, um, uh, hmm,
    hm, oh, ah, wait, bro, bruh, dude, man, mate, buddy, fam, sir, ngl, tbh, fyi, psa, fr, frfr, no cap, i swear, swear, i promise, for real, for the record, listen, look, ugh, wow, damn, also, plus,
    or else, otherwise, for sure, for now, heads up, confirmed, ok so, okay so, alright so, for what its worth, fwiw, hey so, af, asf, as hell, as fuck, lmaoo, loll, lool, kek, jk, for the last time, alright chat, ok guys, ok everyone, okay guys, okay everyone, ok listen, alright listen, alright guys, welp, meh, eh, ha, hah, heh, ahh, ohh, ooh, hmmm, uhh, umm, yikes, oops, sigh, smh, wtf, tf, lolol, seriously though, fun fact, spoiler, spoiler alert, newsflash, breaking news, just so you know, just saying, to be honest, to be fair, tbf, full disclosure, confession, believe it or not, guess what, hear me out, heres the thing, on god, ong, on my life, i admit, i confess, trust me on this, like i said, as i said, i told you, i repeat, reminder, update, change of plans, new plan, whatever you do, no matter what, in that case, if so, therefore, however, besides, meanwhile, now that, ill be honest, okay ill be honest, ok ill be honest, ill admit, let me be clear, lets be real, lets be honest, believe me or not, you got me, fine you got me, ok you got me, you caught me, be honest, honest question, quick question, real talk, seriously now, ayy, ay, called it, i called it, i knew it, knew it, told you, told ya`,
  '': `the, a, an, really, just, actually, def, literally, obviously, obv, clearly, mr, sure as hell, sure as heck, big, somewhat, honestly, seriously, very, super, kinda, kind of, sorta, pretty,
    quite, hella, mad, bit, little, lil, 100%,  only, still, now, rn, right now, already, too, as well, again, even, lowkey, highkey, simply, poor, humble, harmless, tiny, innocent little,
    friendly, fellow, both, asap, quick, quickly, first, next, always, indeed, exactly the, freaking, fucking, this time, for round, straight, in fact, again, real quick, myself, instead, either, ever, at all costs, extremely, def the, at all, truly, player, guy here, real quick, right away, way, such, super duper, plain old, good old, sweet, cute, lonely, lowly, mere, small, cuddly, very much, kind, most, for once, for a bit, for a while, the whole time, today, tonight, at least, at this point, one hundred percent, 100 percent, 99%, 90%, def not lying, no joke, deadass, straight up, legitimately, basically, personally, finally, sadly, unfortunately, secretly, officially, anywhere`,
  please:
    'pls, plz, plez, pleez, plss, plsss, plzz, i beg you, i beg, im begging, im begging you, pretty please',
  'btw .': 'btw, by the way',
  round:
    'this round, next round, first round, last round, final round, this turn, next turn, this game, to start, at the start',
  othergame: `last game, previous game, last match, other game, next game, yesterday, earlier game, last night, in real life, irl, tomorrow, every game, games ago, last time`,

  i: `ii, yours truly, ya boy, your boy, ur boy`,
  'i be': `im, iam, i m, youre looking at, i happen to be, i claim, im claiming, hard claim, hardclaim, i play as, im playing as, i am playing as, im playing, i ended up as, i spawned as, i was dealt, they gave me, i got dealt`,
  'i will':
    'ill, imma, ima, im gonna, i am gonna, im gunna, im finna, i plan to, im planning to, im about to',
  'i have': 'ive',
  'i would': 'id',
  you: 'u, yu, yourself',
  'you be': 'youre, ure',
  your: 'yours',
  he: 'she, they, him, them, that guy, this guy, that one, that dude',
  'he be': 'hes, shes, theyre',
  'it be': 'its, thats, that is, this is, tis',
  his: 'her, their',
  we: `us, us three, us two, we two, we three, the two of us, us 2, us 3, the three of us`,
  all: `everyone, everybody, every1, yall, you all, you guys, u guys, guys, folks, people, ppl, all of us, all 4 of us, all four of us, four of us, 4 of us, us 4, you all, all of you, everyone else, peeps, chat, gang, friends, allies, prey,
    herbivores, the rest, all four, us four`,
  anyone: 'anybody, any1, someone, somebody, some1, any one, whoever',
  nobody: 'no one, noone, no1',
  'be past': 'was, were, been',
  be: `am, is, are, r, =, iz, must be, has to be, gotta be, is being, keeps, keep, kept, was just`,
  'be not': `isnt, aint, arent, wasnt, cant be, cannot be, can not be, couldnt be, is nowhere near, is anything but`,
  not: `never, nt, instead of, rather than`,
  dont: `do not, doesnt, does not, dnt, dun, shouldnt, should not, better not, lets not, not to`,
  spot: 'meeting spot, meeting point, meeting place, rally point, meetup spot, destination',
  'would not': 'wouldnt',
  'will not': 'wont',
  cant: 'cannot, can not',
  will: 'gonna, gunna, shall',
  do: 'does',
  'do past': 'did',
  'dont past': 'didnt, did not',
  'maybe will': 'might, may',
  can: 'could',
  should: 'need to, needs to, gotta, have to, must, ought to, better',
  lets: 'let us, les, letz, we should, we need to, we gotta, we have to, we must, we can, we could, shall we, should we, can we, why dont we, how about we, i say we, i suggest we, time to',
  wanna: 'want to, wants to, wana, care to, like to, down to, willing to, wanna try to',
  want: 'need',
  have: 'has',
  'who be': `whos, whose, whois, ok whos, okay whos, alright whos`,
  who: `which one, which of you, which one of you, who here, who else, which player, whom, who tf, who among us, ok who, okay who, alright who`,
  'what be': `whats, wats, wtf are, wtf is, tf are, tf is, what the hell are, what the heck are, what on earth are`,
  what: `wat, wut, which, wht, ok what, okay what, alright what`,
  'what do': 'whatd',
  'what do you': 'whatcha, whatchu',
  'who do': 'whod',
  'where be': 'wheres',
  where: `wher, were are, which area, what area, which habitat, which place, which zone, ok where, okay where, alright where`,
  'where be you': 'wya',
  howabout: 'how about, what about, hbu, wbu',
  to: 'into, towards, toward, over to',
  at: 'in, on, by, near, inside, up in',
  with: 'w, wit',
  and: 'n, nd',

  maybe: `probably, prob, probs, prolly, perhaps, possibly, likely, most likely, i think, i guess, i bet, i reckon, i suspect that, i feel like, feel like, i believe that, i have a feeling that, i think that, i have a hunch, my hunch is, pretty sure, im pretty sure, im guessing, guessing, imo,
    imho, my guess, my guess is, my bet is, i have a feeling, got a feeling, my gut says, gut says, gut feeling, i assume, methinks, im thinking, thinking, fairly sure, im fairly sure, almost sure, calling it, something tells me, mayb, mby, bet you, i wonder if, my money says, wouldnt be surprised if, wouldnt surprise me if, is it just me or, or something, or smth, or sth, ive got a feeling, i got a feeling, i get the feeling, i have a suspicion, my suspicion is, my theory is, theory, chances are, odds are, good chance, theres a chance, i would guess, id guess, id say, i would say, id bet, i would bet, im betting, betting, i figure, i suppose, im starting to think, starting to think, kinda think, presumably, potentially, it seems, it looks like, seems to me, almost certainly, i lean, leaning, if i had to guess, best guess, wild guess, i got a hunch, i feel`,
  'maybe be': `might be, may be, could be, seems, seem, seems like, seems to be, looks like, look like, looks, sounds like, sounds, smells like, feels like, feels, acts like, acting like, is acting like, is giving, gives, gives off, giving, might just be, could well be, seem like, seem to be, sound like, smell like, act like, talks like, talking like, plays like, playing like, reads like, reads as, comes across as, strikes me as, behaves like, is behaving like, screams, reeks of`,
  'maybe be not': 'might not be, may not be, doesnt seem like, doesnt look like, doesnt seem',
  if: 'unless, suppose, imagine, what if, wish, pretend, pretending, hope, hoping, when, whenever, whether, assuming, in case, as if, until',
  said: `says, say, saying, claims, claimed, told, tells, thinks, thought, heard, calls, called, calling, accused, accusing, according to, apparently, supposedly, believes, promised, asked, acting as, idk, dunno, no idea, no clue, not sure, who cares, who knows`,

  go: `gogo, gogogo, go go, go go go, head, move, run, fly, travel, hop, get to, come over, rush, goto, walk, swim, flee, escape, dip, bounce, migrate, proceed, return, rotate, head over, head out, move over, go over, go back, head back, get over, pull up, roll up, make for, enter, visit, set foot, step foot, go home, head home`,
  going: `goin, heading, headed, moving, off, omw, on my way, running, flying, coming, staying, hiding, picking, choosing, taking, sticking, sticking with, going back, chilling, hanging, camping, waiting, sitting, swimming, walking, rotating, heading over, heading back, bound for, en route, leaving for, going home, heading home`,
  booked: 'reserved, picked, chose, locked, locked in, selected, reserving',
  stay: `hide, wait at, camp, stick to, pick, choose, chill, hang, hang out, sit, lay low, lie low, hole up, remain, park, post up, camp out, hide out, stick around, wait`,
  come: 'cmon to, come back',
  meet: `meet up, meetup, gather, gather up, regroup, group, group up, assemble, rally, link up, meeting, rendezvous, stack, converge, huddle, party, get together, come together, unite, reunite, congregate, meet back, rdv, gathering, grouping, meet back up, bunch up, stack up`,
  seeyou:
    'see you, see u, see ya, cya, see yall, catch you, find me, join me, join us, follow me, see you all, see everyone',
  avoid: `stay away, keep out, stay out, steer clear, stay out of, stay away from, keep out of, keep away from, steer clear of, stay off, keep off, stay clear of, skip, get out of, anywhere but, stay outta`,
  beware:
    'watch out for, watch out, careful of, careful with, careful, be careful of, be careful with, be careful, beware of, keep an eye on, look out for, watch',
  dangerous: `deadly, unsafe, risky, trap, death trap, deathtrap, suicide, death, no go, danger, bad, death sentence, lethal, cursed, bloodbath, kill zone, killzone, graveyard, off limits, not worth it, mistake, terrible, too hot, scary, danger zone, certain death, instant death, full of predators, crawling with predators`,
  die: 'dies, dead, get eaten',

  eat: `attack, kill, bite, hit, target, hunt, take out, take down, go for, go after, get rid of, gang up on, finish, finish off, focus, murder, atk, chomp, devour, eliminate, nom, jump, attck, atack, slay, maul, strike, snipe, gank, munch, munch on, feast on, snack on, chow down on, gobble, gobble up, bite into, take care of, deal with, pounce on, prey on, pick off, wipe out, destroy, end, execute, lynch, vote out, pile on, jump on, focus on, aim for, nuke, merk, clap, eatt, kil`,
  eating: 'attacking, killing, targeting, hunting, biting',
  hurt: 'touch, harm, come for, come after',
  spare: 'have mercy on, go easy on',
  spareme: `mercy, have mercy, let me live, let me go, leave me alone, leave me be, i dont wanna die, i dont want to die, i want to live, i wanna live, i taste bad, i taste terrible, i taste awful, im not tasty, i dont taste good,
    let me survive, spare my life, im too young to die, keep me alive, dont let me die, let me off, give me a chance, give me a break, go easy, i surrender, im not worth it, im not worth eating, im all bones, im skin and bones, i dont taste nice, i taste awful, i taste gross, im not food, i am not food, i wanna survive, i want to survive, i do not want to die, pick someone else, eat someone else, eat somebody else, go eat someone else, attack someone else, anyone but me, show mercy, show some mercy`,
  trust: `believe, vouch for, vouching for, trusting, can vouch for, listen to, back, vouch, buy, buying, have faith in, believing, rely on, count on, stand by, stand with, side with, back up, will vouch for, ill vouch for, can back up, have confidence in`,
  legit: `trustworthy, honest, safe, clean, clear, innocent, good, cool, fine, solid, telling the truth, truthful, trusted, reliable, on our side, on my side, with us, one of us, genuine, good guy, checks out, tells the truth, told the truth, speaks the truth, friend, my friend, my ally, credible, dependable, verified, cleared, trustable, ally of mine, on our team, on my team, good people, real one, town, inno, straight shooter, speaking the truth, being honest, being truthful, not a threat, no threat, trusty`,
  sus: `suspicious, sussy, shady, fishy, sketchy, sketch, suss, acting sus, acting weird, acting suspicious, acting strange, acting like a predator, acting shady, acting sketchy, acting odd, acting off, acting fishy, odd, weird, fake, untrustworthy, dodgy, full of it, full of shit, full of crap, traitor, fraud, imposter, impostor, up to something, hiding something, suspect af, strange, off to me, iffy, dubious, questionable, sneaky, slimy, bad news, not to be trusted, cant be trusted, cannot be trusted, untrustable, unreliable, two faced, phony, scammer, evil, real sus, acting real sus, so sus, doesnt add up, not adding up, makes no sense, trolling, guilty, like a liar, malicious, deceitful, dishonest`,
  lying: `liar, liars, lyin, lieing, lier, lie, lies, lied, bluffing, bluff, capping, cap, cappin, faking, faking it, bs, bullshit, making it up, making that up, big liar, such a liar, nonsense, lying through, fibbing, bullshitting, bsing, talking nonsense, talking crap, making stuff up, making things up, fake claiming, fakeclaiming, fake claim, false, baloney, bull, rubbish, bollocks, untrue, fake news, total lie, pants on fire`,
  doubt: `doubt it, doubt that, yeah right, sure you are, x to doubt, press x to doubt, i call bs, i call cap, calling bs, calling cap, i call bullshit, i smell a lie, i smell lies, i smell bs, i smell cap, i dont buy it, yeah sure buddy, sure jan, pull the other one, highly doubt it, i doubt it, i doubt that, hard to believe, likely story, dont fall for it, dont fall for that, dont be fooled, why should i believe you, why should i trust you, why would i believe you, why would i trust you, how can i trust you, you expect me to believe that, who would believe that, im not falling for it, im not falling for that, not falling for it, not falling for that`,
  teamup: `team up, ally, ally up, team, partner up, pair up, work together, stick together, stay together, go together, travel together, move together, band together, join forces, cooperate, teamup, buddy up, be allies, be friends, be partners,
    be teammates, form an alliance, make an alliance, be my ally, be my partner, be my teammate, be my friend, help each other, roll together, squad up, duo, tag along, survive together, make team, make a team, form a team, be a team, be on a team, join up, partner with, pair with, collab, collaborate, work with me, ally with me, join my team, join me in an alliance, have an alliance, start an alliance, form a pact, make a pact, call a truce, make a truce, be buddies, look out for each other, watch each others backs, protect each other, play together, run together, hang together, keep together, be on the same team, be on my team`,
  alliance: 'truce, pact, partners, teammate, teammates, partner, partnership',
  peek: `used my peek on, used my peek, took a peek at, took a look at, had a look at, peeked, peeked at, peek at, peeked on, peek on, peeks, peeking, peaked, peak, peaked at, peak at, checked, check, scanned, scan, looked at, look at, inspected, spied on, spy on, peeped, investigated, scouted, peekd, did a peek on, did peek, peeked into, sneaked a peek at, got a look at, looked up, looked into, examined, viewed, revealed, spied, scoped, scoped out, checked out, checked on, checking, peekt, peked`,
  see: 'saw, seen, spotted',
  got: 'get, drew, rolled, pulled, gotten',
  shows:
    'showed, showed as, shows as, showed up as, came up, came up as, came back, came back as, turned out to be, turns out, appeared as, comes up as, shown as',
  role: 'animal, roles, animals, identity, card, character',
  result: 'results, info, intel, information, findings',
  tell: 'share, reveal, spill, give, state, drop, post, show',
  speakup: `speak up, whisper, dm, pm, msg, message, hmu, hit me up, step up, step forward, come out, come forward, show yourself, show yourselves, reveal yourself, reveal yourselves, raise your hand, hands up, hand up, raise hand, raise your hands,
    identify yourself, talk to me, contact, say hi, say something, say so, sound off, report in, check in, let me know, lmk, holler, reach out, own up, speak, ping, roll call, stand up, please stand up, wave, shout, shout out, chime in, make yourself known, get in touch, text, come talk, come find me, announce yourself, out yourself, fess up, confess, come clean, answer, respond, reply, speak now, talk, show up, pipe up, send me a whisper, send me a message, send a whisper, drop me a whisper, give me a sign`,
  seek: 'looking for, searching for, calling all, seeking, lf, trying to find, need to find, paging',
  here: 'out there, around, present, in here, over here, reporting in, checking in, speaking, reporting',
  know: 'knows, found, find, any idea',

  surely: 'absolutely, definitely, certainly, totally, defo, deffo',
  yes: `yeah, ya, yea, yep, yup, ye, yess, yah, yas, ok, okay, okey, oki, okie, k, kk, sure, agreed, agree, i agree, deal, its a deal, alright, aight, ight, all right, bet, sounds good, sounds great, sounds like a plan, good idea, good plan, great idea, good call,
    count me in, im down, works for me, fine by me, fine with me, roger, roger that, copy that, got it, will do, of course, ofc, sure thing, exactly, correct, thats right, youre right, lets do it, lets do that, okok, facts, same here ok, i accept, you got it, gotcha, affirmative, aye, okay dokay, okie dokie, okey dokey, mkay, yessir, yes sir, yes please, yeh, yuh, yupp, yeap, ya ya, sounds fine, sounds fair, sounds right, sounds smart, fair enough, makes sense, good thinking, great plan, nice idea, love it, i like it, i like that, im game, im with you, im on board, on board, on it, will be there, ill be there, lets go for it, go for it, done deal, you bet, understood, seconded, i second that, same page, alrighty, cool cool, cool with me, fine with that, im fine with that, im ok with that, thats fine, that works, works, can do, gladly, happy to, id love to, down for that, im up for it, so be it`,
  no: `bad idea, nope, nah, naw, nop, nay, noo, no way, no thanks, no thank you, no thx, no deal, disagree, i disagree, hell no, hell nah, heck no, oh hell no, not a chance, no chance, pass, hard pass, ill pass, im out, count me out, not happening, i refuse, i dont think so, dont think so, negative, nuh uh, rather not, id rather not, i dont agree, not really, wrong, terrible idea, awful idea, horrible idea, stupid idea, dumb idea, bad plan, terrible plan, no no, nono, nope nope, nuh, nahh, no sir, no can do, not interested, im not interested, i decline, declined, denied, never ever, not gonna happen, forget it, no shot, not for me, i object, im against it, not doing that, im not doing that, over my dead body, in your dreams, veto`,
  hello: `hi, hii, hiya, heya, heyo, helo, hallo, howdy, sup, wassup, greetings, good morning, good evening, good afternoon, morning, evening, gm, hai, hello there, hi there, hey there, nice to meet you, ello, hola, henlo, hey hey, hi hi, hallo there, good day, gday, afternoon, hullo, heyy there, ahoy, salutations, whats good, hey yall, helloo, hellow, hewwo, yoo, annyeong, pleased to meet you`,
  true: 'tru, so true',
  hey: 'yo, heyy, ayo, oi',
  other: `so much for, yeah no, all good, no problem, no worries, oh no, no wonder, good luck, good game, well played, dear, no offense, no matter, yes or no, other, after, almost, behind, against, like, under, before, without, beside, than, went, goes, wants, needs, im always, nearly, beat, beats, fear, hate, love`,
  'i will be': `catch me, youll find me, you can find me, you will find me`,
  plan: `the move, the play`,
  'should die': `needs to die, has to die, must die`,
  ruleout: `rule out, ruled out, cross off, ruling out`,
  'be legit': `is for real, is the real deal, is chill, is alright, is ok, is okay, is based`,
  'i peek': `when i peeked, when i checked, when i looked, when i looked at, when i peeked at`,
  food: `bait, meat, meal, hunter, killer, king, fan, lover, main, minion, servant, helper, sidekick, pet, slayer, claimer, victim, supporter, dinner, lunch, snack, enemy, side, person`,
  '. other .': `thanks, thank you, thx, ty, sorry`,
  'where do': `whered`,
  'of be': `of being`,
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
export const BEFORE_AMOUNT = 'round rd turn top level day game like only';
export const AFTER_AMOUNT =
  'of rounds round turns people players ppl seconds secs sec minutes mins min times more left kills deaths games hours days years predators animals peeks am pm things';

/** Real words that are one slip from an animal's name. */
export const NOT_TYPOS =
  'other outer utter offer otters later shake stake sneak snack snare snaky eager angle beagle plower lover clover plumber ballard rabbi habit hyenas';
