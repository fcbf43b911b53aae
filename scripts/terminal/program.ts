import type { Command } from 'commander';

/** A mistake that the user can mend. It is printed as it is, with no stack trace. */
export class UserError extends Error {}

export async function runProgram(program: Command): Promise<void> {
  try {
    await program.parseAsync();
  } catch (error) {
    if (!(error instanceof UserError)) throw error;
    console.error(error.message);
    process.exitCode = 1;
  }
}
