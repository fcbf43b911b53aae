import type { Role, Terrain } from '../../model/ruleset.ts';

/** The part of a view that never changes during a game. */
export interface Setting {
  readonly roles: readonly Role[];
  readonly rules: Terrain;
}

/** Keeps what follows from the animals and the open habitats, as every turn of every bot needs it. */
export function oncePerTable<Value>(workOut: (setting: Setting) => Value): (setting: Setting) => Value {
  const known = new WeakMap<readonly Role[], { closed: string | undefined; value: Value }>();
  return (setting) => {
    const { roles } = setting;
    const closed = setting.rules.closed?.join();
    const last = known.get(roles);
    if (last && last.closed === closed) return last.value;
    const value = workOut(setting);
    known.set(roles, { closed, value });
    return value;
  };
}
