import { view, type GameEvent, type Seat, type Signal } from '@food-chain/rules-engine/food-chain';
import type { Message, Rehearsal } from '@food-chain/rules-engine/food-chain/table';

interface Line {
  readonly at: number;
  readonly seat: Seat;
  readonly channel: string;
  readonly text: string;
  readonly signals: readonly Signal[];
  readonly whisperTo?: Seat;
}

/** A `reader` of null reads every room. */
function readBy({ messages }: Rehearsal, reader: Seat | null): Message[] {
  return messages.filter(({ to }) => reader === null || to.includes(reader));
}

export function linesOf(game: Rehearsal, reader: Seat | null): Line[] {
  return readBy(game, reader).flatMap((message) => {
    if (message.kind === 'whisper-notice') return [];
    const { at, seat, channel, text, signals } = message;
    return {
      at,
      seat,
      channel,
      text,
      signals,
      ...(message.kind === 'whisper' && { whisperTo: message.target }),
    };
  });
}

/** The log as the reader saw it, with the events between the lines, and everyone's animal at the end. */
export function transcriptOf(rehearsal: Rehearsal, person: Seat, reader: Seat | null): string[] {
  const { game, language } = rehearsal.table;
  const name = (seat: Seat): string => `${seat} ${game.players[seat - 1]?.nickname[language]}`;
  const { events, results, me } = view(game, person);
  const told = (reader === null ? game.log.map(({ event }) => event) : events).flatMap((event) => {
    const text = describe(event, name);
    return text === null ? [] : { at: event.at, text: `-- ${text}` };
  });
  const said = readBy(rehearsal, reader).flatMap((message) => {
    const { at, seat, channel } = message;
    if (message.kind === 'chat') return { at, text: `[${channel}] ${name(seat)}: ${message.text}` };
    const ends = `[${channel}] ${name(seat)} → ${name(message.target)}`;
    if (message.kind === 'whisper') return { at, text: `${ends}: ${message.text}` };
    return reader === null || [seat, message.target].includes(reader)
      ? []
      : { at, text: `${ends} (whisper)` };
  });
  return [
    `You are ${name(person)}, the ${me.role}.`,
    ...[...told, ...said]
      .sort((a, b) => a.at - b.at)
      .map(({ at, text }) => `${(at / 1000).toFixed(1).padStart(6)} ${text}`),
    ...(results ?? []).map(({ seat, role, won }) => `${name(seat)}: ${role}, ${won ? 'won' : 'lost'}`),
  ];
}

function describe(event: GameEvent, name: (seat: Seat) => string): string | null {
  switch (event.type) {
    case 'phase':
      return event.kind === 'move' || event.kind === 'round' ? `${event.kind} ${event.round}` : event.kind;
    case 'peeked':
      return `${name(event.seat)} peeks at ${name(event.target)}: ${event.seen}`;
    case 'unmasked':
      return `${name(event.target)} is found to be the ${event.role}`;
    case 'arrived':
      return event.company.length > 0 ? `${event.area}: ${event.company.map(name).join(', ')}` : null;
    case 'attack':
      return `${name(event.attacker)} attacks ${name(event.target)}: ${event.outcome}`;
    case 'died':
      return `${name(event.seat)} has died`;
    default:
      return null;
  }
}
