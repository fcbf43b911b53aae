import type { Signal } from './signal.ts';

/**
 * The main point of a line: what a listener would respond to. A topic is never shown, and changes no bot's beliefs.
 * In the notes, "I" is the speaker, "you" the listener, and "they" a third player or animal.
 */
export const TOPICS = [
  // Who is what
  'i-am', // says what animal I am or was, or insists on it
  'i-am-not', // denies being an animal
  'is-prey', // says I'm harmless, prey or in the alliance, with no animal named
  'is-hunter', // says I'm a predator, with no animal named
  'admits-lie', // owns up to my own lie or bluff, or brags of it
  'you-are', // says or asks that you are, or were, a named animal
  'accuse-hunter', // says that you are or act like a predator, with no animal named
  'they-are', // states or guesses a third player's animal
  'saw', // reports my own peek
  'they-are-not', // rules an animal out for you or a third player
  'hearsay', // passes on what a third player claimed or said
  'deduce', // draws a conclusion or reasons aloud, other than simply naming one player's animal
  'double-claim', // two players claim the same animal, or asks which of them is real
  'impostor', // somebody here must be fake or a predator, without saying who
  'disguise', // a peek may have been fooled by the chameleon
  'ask-role', // asks what you are or were, asks everyone to reveal, or coaxes you to tell
  'ask-kind', // asks whether you are prey, a predator, an ally, or on whose side
  'ask-who', // asks who a named animal is, or calls it to speak up
  'ask-opinion', // asks what a named third player is or was, or whether to trust them
  'ask-suspect', // asks who is suspicious or lying
  'ask-predator', // asks whether or which predators are here
  'ask-allies', // asks who is in the alliance, or calls allies or prey to speak up
  'ask-me', // asks what you think I am, or whether you trust me
  'ask-claim', // asks what a player claimed
  'ask-claimant', // asks who claimed a named animal
  'ask-unclaimed', // asks or remarks who has not claimed yet
  'ask-recap', // asks for a summary, or is lost or confused
  'swap-animals', // I tell my animal if you tell yours; you first
  'wont-tell', // refuses to tell, keeps it secret, or will only watch
  'takes-side', // says I'm on your side or an animal's side, or that we win together
  'own-goal', // tells what I need in order to win
  'bad-deal', // remarks on the card I was dealt
  'noise', // an animal noise

  // Trust
  'trust', // vouches for a third player, defends them, or sides with them
  'distrust', // says a third player lies, is suspicious or fake
  'doubt-you', // says you lie or are suspicious, or I don't believe you
  'contradiction', // points out that your words clash with your deeds or earlier words
  'trusts-you', // I trust or believe you; you kept your word
  'trust-me', // believe me, I swear
  'trust-nobody', // everyone lies
  'argue', // argues that I'm innocent by logic
  'why-me', // protests at being suspected, picked on or sold out
  'prove-it', // asks you for proof of your claim
  'ask-why', // asks the grounds for what you just said
  'ask-sure', // really? are you sure?
  'gives-reason', // explains or excuses my own words or deeds, often answering a why
  'hunch', // it's only my feeling
  'dont-know', // I don't know, I didn't see
  'quiet', // you or somebody is too silent
  'talkative', // you or somebody talks too much
  'whispering', // remarks on players whispering or being in league
  'overheard', // careful, the predators can read this; keep it secret
  'press', // that's no answer, answer me, stop dodging, I asked something else
  'ask-again', // what? what do you mean?
  'misread', // corrects you, or my own typo
  'old-news', // we know that already; I already said so
  'told-you', // I told you so; why did nobody listen
  'gives-credit', // you or they were right; I should have listened

  // Peeks
  'ask-peek', // asks what you or anyone peeked or found out
  'ask-whom-to-peek', // asks whom I should peek
  'ask-peeked-me', // asks whether anyone peeked me
  'peek-me', // peek me if you doubt me
  'will-peek', // I will peek somebody
  'peek-them', // asks others to peek somebody
  'no-peek', // my peek was wasted, missed or useless
  'swap-peeks', // offers to trade peeks or information
  'offer-secret', // teases that I know something
  'collect', // I did my part of the deal, now your turn

  // Places
  'meet', // calls others to a named place
  'going', // says where I will go
  'avoid', // warns against a named place
  'stay-here', // let's stay here next round too
  'stay-home', // I'll stay at home
  'cannot-come', // I can't come, I have to go home, or I missed our meeting
  'huddle', // let's all gather, with no place named
  'scatter', // let's split up
  'ask-where', // asks where you or everyone will go, or whether you'll come
  'ask-decision', // asks where we should meet or what was agreed; settle on one place
  'ask-which-place', // asks you to choose between two named places
  'ask-safe', // asks where is safe, or whether a place is
  'ask-later', // asks about the plan for a later round
  'ask-caller', // asks who proposed a place
  'ask-head-count', // asks or says how many allies we have, or who is missing
  'ask-promise', // asks you to promise, or to be sure to come
  'doubt-place', // a proposed place is a trap, or too obvious
  'place-talk', // another remark about a place
  'tip', // tells a hunter where food is or will be
  'ask-whereabouts', // asks where an animal or a third player will go
  'what-if', // what if something bad happens
  'ask-plan', // what should we or I do now; what will you do
  'lead', // follow my lead, I have a plan
  'advise', // gives you advice or an instruction that no other topic covers
  'plot', // let's starve or bring down a predator
  'alliance-lost', // the alliance or its shield is broken or useless
  'turnout', // we all came, we are shielded, you came as promised
  'ask-why-here', // why are you here, did you follow me, why did you go there
  'ask-why-absent', // why didn't you (or they) come
  'ask-absent', // where is a named player, has anyone seen them
  'ask-missing', // where is a named animal, it isn't here
  'ask-your-home', // where do you live
  'ask-past', // where were you earlier
  'ask-news', // what happened, or who was, where you were
  'you-again', // you again; fancy meeting you here
  'back-off', // go away, don't follow me, stay out of our group

  // Eating
  'spare-me', // begs not to be eaten, or says I'm not worth eating
  'ask-mercy', // asks whether you will attack or eat me; you won't, right?
  'bargain', // offers something in return for being spared or helped
  'ultimatum', // a hunter's terms: tell me or do this, and I spare you, or else I bite
  'threat', // threatens you, or announces that I'm about to eat you
  'promise', // I won't eat you
  'peace', // let's not attack each other
  'ally', // offers to team up or asks to tag along
  'ask-need', // what do you want, how can I help
  'ask-price', // what's in it for me; why should I
  'reassure', // relax, don't be scared, we're safe
  'attack-them', // urges an attack on a third player, or points them out as food
  'dont-attack', // tells you not to attack a third player
  'goad', // urges you or anyone to get on and attack, with no target; nobody is moving
  'taunt', // dares you to attack me, or warns that biting me will kill you
  'offers-self', // sincerely offers myself as your meal
  'volunteer', // asks for a volunteer or for you to be my meal
  'dilemma', // I'm choosing aloud whom to eat
  'ask-target', // asks whom I should eat
  'hunger', // I'm hungry, I need to eat
  'ask-hungry', // asks whether you are hungry or have eaten
  'will-starve', // you or a named animal will starve, or must eat soon
  'flatter', // grovels to a predator
  'warning', // be careful, watch out for somebody
  'has-eaten', // I've just eaten, or says so with relish or an apology
  'bite-failed', // my own attack did nothing, or I ask why an attack did nothing
  'was-attacked', // you or somebody attacked me and I lived
  'witness', // exclaims at an attack that a third player just made
  'report-kill', // tells that a third player ate or attacked somebody earlier or elsewhere
  'accuse-kill', // says or asks that you ate or attacked somebody else
  'ask-why-bitten', // why did you attack or eat me, or them
  'ask-why-spared', // why didn't you or anyone attack
  'ask-meal', // whom or how many did you eat
  'ask-killer', // who killed a third player, or how did you die
  'ask-own-killer', // who killed me
  'ask-is-alive', // asks whether a named player is alive
  'ask-alive', // asks whether a named animal is alive
  'ask-hunters-left', // which or how many predators are left
  'ask-count', // how many are alive
  'ask-toll', // how many are dead
  'death-toll', // remarks on how many have died, or on a killer's rampage
  'mourn', // rip; remarks that a third player or animal has died
  'ask-how-lived', // how did you or they survive
  'ask-why-starved', // why or how did you or they starve
  'crowd', // remarks on how many or how few are here
  'awkward', // just us two; this is awkward; it's tense
  'fear', // I'm scared, I'm next, I'm doomed
  'relief', // phew, I made it
  'last-stretch', // hold on, it's the last round or the last seconds
  'clock', // little time is left, hurry

  // Backing a winner
  'back-me', // asks the crow to pick me or somebody
  'seeks-pick', // as the crow, asks whom to pick, or to be convinced
  'has-picked', // tells whom I picked or bet on
  'ask-pick', // asks whom you picked or bet on, whether it's me, or why
  'ask-winner', // asks who will win, or who won
  'tips-winner', // says who I think will win
  'root-for', // cheers on a player or animal, hopes that they live or win
  'root-against', // hopes that a player or animal dies or loses, or is glad that a third one did
  'ask-timing', // asks when you will use your ability

  // Looking back
  'tell-death', // tells how I died or who ate me
  'tell-story', // tells something else that I did or saw earlier
  'you-ate-me', // reproaches or needles you for having eaten me
  'grudge', // rejects your apology or excuse; I'm still mad
  'gloat', // serves you right; karma; I beat you
  'welcome-dead', // welcomes you to the graveyard; you too?
  'blame', // blames you for something else, or says you betrayed me
  'blame-them', // blames or complains of a third player
  'ask-fault', // asks whose fault it was
  'not-my-fault', // denies that it was my fault, or stands by my choice
  'ask-why-told', // asks or complains that you outed me, yourself or somebody, or told others to eat somebody
  'ask-why-lied', // asks why you lied or pretended
  'ask-motive', // asks why you do or did something else
  'ask-their-motive', // asks why a third player or everyone does or did something
  'should-have', // you or they should have done otherwise
  'regret', // I should have done otherwise; my mistake cost me
  'near-miss', // so close, for me or anyone
  'lament', // I lost, I'm dead, bad luck for me
  'boast', // I won, I'm great
  'fooled', // you or they had me fooled; surprise at what a third player turned out to be
  'knew-it', // I knew it all along; that explains it
  'unfair', // an animal or a rule is too strong, weak or unfair
  'ask-how-won', // asks how or why somebody won or lost, or remarks that they won though dead or idle
  'your-result', // points out that you win or lose because of what has happened
  'ask-best', // asks who played best
  'next-game', // what I want or will do in the next game
  'rematch', // one more game?
  'good-game', // gg, that was fun

  // Manners and banter
  'greet', // hello
  'agree', // yes, ok, deal, fair enough
  'disagree', // no, I refuse
  'me-too', // same here
  'ask-back', // and you?
  'thanks',
  'sorry',
  'forgive', // no hard feelings; it's not your fault
  'praise', // praises or congratulates you or a third player
  'pity', // feels sorry for you or a third player
  'tease', // pokes fun at you, your words or your play, or is sarcastic to you
  'mock', // jokes about a third player, an animal or the whole table
  'insult', // is plainly rude to you
  'laugh', // only laughter
  'surprise', // only an exclamation
  'cheer', // good luck, let's go
  'ask-mood', // how are you, how does it feel, are you ok
  'anyone-there', // hello? is anyone there; you there?
  'bored',
  'hush', // be quiet, stop it
  'wait', // hold on
  'never-mind', // forget it; fine, whatever
  'ask-whisper', // whisper me
  'goodbye',
  'newcomer', // I'm new, any tips
  'ask-veteran', // have you played before
  'ask-bot', // are you a bot
  'real-life', // anything outside the game

  // Rules
  'ask-goal', // how does an animal (or do I) win; is it a good card
  'ask-ability', // what does an animal do
  'ask-stronger', // who beats whom
  'ask-home', // where does an animal live
  'ask-flight', // who can enter the sky or a place
  'ask-can-attack', // can an animal attack
  'ask-starving', // when does an animal starve
  'ask-win-dead', // can I or an animal still win, being dead or having lost a partner
  'ask-knows', // does an animal know who its partner is
  'ask-members', // which animals make up the alliance
  'ask-shield', // how does the alliance's shield work
  'ask-rounds', // how many rounds, which round is it
  'ask-return', // must we go home next; what happens next round
  'ask-peek-rule', // how or when does peeking work
  'ask-graveyard', // what do the dead do; must I wait; can the living hear us
  'ask-skip', // let's skip to the results
  'ask-controls', // how do I whisper, attack, move or skip; a button doesn't work
  'ask-cast', // which animals are in this game
  'ask-should-claim', // should I reveal my animal
  'ask-rules', // any other question on the rules
  'tell-rule', // explains a rule to others
  'vote', // let's vote
  'absent-animal', // speaks of an animal that the game doesn't have
] as const;
export type Topic = (typeof TOPICS)[number];

