import { isDeepStrictEqual } from 'node:util';
import { expect } from 'vitest';
import type { Command } from '../../../src/food-chain/index.ts';
import { dealt, RULEBOOK, type Scene } from '../kit.ts';

/** Bots leave some things to chance, so a scene is played on several deals. */
export function eachTime<Outcome>(playOut: (scene: Scene) => Outcome): Outcome[] {
  return Array.from({ length: 16 }, (_, deal) => playOut(dealt({}, RULEBOOK, `deal ${deal}`).wait()));
}

export function share(outcomes: readonly boolean[]) {
  return outcomes.filter(Boolean).length / outcomes.length;
}

export function mostly<Outcome>(outcomes: readonly Outcome[], expected: Outcome) {
  expect(share(outcomes.map((outcome) => isDeepStrictEqual(outcome, expected)))).toBeGreaterThanOrEqual(0.75);
}

export function signalsIn(commands: readonly Command[]) {
  return commands.flatMap((command) => ('signals' in command ? command.signals : []));
}

export function said(commands: readonly Command[]) {
  return signalsIn(commands)[0] ?? null;
}
