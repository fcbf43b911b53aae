import { required } from '../../core/index.ts';
import { roll } from '../play.ts';
import { holds } from '../vocabulary.ts';
import { isRoutine, isSequel, offeredKeywords, type Card } from './content.ts';
import { deck, facts } from './facts.ts';
import type { Directorate } from './state.ts';
import { DECK, POLLUTION } from './tuning.ts';

export function countCards(run: Directorate, entered: number, left: number): void {
  run.ledger = { entered: run.ledger.entered + entered, left: run.ledger.left + left };
}

/** Takes one copy of a card out of the piles, the draw pile first. */
export function takeFromPiles(run: Directorate, card: Card): boolean {
  for (const pile of ['drawPile', 'discardPile'] as const) {
    const at = run[pile].findIndex(({ id }) => id === card.id);
    if (at < 0) continue;
    run[pile] = run[pile].toSpliced(at, 1);
    return true;
  }
  return false;
}

export function clearDesk(run: Directorate): Card {
  const card = required(run.desk, 'card on the desk');
  run.desk = null;
  return card;
}

function unsignedPool(run: Directorate): Card[] {
  const known = facts(run);
  return run.content.cards.filter(
    ({ id, poison, phases, needs }) =>
      !poison && phases.includes(run.phase) && !run.signed.includes(id) && holds(needs, known),
  );
}

function pickFile(run: Directorate, cards: readonly Card[]): Card {
  const weightOf = (card: Card): number =>
    (DECK.typeWeights[card.type][run.phase - 1] ?? 1) * (isSequel(card) ? DECK.sequelWeight : 1);
  return roll(run, 'deck', (random) => random.weighted(cards, weightOf));
}

/** A file whose condition is no longer true leaves the piles unsigned. */
function removeCardsRuledOut(run: Directorate): void {
  const known = facts(run);
  for (const card of [...run.drawPile, ...run.discardPile]) {
    if (!card.poison && !holds(card.needs, known) && takeFromPiles(run, card)) countCards(run, 0, 1);
  }
}

/** A signed dilemma leaves for good and a new one takes its place, so only pollution comes round again. */
export function refill(run: Directorate): void {
  removeCardsRuledOut(run);
  const inDeck = deck(run).flatMap(({ id, poison }) => (poison ? [] : [id]));
  if (inDeck.length >= DECK.dilemmas) return;
  const unsigned = unsignedPool(run);
  const routine = run.content.cards.filter((card) => isRoutine(card) && card.phases.includes(run.phase));
  const absent = (cards: Card[]): Card[] => cards.filter(({ id }) => !inDeck.includes(id));
  while (inDeck.length < DECK.dilemmas) {
    const pool = [absent(unsigned), absent(routine)].find((cards) => cards.length > 0);
    if (!pool) return;
    const card = pickFile(run, pool);
    inDeck.push(card.id);
    run.discardPile = [...run.discardPile, card];
    countCards(run, 1, 0);
  }
}

export function reshuffle(run: Directorate): void {
  run.drawPile = roll(run, 'deck', (random) => random.shuffle([...run.drawPile, ...run.discardPile]));
  run.discardPile = [];
}

/** Swaps most dilemmas for the new phase's. Pollution stays. */
export function changePool(run: Directorate): void {
  const cards = deck(run);
  const dilemmas = cards.filter(({ poison }) => !poison);
  const kept = dilemmas.slice(0, Math.round(dilemmas.length * DECK.keptAtPhaseChange));
  run.drawPile = [...kept, ...cards.filter(({ poison }) => poison)];
  run.discardPile = [];
  countCards(run, 0, dilemmas.length - kept.length);
  refill(run);
  reshuffle(run);
}

function putOnTop(run: Directorate, candidates: readonly Card[]): void {
  if (candidates.length === 0) return;
  const card = pickFile(run, candidates);
  if (!takeFromPiles(run, card)) countCards(run, 1, 0);
  run.drawPile = [card, ...run.drawPile];
}

/**
 * Puts a file with a new keyword on top of the draw pile: the next part of a story, if one is waiting.
 * Under it goes a story's last part, which has no keyword to offer and would seldom be drawn in time.
 */
export function offerStory(run: Directorate): void {
  const pool = unsignedPool(run);
  const stories = pool.filter((card) =>
    offeredKeywords(card).some((keyword) => !run.keywords.includes(keyword)),
  );
  const lastParts = pool.filter((card) => isSequel(card) && !stories.includes(card));
  const sequels = stories.filter(isSequel);
  putOnTop(run, lastParts);
  putOnTop(run, sequels.length > 0 ? sequels : stories);
}

export function drawCard(run: Directorate): void {
  refill(run);
  if (run.drawPile.length === 0) reshuffle(run);
  const pollutionMustWait = run.pollutionInARow >= POLLUTION.mostInARow;
  const card = required(
    [...run.drawPile, ...run.discardPile].find(({ poison }) => !(pollutionMustWait && poison)),
    'card to draw',
  );
  takeFromPiles(run, card);
  run.desk = card;
  run.pollutionInARow = card.poison ? run.pollutionInARow + 1 : 0;
}