export function isQuestionTopic(topic: Topic | undefined): boolean {
  return topic?.startsWith('ask-') ?? false;
}

/** The topics that say what a signal does, each with the signals that the grammar may have found for it. */
export const SIGNAL_TOPICS = {
  'i-am': ['i-am'],
  'i-am-not': ['i-am-not'],
  'you-are': ['ask-role', 'they-are', 'suspect', 'saw'],
  'they-are': ['they-are', 'suspect', 'saw'],
  saw: ['saw', 'they-are'],
  'they-are-not': ['they-are-not'],
  trust: ['trust'],
  distrust: ['distrust'],
  'doubt-you': ['distrust'],
  meet: ['meet'],
  going: ['going', 'meet'],
  avoid: ['avoid'],
  'attack-them': ['attack-them'],
  'spare-me': ['spare-me'],
  ally: ['ally'],
  'ask-role': ['ask-role'],
  'ask-who': ['ask-who'],
  'ask-peek': ['ask-peek'],
  'ask-where': ['ask-where'],
  agree: ['agree'],
  disagree: ['disagree'],
  greet: ['greet'],
} as const satisfies Partial<Record<Topic, readonly Signal['kind'][]>>;
export type SignalTopic = keyof typeof SIGNAL_TOPICS;
export type OtherTopic = Exclude<Topic, SignalTopic>;

export function isSignalTopic(topic: Topic | undefined): topic is SignalTopic {
  return topic !== undefined && Object.hasOwn(SIGNAL_TOPICS, topic);
}
