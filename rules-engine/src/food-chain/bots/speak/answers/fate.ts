import type { Topic } from '../../../model/topics.ts';
import { part, type Stock } from '../../words/part.ts';
import { isNew, spokenTo } from '../remark.ts';
import { hasWon } from './banter.ts';
import { isMeant, roleOfSpeaker, type Exchange, type Reply } from './exchange.ts';

// prettier-ignore
/** Lines of feeling about how the game went. Which feeling matters less than whether the two shared a fate. */
const FEELINGS: readonly Topic[] = [
  'thanks', 'sorry', 'forgive', 'praise', 'pity', 'tease', 'blame', 'should-have', 'boast', 'lament', 'trusts-you',
  'good-game', 'relief', 'turnout', 'ask-how-won', 'your-result', 'tell-death', 'regret', 'root-for', 'mourn', 'what-if',
  'takes-side',
];

/** Once its game is over, it speaks first of a win or a loss that tied it to the speaker. */
export function shareFate(exchange: Exchange): Reply {
  const { mind, speaker, cues } = exchange;
  if (mind.hasSecrets || !FEELINGS.some((topic) => topic === cues.topic)) return null;
  const fate = fateWith(exchange);
  const isOfOwnFall =
    !cues.seat && ['lament', 'tell-death', 'sorry', 'regret'].some((topic) => topic === cues.topic);
  if (!isMeant(exchange) && !(isOfOwnFall && fate === 'went-down-with-you')) return null;
  const hasSaidSo =
    fate === 'went-down-with-you' && !isNew(mind, spokenTo(speaker, part('lost-through', { seat: speaker })));
  return fate && !hasSaidSo && isNew(mind, spokenTo(speaker, part(fate))) ? [part(fate)] : null;
}

function fateWith(exchange: Exchange): Stock | null {
  const { mind, speaker } = exchange;
  const { results, me } = mind.view;
  const theirs = results?.[speaker - 1];
  if (exchange.cues.topic === 'thanks' && mind.testimony.hasPromised(me.seat, speaker)) return null;
  if (theirs?.won && hasWon(exchange))
    return me.death?.by === speaker || theirs.death?.by === me.seat ? null : 'both-won';

  const role = roleOfSpeaker(exchange);
  const { win } = mind.animal(role);
  const ridesOnSpeaker =
    me.abilities.prediction === speaker || (mind.me.win.kind === 'role-wins' && mind.me.win.role === role);
  if (ridesOnSpeaker && !hasWon(exchange) && win.kind === 'survives') return 'went-down-with-you';
  const isBacked = theirs ? theirs.abilities.prediction === me.seat : false;
  const carriesSpeaker = isBacked || (win.kind === 'role-wins' && win.role === mind.me.id);
  return carriesSpeaker && !hasWon(exchange) ? 'sorry-pick' : null;
}
