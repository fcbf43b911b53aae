import { roll } from '../play.ts';
import { BUILD_TAGS, highest, holds, WEEK } from '../vocabulary.ts';
import type { Incident } from './content.ts';
import { facts, panicStage } from './resources.ts';
import type { Mysteries } from './state.ts';
import { OFFICE } from './tuning.ts';

function narrow(cards: Incident[], keep: (card: Incident) => boolean): Incident[] {
  const kept = cards.filter(keep);
  return kept.length > 0 ? kept : cards;
}

function pickIncident(run: Mysteries, type: Incident['type']): Incident {
  const known = facts(run);
  const timesDrawn = ({ id }: Incident): number => run.drawn.filter((drawn) => drawn === id).length;
  const isStory = ({ needs, left, right }: Incident): boolean =>
    needs.length > 0 || left.keyword !== null || right.keyword !== null;
  let cards = run.content.incidents.filter(
    (card) => card.type === type && holds(card.needs, known) && !(isStory(card) && timesDrawn(card) > 0),
  );
  const overdue = highest(BUILD_TAGS, (tag) => -run.lastOffered[tag]);
  if (type === 'event' && overdue && run.turn - run.lastOffered[overdue] >= OFFICE.longestWait) {
    cards = narrow(cards, ({ left, right }) => left.department === overdue || right.department === overdue);
  }
  const fewest = Math.min(...cards.map(timesDrawn));
  const freshest = cards.filter((card) => timesDrawn(card) === fewest);
  return roll(run, 'incidents', (random) =>
    random.weighted(freshest, ({ needs }) => (needs.length > 0 ? OFFICE.sequelWeight : 1)),
  );
}

export function unfairChance(run: Mysteries): number {
  return OFFICE.unfairChanceByStage[panicStage(run)] ?? 0;
}

export function drawIncident(run: Mysteries): void {
  // Plots strike on the second, fourth and sixth day, so all of a week's fit into it.
  const plot = (run.turn % WEEK) % 2 === 1 ? run.plots[0] : undefined;
  const unfair =
    !plot && !run.lastWasUnfair && roll(run, 'incidents', (random) => random.chance(unfairChance(run)));
  const card = pickIncident(run, plot ? 'sabotage' : unfair ? 'unfair' : 'event');
  run.desk = card;
  run.plot = plot ?? null;
  if (plot) run.plots = run.plots.slice(1);
  run.lastWasUnfair = unfair;
  run.drawn = [...run.drawn, card.id];
  run.lastOffered = {
    ...run.lastOffered,
    [card.left.department]: run.turn,
    [card.right.department]: run.turn,
  };
}
