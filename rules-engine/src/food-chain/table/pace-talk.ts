import { paceOf } from '../bots/timing.ts';
import { reaches } from '../model/events.ts';
import { playerAt, type Game } from '../model/game.ts';
import type { Moment, Seat } from '../model/state.ts';
import { GRAVEYARD, meantBy, type Chat, type Statement } from '../model/statement.ts';
import { chatOf } from '../rules/chat.ts';
import { chanceAt, inOrder, livelyRooms, talkersAmong, type Floor, type TalkTurn } from './floor.ts';
import { openingsForEvent, openingsForLine, type Stage } from './openings.ts';

/** How long a room stays quiet before a bot starts typing. */
const SILENCE_MS = { living: [7000, 13_000], dead: [11_000, 18_000] } as const;
/** A new room takes a while to find its tongue, so a bot has a last word this long before the old one closes. */
const LAST_WORD_MS = 6500;
const RETHINK_MS = 600;

export interface Change {
  readonly before: Pick<Game, 'statements' | 'log'>;
  readonly game: Game;
  readonly seed: string;
  readonly now: Moment;
  /** How many answers lie between a new statement and a line that nobody prompted. */
  readonly depth: number;
}

/** The floor after a change in the game: what is new opens turns, and what has gone stale is dropped. */
export function paceTalk(floor: Floor, { before, game, seed, now, depth }: Change): Floor {
  const rooms = livelyRooms(game);
  const line = game.statements[before.statements.length];
  if (rooms.length === 0 && floor.length === 0 && (line?.whisperedTo ?? null) === null) return floor;

  const stage = (...keys: (string | number)[]): Stage => ({
    game,
    seed,
    now,
    random: chanceAt(seed, now, ...keys),
  });
  const isLively = (channel: string): boolean => rooms.some((room) => room.channel === channel);
  const turns = floor.flatMap((turn): TalkTurn[] => {
    if (chatOf(game, playerAt(game, turn.seat))?.channel !== turn.channel) return [];
    if (turn.kind === 'silence') {
      return isLively(turn.channel) && (line?.channel !== turn.channel || line.whisperedTo !== null)
        ? [turn]
        : [];
    }
    const attacker = attackerSeen(game, before, turn);
    if (turn.kind === 'react' && attacker && turn.channel !== GRAVEYARD) return [];
    if (turn.kind !== 'send' || !isOvertaken(game, turn, line, attacker)) return [turn];
    const { seat, channel, opening } = turn;
    return opening?.kind === 'answer'
      ? [
          {
            ...opening,
            owed: Number(opening.depth === 0),
            seat,
            channel,
            at: now + Math.ceil(RETHINK_MS * paceOf(game.phase)),
          },
        ]
      : [];
  });

  if (line)
    turns.push(
      ...openingsForLine(stage('line', line.seat), before.statements.length, depth, isLively(line.channel)),
    );
  for (const room of rooms) {
    for (let cause = before.log.length; cause < game.log.length; cause++)
      turns.push(...openingsForEvent(stage('event', room.channel), cause, room));
    if (!turns.some(({ kind, channel }) => kind === 'silence' && channel === room.channel))
      turns.push(...silenceIn(stage('silence', room.channel), room));
  }
  return inOrder(turns);
}

function attackerSeen({ log }: Game, before: Change['before'], { seat }: TalkTurn): Seat | undefined {
  return log
    .slice(before.log.length)
    .flatMap(({ event, audience }) =>
      event.type === 'attack' && reaches(audience, seat) ? event.attacker : [],
    )[0];
}

/** An attack may disprove what a bot is typing, and so may a line. A call to one place makes a call to another pointless. */
function isOvertaken(
  { statements, players }: Game,
  { speech, seat, opening, gist }: Extract<TalkTurn, { kind: 'send' }>,
  line: Statement | undefined,
  attacker: Seat | undefined,
): boolean {
  if (attacker)
    return (
      attacker === seat ||
      speech.signals.length > 0 ||
      speech.cues?.topic === 'promise' ||
      opening?.kind !== 'answer'
    );
  if (!line?.to.includes(seat) || line.seat === seat) return false;
  // An opening remark is stale once a person has opened.
  if (
    players[line.seat - 1]?.person &&
    opening?.kind === 'react' &&
    !speech.addressed &&
    speech.signals.length === 0
  )
    return true;
  if (gist === 'ask-death') return speech.addressed?.includes(line.seat) ?? false;
  if (gist === 'nobody-said') {
    const { role, area } = statements[opening?.cause ?? -1]?.cues ?? {};
    return meantBy(line).some(
      (said) => (said.kind === 'i-am' && said.role === role) || (said.kind === 'meet' && said.area === area),
    );
  }
  return (
    (gist === 'no-plan-yet' || speech.signals.some(({ kind }) => kind === 'meet')) &&
    meantBy(line).some(({ kind }) => kind === 'meet')
  );
}

function silenceIn({ game, now, random }: Stage, { channel, to }: Chat): TalkTurn[] {
  const bots = talkersAmong(game, to);
  if (bots.length === 0 || game.phase.pausedUntil !== undefined) return [];
  const pace = paceOf(game.phase);
  const [least, most] = SILENCE_MS[channel === GRAVEYARD ? 'dead' : 'living'];
  const usual = now + random.int(least, most);
  const lastWord = game.phase.deadline - LAST_WORD_MS;
  const isClosing = channel !== GRAVEYARD || game.phase.round === game.ruleset.settings.rounds;
  const isLastWordDue = pace === 1 && isClosing && usual > lastWord && lastWord - now > 1500;
  return [{ kind: 'silence', seat: random.pick(bots), channel, at: isLastWordDue ? lastWord : usual }];
}
