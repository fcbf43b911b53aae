/** A failure that the person at the terminal can mend, so it is shown without a stack trace. */
export class UserError extends Error {}

/**
 * @param {string} what
 * @param {{ macOS: string, Windows: string, Linux: string }} commands
 * @param {string} [alternative]
 */
export function missing(what, commands, alternative) {
  const lines = Object.entries(commands).map(([system, command]) => `  ${system.padEnd(8)} ${command}`);
  const heading = `${what} is needed, and could not be found or fetched. To install it:`;
  return new UserError([heading, ...lines, alternative].filter(Boolean).join('\n'));
}

/**
 * @param {unknown} error
 * @returns {never}
 */
export function explain(error) {
  console.error(error instanceof UserError ? `\n${error.message}` : error);
  process.exit(1);
}
