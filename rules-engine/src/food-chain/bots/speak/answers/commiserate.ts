import { isPredator } from '../../think/habits.ts';
import { part } from '../../words/part.ts';
import { ifOwed, type Exchange, type Reply } from './exchange.ts';

/** Once the game is lost, it joins in against the player or the hunter that a complaint names. */
export function commiserate(exchange: Exchange): Reply {
  const { mind, cues, speaker } = exchange;
  const { seat, role } = cues;
  const { me, results } = mind.view;
  if (seat === me.seat && !me.death) return ifOwed(exchange, part('lived-by-luck'));
  if (seat !== undefined && seat !== me.seat && seat !== speaker) {
    const mayBeKiller = results ? results[speaker - 1]?.death?.by === seat : mind.others.includes(seat);
    if (mayBeKiller)
      return ifOwed(exchange, part(seat === me.death?.by ? 'ate-me-too' : 'curse-player', { seat }));
  }
  const isOfHunter = role !== undefined && role !== me.role && isPredator(mind.animal(role));
  return ifOwed(exchange, isOfHunter ? part('curse-hunter', { role }) : part('sympathy'));
}
