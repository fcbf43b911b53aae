import * as z from 'zod';
import { fail, ok, type Result } from '../../core/index.ts';
import type { ChoiceKind } from '../abilities/ability.ts';
import { ABILITIES } from '../abilities/index.ts';
import {
  ALLIANCE_RULES,
  AREAS,
  HUNGER_RULES,
  MAX_ATTACKS_PER_ROUND,
  type RoleId,
  type Ruleset,
} from '../model/ruleset.ts';
import { rulesetFor, spareAnimals, type Scenario } from './scenario.ts';

/** A table of twenty can make 240 attacks in a round. */
const MAX_PAIRS = 1000;
const FAULTS_SHOWN = 30;
const LONGEST_QUOTE = 80;

/** Fails with one line for each fault, naming its key and what is allowed there. */
export function readScenario(json: unknown, ruleset: Ruleset): Result<Scenario, string[]> {
  // Who joins the table decides which animals the rest of the file may name.
  const joining = z.object({ animals: z.array(z.string()) }).safeParse(json).data ?? {};
  const spare = spareAnimals(ruleset).map(({ id }) => id);
  const parsed = scenarioSchema(rulesetFor(joining, ruleset), spare).safeParse(json);
  if (parsed.success) return ok(parsed.data);
  const { issues } = parsed.error;
  const lines = issues
    .slice(0, FAULTS_SHOWN)
    .map(({ path, message }) => `${z.core.toDotPath(path) || 'top level'}: ${message}`);
  return fail(
    issues.length > FAULTS_SHOWN ? [...lines, `…and ${issues.length - FAULTS_SHOWN} more.`] : lines,
  );
}

function allowing(allowed: string): { error: (issue: z.core.$ZodRawIssue) => string } {
  return {
    error: (issue) => {
      const found =
        issue.code === 'unrecognized_keys' ? `unknown key ${issue.keys.join(', ')}` : describe(issue.input);
      const quoted = found.length > LONGEST_QUOTE ? `${found.slice(0, LONGEST_QUOTE)}…` : found;
      return `${quoted}. Allowed: ${allowed}`;
    },
  };
}

function describe(value: unknown): string {
  if (Array.isArray(value)) return `found a list of ${value.length}`;
  return `found ${typeof value === 'object' && value !== null ? 'an object' : JSON.stringify(value)}`;
}

function oneOf<const Choice extends string>(choices: readonly Choice[]): z.ZodType<Choice> {
  return z.enum(choices, allowing(choices.join(', ')));
}

/** The length is checked first, so a list that is too long is refused without reading its items. */
function listOf<Item>(item: z.ZodType<Item>, max: number, items: string): z.ZodType<Item[]> {
  const allowed = allowing(`a list of up to ${max} ${items}`);
  return z.array(z.unknown(), allowed).max(max, allowed).pipe(z.array(item));
}

function someOf<Shape extends z.ZodRawShape>(shape: Shape): z.ZodType<Partial<z.infer<z.ZodObject<Shape>>>> {
  const keys = allowing(`an object with any of ${Object.keys(shape).join(', ')}`);
  return z.strictObject(shape, keys).partial() as z.ZodType<Partial<z.infer<z.ZodObject<Shape>>>>;
}

function scenarioSchema({ roles, settings }: Ruleset, spare: readonly RoleId[]): z.ZodType<Scenario> {
  const ids = roles.map((role) => role.id);
  const animal = oneOf(ids);
  const pair = z.tuple([animal, animal], allowing('two animals, such as ["lion", "deer"]'));
  const pairs = listOf(pair, MAX_PAIRS, 'pairs of animals');
  const choices: Record<ChoiceKind, z.ZodType> = {
    'other-animal': animal,
    'other-player': animal,
    'two-other-players': pair,
    'yes-or-no': listOf(animal, ids.length, 'animals'),
  };
  const usesIn = (...phases: readonly string[]): z.ZodRawShape =>
    Object.fromEntries(
      ABILITIES.flatMap(({ action }) => (action && phases.includes(action.phase) ? action : [])).map(
        ({ scenarioKey, picks }) => [scenarioKey, choices[picks]],
      ),
    );
  const round = someOf({
    moves: someOf(Object.fromEntries(ids.map((id) => [id, oneOf(AREAS)]))),
    ...usesIn('move', 'round'),
    peeks: pairs,
    attacks: pairs,
  });
  const attackCount = allowing(`a whole number from 1 to ${MAX_ATTACKS_PER_ROUND}`);

  return someOf({
    seed: z.int(allowing('a whole number')),
    animals: listOf(oneOf(spare), spare.length, `of the animals ${spare.join(', ')}`),
    settings: someOf({
      allianceRule: oneOf(ALLIANCE_RULES),
      attacksPerRound: z.int(attackCount).min(1, attackCount).max(MAX_ATTACKS_PER_ROUND, attackCount),
      hungerRule: oneOf(HUNGER_RULES),
    }),
    meeting: someOf({ ...usesIn('meeting'), peeks: pairs }),
    rounds: listOf(round, settings.rounds, 'rounds'),
  });
}
