import { wholeNumberFrom } from '@food-chain/rules-engine/core';
import { InvalidArgumentError, type Command } from 'commander';
import { UserError } from '../setup/user-error.js';

export async function runProgram(program: Command): Promise<void> {
  try {
    await program.parseAsync();
  } catch (error) {
    if (!(error instanceof UserError)) throw error;
    console.error(error.message);
    process.exitCode = 1;
  }
}

/** Parses an option that counts something. */
export function countUpTo(max: number): (typed: string) => number {
  const reader = wholeNumberFrom(1, max);
  return (typed) => {
    const count = reader.read(typed);
    if (count === undefined) throw new InvalidArgumentError(`Allowed: ${reader.allowed.en}.`);
    return count;
  };
}
