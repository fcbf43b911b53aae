import * as z from 'zod';
import { replayInputs } from '../table/table.ts';
import { rulesetSchema } from './ruleset-schema.ts';
import { inputSchema, setupSchema } from './table-schema.ts';
import { upgradeCommandV1 } from './upgrade-command.ts';

const tableV1 = z.looseObject({
  setup: setupSchema,
  game: z.object({ ruleset: rulesetSchema }),
  inputs: z.array(z.looseObject({})),
});

/**
 * Turns a table of version 1 into what `tableSchema` reads, and throws if it is damaged. The game is played again
 * from its upgraded private log, so no code has to know the old shape of the state.
 */
export function upgradeTableV1(stored: unknown): unknown {
  const table = tableV1.parse(stored);
  const inputs = table.inputs.map((input) =>
    inputSchema.parse('command' in input ? { ...input, command: upgradeCommandV1(input.command) } : input),
  );
  return { ...table, inputs, game: replayInputs({ ...table.setup, ruleset: table.game.ruleset }, inputs) };
}
