import * as z from 'zod/mini';

/** Version 1 had a command for each ability, and one signal in a line. Anything else is given back as it is. */
export function upgradeCommandV1(stored: unknown): unknown {
  const command = z.looseObject({}).safeParse(stored).data;
  if (command?.type === 'disguise') return { type: 'use', ability: 'disguise', choice: command.role };
  if (command?.type === 'predict') return { type: 'use', ability: 'prediction', choice: command.target };
  if (!command || !('signal' in command)) return stored;
  const { signal, ...rest } = command;
  return { ...rest, signals: signal === null ? [] : [signal] };
}
