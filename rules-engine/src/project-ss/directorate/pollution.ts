import { required } from '../../core/index.ts';
import { GRADES, type Grade, type Note } from '../chronicle.ts';
import { roll } from '../play.ts';
import { highest, TOKENS } from '../vocabulary.ts';
import { FAMILY_GAUGE, type Asset, type Card, type Family } from './content.ts';
import { countCards, takeFromPiles } from './deck.ts';
import { pollutionCount } from './facts.ts';
import { change, stage } from './resources.ts';
import type { Directorate } from './state.ts';
import { ASSETS, POLLUTION } from './tuning.ts';

export function noteOn(card: Card, kind: Note['kind']): Note {
  return { kind, subject: card.title, ...(card.poison && { grade: card.poison.grade }) };
}

function poisonOf(card: Card): NonNullable<Card['poison']> {
  return required(card.poison, `family of ${card.id}`);
}

export function pollutionCard(run: Directorate, family: Family, grade: Grade): Card {
  const cards = run.content.cards.filter(({ poison }) => poison?.family === family && poison.grade === grade);
  return roll(run, 'pollution', (random) => random.pick(cards));
}

export function rollPollution(run: Directorate, family: Family): Card {
  const { gradeWeights, stagesAddedByPhase } = POLLUTION;
  const severity = stage(run.stats[FAMILY_GAUGE[family]]) + (stagesAddedByPhase[run.phase - 1] ?? 0);
  const weights = required(gradeWeights[Math.min(severity, gradeWeights.length) - 1], 'grade weights');
  const grade = roll(run, 'pollution', (random) =>
    random.weighted(GRADES, (candidate) => weights[GRADES.indexOf(candidate)] ?? 0),
  );
  return pollutionCard(run, family, grade);
}

/** Puts pollution that is in no pile into the discard pile. With no room, it strikes its gauge and is gone. */
export function addToDeck(run: Directorate, card: Card, kind: 'polluted' | 'returned', notes: Note[]): void {
  if (pollutionCount(run) < POLLUTION.most) {
    run.discardPile = [...run.discardPile, card];
    notes.push(noteOn(card, kind));
    return;
  }
  countCards(run, 0, 1);
  change(run, { [FAMILY_GAUGE[poisonOf(card).family]]: POLLUTION.overflow });
  notes.push(noteOn(card, 'overflowed'));
}

export function accepts({ families }: Asset, { poison }: Card): boolean {
  return poison !== null && (families.length === 0 || families.includes(poison.family));
}

export function worstInPiles(run: Directorate, fits: (card: Card) => boolean): Card | undefined {
  // Ties go by id, since going by position would tell the player the order of the draw pile.
  const cards = [...run.drawPile, ...run.discardPile]
    .filter((card) => card.poison && fits(card))
    .sort((a, b) => (a.id < b.id ? -1 : 1));
  return highest(cards, (card) => GRADES.indexOf(poisonOf(card).grade));
}

/** Does what a device or an output node does to a pollution card that has been taken out of the deck. */
export function dispose(run: Directorate, card: Card, action: Asset['action'], notes: Note[]): void {
  const { family, grade } = poisonOf(card);
  if (action === 'quarantine') {
    run.quarantine = [...run.quarantine, { card, councils: ASSETS.quarantineCouncils }];
    notes.push(noteOn(card, 'quarantined'));
    return;
  }
  countCards(run, 0, 1);
  const milder = GRADES[GRADES.indexOf(grade) - 1];
  if (action === 'dilute' && milder) {
    notes.push(noteOn(card, 'diluted'));
    countCards(run, 1, 0);
    addToDeck(run, pollutionCard(run, family, milder), 'polluted', notes);
    return;
  }
  notes.push(noteOn(card, action === 'transmute' ? 'transmuted' : 'incinerated'));
  if (action === 'transmute') {
    const token = TOKENS.find((name) => card.left.effects[name]) ?? 'budget';
    change(run, { [token]: ASSETS.transmutedTokens, [FAMILY_GAUGE[family]]: -ASSETS.transmutedRelief });
  }
  const sameFamily = action === 'purge' && worstInPiles(run, ({ poison }) => poison?.family === family);
  if (sameFamily && takeFromPiles(run, sameFamily)) dispose(run, sameFamily, 'incinerate', notes);
}

export function releaseQuarantine(run: Directorate, notes: Note[]): void {
  const waited = run.quarantine.map(({ card, councils }) => ({ card, councils: councils - 1 }));
  run.quarantine = waited.filter(({ councils }) => councils > 0);
  for (const { card, councils } of waited) if (councils <= 0) addToDeck(run, card, 'returned', notes);
}
