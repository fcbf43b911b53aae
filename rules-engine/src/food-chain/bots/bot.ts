import { Random, type Stream } from '../../core/index.ts';
import type { Difficulty } from '../model/difficulty.ts';
import type { GameEvent } from '../model/events.ts';
import type { RoleId } from '../model/ruleset.ts';
import type { Moment, Phase } from '../model/state.ts';
import type { Statement } from '../model/statement.ts';
import type { Command } from '../rules/commands.ts';
import { coverNow, settleCover } from './act/cover.ts';
import { peek } from './act/peek.ts';
import { chooseMove } from './act/roam.ts';
import { strike } from './act/strike.ts';
import { useAbilities } from './act/tactics.ts';
import { SKILLS } from './skill.ts';
import { answer } from './speak/answers/answer.ts';
import { fillSilence } from './speak/idle-talk.ts';
import { talkInMeeting } from './speak/meeting-talk.ts';
import { forTheMoment } from './speak/moment.ts';
import { react } from './speak/reactions.ts';
import { afterSaying, type Remark } from './speak/remark.ts';
import { talkInRound } from './speak/round-talk.ts';
import { Mind, type Senses } from './think/mind.ts';
import { Testimony } from './think/testimony.ts';
import { addReaction, planLooks } from './timing.ts';

/** All that a bot keeps between turns, as plain JSON. The rest it works out afresh from its senses. */
export interface Bot {
  readonly stream: Stream;
  /** When it will look at the table in this phase, the soonest first. */
  readonly looks: readonly Moment[];
  /** The animal that it passes for; null until its first turn. */
  readonly cover: RoleId | null;
  /** What it has said in the room that it is in, the latest last, so that it does not say it twice. */
  readonly said: readonly string[];
}

/** Why a bot has a turn. It acts only at a look; at any other turn it may only speak. */
export type Occasion =
  | { readonly kind: 'look' | 'silence' }
  | { readonly kind: 'answer'; readonly line: Statement; readonly isOwed: boolean }
  | { readonly kind: 'react'; readonly event: GameEvent; readonly isOwed: boolean };

export interface Turn {
  readonly bot: Bot;
  readonly commands: readonly Command[];
  readonly remark: Remark | null;
}

export type TakeTurn = (bot: Bot, senses: Senses, occasion: Occasion, difficulty: Difficulty) => Turn;

export function createBot(stream: Stream): Bot {
  return { stream, looks: [], cover: null, said: [] };
}

/** The clock has stepped, or the bot has just sat down. */
export function enterPhase(bot: Bot, phase: Phase, now: Moment): Bot {
  const random = new Random(bot.stream);
  const looks = planLooks(phase, now, random);
  return { ...bot, looks, stream: random.stream };
}

/** Something has happened that may change what it wants to do. */
export function rouse(bot: Bot, phase: Phase, now: Moment): Bot {
  const random = new Random(bot.stream);
  const looks = addReaction(bot.looks, phase, now, random);
  return { ...bot, looks, stream: random.stream };
}

/** The bot once a turn is used up, whatever it does with it. */
export function afterTurn(bot: Bot, { kind }: Occasion): Bot {
  return kind === 'look' ? { ...bot, looks: bot.looks.slice(1) } : bot;
}

export const takeTurn: TakeTurn = (bot, senses, occasion, difficulty) => {
  const random = new Random(bot.stream);
  const { looks, said } = afterTurn(bot, occasion);
  const skill = SKILLS[difficulty];
  const testimony = new Testimony(senses.heard);
  const cover = settleCover(bot.cover, { ...senses, testimony, skill, random });
  const mind = new Mind(senses, {
    testimony,
    random,
    skill,
    cover: coverNow(cover, senses.view, testimony),
    said,
    looksLeft: looks.length,
  });
  const { commands, remark } =
    occasion.kind === 'look' ? look(mind) : { commands: [], remark: speak(mind, occasion) };
  const spoken = remark && remark.parts.length > 0 ? remark : null;
  return {
    bot: {
      stream: random.stream,
      looks,
      cover,
      said: spoken ? afterSaying(said, spoken) : said,
    },
    commands,
    remark: spoken && forTheMoment(spoken, mind),
  };
};

/** It does at most one thing that others notice, since a person does one thing at a time. */
function look(mind: Mind): Omit<Turn, 'bot'> {
  const uses = useAbilities(mind);
  switch (mind.view.phase.kind) {
    case 'meeting':
      return { commands: [...uses, ...peek(mind)], remark: talkInMeeting(mind.after(uses)) };
    case 'move':
      return { commands: [...uses, ...chooseMove(mind)], remark: null };
    case 'round': {
      const unseen = [...uses, ...peek(mind)];
      const attack = strike(mind);
      return attack
        ? { commands: [...unseen, attack], remark: null }
        : { commands: unseen, remark: talkInRound(mind) };
    }
    default:
      return { commands: [], remark: null };
  }
}

function speak(mind: Mind, occasion: Occasion): Remark | null {
  if (occasion.kind === 'answer') return answer(mind, occasion.line, occasion.isOwed);
  return occasion.kind === 'react' ? react(mind, occasion.event, occasion.isOwed) : fillSilence(mind);
}
