import { part } from '../../words/part.ts';
import { opinionOf } from '../opinions.ts';
import { commiserate } from './commiserate.ts';
import { isAboutIt, isMeant, spokenOf, type Exchange, type Reply } from './exchange.ts';
import { betweenUs } from './history.ts';
import { followUp } from './threads.ts';

/** The last resort, when an answer is owed to a line whose point it has missed. */
export function answerUnread(exchange: Exchange): Reply {
  const { mind, cues } = exchange;
  const known = isMeant(exchange) ? (followUp(exchange) ?? betweenUs(exchange)) : null;
  if (known) return known;

  const seat = spokenOf(exchange);
  if (cues.asks) {
    if (isAboutIt(exchange)) return [part(mind.hasSecrets ? 'dodge' : 'seemed-smart')];
    return seat === undefined ? [part('no-idea'), part('what-do-you-think')] : opinionOf(mind, seat);
  }
  if (cues.bare) return [part(isAboutIt(exchange) ? 'present' : 'do-tell')];
  if (isAboutIt(exchange)) return [part('take-the-tease')];
  return mind.hasSecrets ? [part('join-mock')] : commiserate(exchange);
}
