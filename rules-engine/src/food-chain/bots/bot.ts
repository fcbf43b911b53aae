import { Random, type Stream } from '../../core/index.ts';
import type { RoleId } from '../model/ruleset.ts';
import type { Moment, Phase } from '../model/state.ts';
import type { Command } from '../rules/commands.ts';
import { chooseCover } from './act/cover.ts';
import { peek } from './act/peek.ts';
import { chooseMove } from './act/roam.ts';
import { strike } from './act/strike.ts';
import { useAbilities } from './act/tactics.ts';
import { talkInMeeting } from './speak/meeting-talk.ts';
import { talkInRound } from './speak/round-talk.ts';
import { ownPublicClaim } from './speak/speech.ts';
import { Mind, type Senses } from './think/mind.ts';
import { addReaction, planLooks } from './timing.ts';

/** All that a bot keeps between turns, as plain JSON. The rest it works out afresh from its senses. */
export interface Bot {
  readonly stream: Stream;
  /** When it will take its turns in this phase, the soonest first. */
  readonly looks: readonly Moment[];
  /** The animal that it passes for; null until its first turn. */
  readonly cover: RoleId | null;
}

export type TakeTurn = (bot: Bot, senses: Senses) => { bot: Bot; commands: readonly Command[] };

export function createBot(stream: Stream): Bot {
  return { stream, looks: [], cover: null };
}

/** The clock has stepped, or the bot has just sat down. */
export function enterPhase(bot: Bot, phase: Phase, now: Moment): Bot {
  const random = new Random(bot.stream);
  const looks = planLooks(phase, now, random);
  return { ...bot, looks, stream: random.stream };
}

/** Something has happened that it may want to answer. */
export function rouse(bot: Bot, phase: Phase, now: Moment): Bot {
  const random = new Random(bot.stream);
  const looks = addReaction(bot.looks, phase, now, random);
  return { ...bot, looks, stream: random.stream };
}

export const takeTurn: TakeTurn = (bot, senses) => {
  const random = new Random(bot.stream);
  const looks = bot.looks.slice(1);
  const mind = new Mind(senses, random, looks.length);
  // What was said aloud from this seat is its story, even if a leaver said it.
  const cover = ownPublicClaim(mind) ?? bot.cover ?? chooseCover(mind);
  const commands = decide(mind, cover).filter((command) => command !== null);
  return { bot: { stream: random.stream, looks, cover }, commands };
};

/** At most one command that others notice, since a person does one thing at a time. */
function decide(mind: Mind, cover: RoleId): (Command | null)[] {
  const uses = useAbilities(mind, cover);
  switch (mind.view.phase.kind) {
    case 'meeting':
      return [...uses, ...peek(mind), talkInMeeting(mind.after(uses), cover)];
    case 'move':
      return [...uses, chooseMove(mind)];
    case 'round':
      return [...uses, strike(mind) ?? talkInRound(mind, cover)];
    default:
      return [];
  }
}
