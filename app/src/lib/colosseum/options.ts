import { Preference } from '#lib/ui/preference.svelte.ts';

export const animation = new Preference('colosseum-animation', ['full', 'fast', 'off'], 'full');
export const shake = new Preference('colosseum-shake', ['on', 'off'], 'on');
export const coach = new Preference('colosseum-coach', ['on', 'off'], 'on');

/** How long something that takes `ms` at normal speed should take. */
export function paced(ms: number): number {
  return ms * { full: 1, fast: 0.5, off: 0 }[animation.current];
}
