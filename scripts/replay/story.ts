import { ABILITIES, AREAS } from '@food-chain/rules-engine/food-chain';
import type { Scenario, ScenarioResult, ScenarioRound } from '@food-chain/rules-engine/food-chain/scenario';

export function tellStory(scenario: Scenario, result: ScenarioResult): string[] {
  const { peeks = [], ...uses } = scenario.meeting ?? {};
  const meeting = [...tellUses(uses), ...tellPeeks(peeks, result.peeks)];
  return [
    'Meeting',
    ...indent(meeting.length > 0 ? meeting : ['Nobody acts.']),
    ...result.rounds.flatMap((round, index) => [
      `Round ${index + 1}`,
      ...indent(tellUses(scenario.rounds?.[index] ?? {})),
      ...indent(tellRound(scenario.rounds?.[index] ?? {}, round)),
    ]),
    `Dead: ${result.dead.join(', ') || 'nobody'}`,
    `Winners: ${result.winners.join(', ') || 'nobody'}`,
  ];
}

function tellUses(script: Readonly<Record<string, unknown>>): string[] {
  return ABILITIES.flatMap(({ action }) => {
    const key = action?.scenarioKey ?? '';
    const asked = script[key];
    const animals = [asked ?? []].flat();
    if (action?.picks === 'yes-or-no') return animals.map((id) => `The ${id} asks to ${key}.`);
    return asked ? `The ${key} asked for is the ${animals.join(' and the ')}.` : [];
  });
}

type Pairs = readonly (readonly [string, string])[];

function tellPeeks(peeks: Pairs, results: readonly string[] = []): string[] {
  return peeks.map(([peeker, target], index) => {
    const seen = results[index];
    return `The ${peeker} peeks at the ${target}: ${seen === 'refused' ? 'refused' : `it sees the ${seen}`}.`;
  });
}

function tellRound(
  { peeks = [], attacks = [] }: { peeks?: Pairs; attacks?: Pairs },
  round: ScenarioRound,
): string[] {
  const animals = Object.keys(round.areas);
  return [
    ...AREAS.map(
      (area) => `${area}: ${animals.filter((id) => round.areas[id] === area).join(', ') || 'empty'}`,
    ),
    ...tellPeeks(peeks, round.peeks),
    ...attacks.map(([attacker, target], index) => {
      const endings = {
        kill: `the ${target} dies`,
        backfire: `the ${attacker} dies`,
        nothing: 'nothing happens',
        refused: 'refused',
      };
      return `The ${attacker} attacks the ${target}: ${endings[round.attacks[index] ?? 'refused']}.`;
    }),
    ...round.starved.map((id) => `The ${id} starves.`),
  ];
}

function indent(lines: readonly string[]): string[] {
  return lines.map((line) => `  ${line}`);
}
