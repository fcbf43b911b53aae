import defaults from '../../../content/food-chain/settings.json' with { type: 'json' };
import {
  fail,
  numberFrom,
  ok,
  oneOf,
  orEmpty,
  wholeNumberFrom,
  yesOrNo,
  type Result,
} from '../../core/index.ts';
import {
  ALLIANCE_RULES,
  HUNGER_RULES,
  MAX_ATTACKS_PER_ROUND,
  MAX_ROUNDS,
  type Role,
  type Settings,
} from '../model/ruleset.ts';
import { problemsOf, readFields, unknownFields, type TypedFields } from './fields.ts';
import { checkNicknames, writeNickname } from './nicknames.ts';
import { problemAt, SETTINGS_DOCUMENT, type DesignProblem } from './problem.ts';

export const DEFAULT_SETTINGS: TypedFields = defaults;

const MAX_SECONDS = 600;
/** At the largest table with the most rounds, more would risk the function's time limit. */
const MAX_BALANCE_GAMES = 5000;
const phaseLength = numberFrom(0.05, MAX_SECONDS);

const RULE_READERS = {
  meetingSeconds: phaseLength,
  peekOpensSeconds: orEmpty(numberFrom(0, MAX_SECONDS), 0),
  moveSeconds: phaseLength,
  roundSeconds: phaseLength,
  blameSeconds: phaseLength,
  rounds: wholeNumberFrom(1, MAX_ROUNDS),
  allianceRule: oneOf(ALLIANCE_RULES),
  attacksPerRound: wholeNumberFrom(1, MAX_ATTACKS_PER_ROUND),
  hungerRule: oneOf(HUNGER_RULES),
} as const;

/** Settings that run the service. They are no part of a ruleset, and apply whether or not one is published. */
export interface Controls {
  /** Edits are checked, simulated and played in practice, but not published. */
  readonly hold: boolean;
  /** No new games start. */
  readonly paused: boolean;
  /** How long those who agree to bots wait in the queue. */
  readonly botWaitSeconds: number;
  /** How many games are simulated for each ruleset. 0 turns that off. */
  readonly balanceGames: number;
}

const CONTROL_READERS = {
  hold: orEmpty(yesOrNo, defaults.hold),
  paused: orEmpty(yesOrNo, defaults.paused),
  botWaitSeconds: orEmpty(numberFrom(0, MAX_SECONDS), defaults.botWaitSeconds),
  balanceGames: orEmpty(wholeNumberFrom(0, MAX_BALANCE_GAMES), defaults.balanceGames),
} as const;

const SETTINGS_FIELDS = [...Object.keys(RULE_READERS), 'nicknames', ...Object.keys(CONTROL_READERS)];

/** A control that cannot be read stays as it was, so a slip of the finger never lifts a pause. */
export function readControls(typed: TypedFields, previous: Controls = defaults): Controls {
  return {
    hold: CONTROL_READERS.hold.read(typed.hold) ?? previous.hold,
    paused: CONTROL_READERS.paused.read(typed.paused) ?? previous.paused,
    botWaitSeconds: CONTROL_READERS.botWaitSeconds.read(typed.botWaitSeconds) ?? previous.botWaitSeconds,
    balanceGames: CONTROL_READERS.balanceGames.read(typed.balanceGames) ?? previous.balanceGames,
  };
}

export function checkSettings(typed: TypedFields, roles: readonly Role[]): Result<Settings, DesignProblem[]> {
  const rules = readFields(SETTINGS_DOCUMENT, typed, RULE_READERS);
  const nicknames = checkNicknames(typed.nicknames, roles);
  const problems = [
    ...unknownFields(SETTINGS_DOCUMENT, typed, SETTINGS_FIELDS),
    ...problemsOf(rules),
    ...problemsOf(nicknames),
    ...problemsOf(readFields(SETTINGS_DOCUMENT, { ...defaults, ...typed }, CONTROL_READERS)),
  ];
  if (rules.ok && rules.value.peekOpensSeconds >= rules.value.meetingSeconds) {
    const { meetingSeconds } = rules.value;
    problems.push(
      problemAt(SETTINGS_DOCUMENT, 'peekOpensSeconds', typed.peekOpensSeconds, {
        cause: { ko: '엿보기가 열리기 전에 회의가 끝납니다.', en: 'The meeting ends before peeking opens.' },
        allowed: {
          ko: `meetingSeconds(${meetingSeconds})보다 작은 수`,
          en: `a number less than meetingSeconds (${meetingSeconds})`,
        },
      }),
    );
  }
  if (!rules.ok || !nicknames.ok || problems.length > 0) return fail(problems);
  return ok({ ...rules.value, nicknames: nicknames.value });
}

/** The fields that read back as these settings. */
export function fieldsOfSettings(settings: Settings): TypedFields {
  return { ...settings, nicknames: settings.nicknames.map(writeNickname) };
}
