import { isPredator } from '../../think/habits.ts';
import { part } from '../../words/part.ts';
import { tellAnimal } from '../opinions.ts';
import { ifOwed, roleOfSpeaker, spokenOf, type Exchange, type Reply } from './exchange.ts';

/** Once the game is lost, it joins in against the player or the hunter that a complaint names. */
export function commiserate(exchange: Exchange): Reply {
  const { mind, cues, speaker } = exchange;
  const { role } = cues;
  const seat = spokenOf(exchange);
  const { me, results } = mind.view;
  if (seat === me.seat && !me.death) return ifOwed(exchange, part('lived-by-luck'));
  if (seat !== undefined && seat !== me.seat) {
    const mayBeKiller = results ? results[speaker - 1]?.death?.by === seat : mind.others.includes(seat);
    const animal = results ? null : tellAnimal(mind, seat, true);
    const idea = animal && animal.situation !== 'they-claimed' && animal.role !== role ? [animal] : [];
    if (mayBeKiller)
      return ifOwed(exchange, part(seat === me.death?.by ? 'ate-me-too' : 'curse-player', { seat }), ...idea);
  }
  const isOfHunter =
    role !== undefined &&
    role !== me.role &&
    role !== roleOfSpeaker(exchange) &&
    isPredator(mind.animal(role));
  return ifOwed(
    exchange,
    isOfHunter ? part('curse-hunter', { role }) : part(mind.view.results ? 'sympathy' : 'ouch'),
  );
}
