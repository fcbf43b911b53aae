import { m } from '#lib/paraglide/messages.js';

const WORDS = new Map<string, () => string>([
  ['grant', m.studio_action_grant],
  ['publish', m.studio_action_publish],
  ['roll-back', m.studio_action_roll_back],
  ['play-draft', m.studio_action_play_draft],
]);

/** An action of a newer release shows as it was logged. */
export function describeAction(action: string): string {
  return WORDS.get(action)?.() ?? action;
}
