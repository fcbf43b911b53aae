import { isDeepStrictEqual } from 'node:util';
import { expect } from 'vitest';
import type { Command } from '../../../src/food-chain/index.ts';
import { Script } from './script.ts';

/** Bots leave some things to chance, so a scene is played on several deals. */
export function eachTime<Outcome>(scene: (script: Script) => Outcome): Outcome[] {
  return Array.from({ length: 16 }, (_, deal) => scene(new Script(`deal ${deal}`)));
}

export function share(outcomes: readonly boolean[]) {
  return outcomes.filter(Boolean).length / outcomes.length;
}

export function mostly<Outcome>(outcomes: readonly Outcome[], expected: Outcome) {
  expect(share(outcomes.map((outcome) => isDeepStrictEqual(outcome, expected)))).toBeGreaterThanOrEqual(0.75);
}

export function said(commands: readonly Command[]) {
  return commands.find((command) => 'signals' in command)?.signals[0] ?? null;
}
