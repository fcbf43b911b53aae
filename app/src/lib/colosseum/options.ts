import { Stored } from '#lib/ui/stored.svelte.ts';

export const animation = new Stored('colosseum-animation', 'full', ['full', 'fast', 'off']);
export const shake = new Stored('colosseum-shake', 'on', ['on', 'off']);
export const coach = new Stored('colosseum-coach', 'on', ['on', 'off']);

/** How long something that takes `ms` at normal speed should take. */
export function paced(ms: number): number {
  return ms * { full: 1, fast: 0.5, off: 0 }[animation.current];
}
