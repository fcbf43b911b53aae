import type { Cues } from '../model/cues.ts';
import type { Seat } from '../model/state.ts';
import { focusOf, type Sentence } from './focus.ts';
import type { Cast } from './names.ts';
import { pledgeIn } from './pledges.ts';
import { lineOf, read } from './read.ts';
import { roundsOfPlaces } from './rounds.ts';
import { gistOf, type Setting } from './topics/gist.ts';

/** How a typed line was put. */
export function cuesOf(text: string, table: Cast, setting: Setting = { room: 'meeting' }): Cues {
  const line = lineOf(text);
  const { all, whole, point, second } = focusOf(line, (words) => {
    const reading = read(words, table);
    return { ...reading, ...gistOf(reading, setting) };
  });
  const called = whole.listener === 'animal' ? (whole.calledRole ?? whole.roles[0]) : whole.calledRole;
  // In "오리님 독수리 죽었어요?", the mallard is only spoken to.
  const roles = [...new Set([...point.roles, ...whole.roles])].toSorted(
    (a, b) => Number(a === called) - Number(b === called),
  );
  const addressed = addressedIn(whole).filter(
    (seat) => whole.listener !== 'unnamed' || (setting.present?.includes(seat) ?? true),
  );
  // In "3 got me. who killed you?", the question is not about 3.
  const seats = [
    ...new Set(point.saysYou ? [...addressed, ...point.seats] : [...point.seats, ...whole.seats]),
  ];
  const areas = [...new Set([...point.areas, ...whole.areas])];
  const cues = {
    language: whole.language,
    addressed: addressed.length > 0 ? addressed : undefined,
    called,
    youAre: whole.youAre,
    audience: whole.saysYou ? 'you' : whole.saysEveryone ? 'everyone' : undefined,
    isReply: (whole.listener === 'unnamed' && !whole.saysEveryone && addressed.length === 0) || undefined,
    asks: whole.asks || whole.signals.some(({ kind }) => kind.startsWith('ask-')) || undefined,
    topic: whole.topic,
    orElse: whole.runnersUp.length > 0 ? whole.runnersUp : undefined,
    secondTopic: second?.topic,
    pledge: pledgeIn(whole),
    seat: seats[0],
    role: roles[0],
    area: areas[0],
    otherSeat: seats[1],
    otherRole: roles[1],
    otherArea: areas[1],
    rounds: roundsOfPlaces(line, all.signals),
    bare: whole.bare,
  } satisfies Record<keyof Cues, unknown>;
  return Object.fromEntries(Object.entries(cues).filter(([, value]) => value !== undefined));
}

function addressedIn({ listener, seats, calledSeats, looseSeat, words }: Sentence): Seat[] {
  const [first, second] = new Set(seats);
  const seat = { first, second, unnamed: looseSeat, animal: undefined, room: undefined }[listener];
  if (seat === undefined) return [];
  if (listener === 'first' && second !== undefined && opensPair(words)) return [seat, second];
  return calledSeats.includes(seat) ? [...new Set(calledSeats)] : [seat];
}

/** "3번이랑 5번", "3 and 5". */
function opensPair(words: Sentence['words']): boolean {
  const [name, next] = words.slice(words.findIndex(([tag]) => tag?.toLowerCase() === 'seat'));
  return name?.includes('with') === true || next?.[0] === 'and' || next?.[0] === 'or';
}
