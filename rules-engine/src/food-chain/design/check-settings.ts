import defaults from '../../../content/food-chain/settings.json' with { type: 'json' };
import {
  entriesOf,
  fail,
  isNone,
  numberFrom,
  ok,
  oneOf,
  orEmpty,
  wholeNumberFrom,
  yesOrNo,
  type Result,
  type ValueReader,
} from '../../core/index.ts';
import {
  ALLIANCE_RULES,
  AREAS,
  HUNGER_RULES,
  MAX_ATTACKS_PER_ROUND,
  MAX_ROUNDS,
  type Area,
  type Role,
  type Settings,
} from '../model/ruleset.ts';
import { problemsOf, readFields, unknownFields, type TypedFields } from './fields.ts';
import { checkNicknames, writeNickname } from './nicknames.ts';
import { problemAt, roleDocument, SETTINGS_DOCUMENT, type DesignProblem } from './problem.ts';
import { areaReader } from './role-fields.ts';

export const DEFAULT_SETTINGS: TypedFields = defaults;

const MAX_SECONDS = 600;
/** At the largest table with the most rounds, more would risk the function's time limit. */
const MAX_BALANCE_GAMES = 5000;
const phaseLength = numberFrom(0.05, MAX_SECONDS);

const closedAreas: ValueReader<Area[]> = {
  kind: 'list',
  choices: AREAS,
  mayBeEmpty: true,
  allowed: {
    ko: 'river(강), sky(하늘), field(들), forest(숲) 중 셋까지의 목록 또는 빈 값',
    en: 'a list of up to three of river, sky, field and forest, or empty',
  },
  read(typed) {
    if (isNone(typed)) return [];
    if (typeof typed !== 'string' && !Array.isArray(typed)) return undefined;
    const words = entriesOf(typed).flatMap((entry) =>
      typeof entry === 'string' ? entry.trim().split(/[\s+/]+/) : [entry],
    );
    const named = words.map(areaReader.read);
    const areas = AREAS.filter((area) => named.includes(area));
    return named.includes(undefined) || areas.length === AREAS.length ? undefined : areas;
  },
};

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
  closed: closedAreas,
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

/** Every setting but `nicknames`, which is checked against the animals' names. */
export const SETTINGS_READERS = { ...RULE_READERS, ...CONTROL_READERS } as const;

/** The settings that are part of a ruleset, and that a cast may change. */
export const RULE_FIELDS: readonly string[] = [...Object.keys(RULE_READERS), 'nicknames'];

const SETTINGS_FIELDS = [...RULE_FIELDS, ...Object.keys(CONTROL_READERS)];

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
  const rules = readFields(SETTINGS_DOCUMENT, { closed: '', ...typed }, RULE_READERS);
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
  if (rules.ok) problems.push(...homeless(roles, rules.value.closed));
  if (!rules.ok || !nicknames.ok || problems.length > 0) return fail(problems);
  const { closed, ...others } = rules.value;
  return ok({ ...others, ...(closed.length > 0 && { closed }), nicknames: nicknames.value });
}

function homeless(roles: readonly Role[], closed: readonly Area[]): DesignProblem[] {
  const open = AREAS.filter((area) => !closed.includes(area)).join(', ');
  const fault = {
    cause: { ko: '닫힌 장소에는 살 수 없습니다.', en: 'No animal can live in a closed habitat.' },
    allowed: { ko: `열린 장소(${open})`, en: `an open habitat (${open})` },
  };
  return roles
    .filter(({ home }) => closed.includes(home))
    .map(({ id, home }) => problemAt(roleDocument(id), 'home', home, fault));
}

/** The fields that read back as these settings. */
export function fieldsOfSettings(settings: Settings): TypedFields {
  return {
    ...settings,
    closed: settings.closed?.join(', ') ?? '',
    nicknames: settings.nicknames.map(writeNickname),
  };
}
