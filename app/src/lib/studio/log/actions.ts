import { m } from '#lib/paraglide/messages.js';

const WORDS = new Map<string, () => string>([
  ['grant', m.studio_action_grant],
  ['publish', m.studio_action_publish],
  ['roll-back', m.studio_action_roll_back],
  ['play-draft', m.studio_action_play_draft],
  ['revoke', m.moderation_action_revoke],
  ['dismiss', m.moderation_action_dismiss],
  ['silence', m.moderation_action_silence],
  ['ban', m.moderation_action_ban],
  ['undo-dismiss', m.moderation_action_undo_dismiss],
  ['undo-silence', m.moderation_action_undo_silence],
  ['undo-ban', m.moderation_action_undo_ban],
]);

/** An action of a newer release shows as it was logged. */
export function describeAction(action: string): string {
  return WORDS.get(action)?.() ?? action;
}
