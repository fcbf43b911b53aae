import type { Feat, FeatKind } from '@food-chain/rules-engine/food-chain/record';
import { m } from '#lib/paraglide/messages.js';

type Words = readonly [title: () => string, how: (parts: { count: number; times: string }) => string];

const WORDS: Record<FeatKind, Words> = {
  bitten: [m.record_feat_bitten, m.record_feat_bitten_how],
  fooled: [m.record_feat_fooled, m.record_feat_fooled_how],
  'backed-a-predator': [m.record_feat_backed_a_predator, m.record_feat_backed_a_predator_how],
  shelled: [m.record_feat_shelled, m.record_feat_shelled_how],
  'night-watch': [m.record_feat_night_watch, m.record_feat_night_watch_how],
  wanderer: [m.record_feat_wanderer, m.record_feat_wanderer_how],
  scavenged: [m.record_feat_scavenged, m.record_feat_scavenged_how],
  'photo-finish': [m.record_feat_photo_finish, m.record_feat_photo_finish_how],
  fed: [m.record_feat_fed, m.record_feat_fed_how],
  shielded: [m.record_feat_shielded, m.record_feat_shielded_how],
  'whole-herd': [m.record_feat_whole_herd, m.record_feat_whole_herd_how],
  informant: [m.record_feat_informant, m.record_feat_informant_how],
  'big-game': [m.record_feat_big_game, m.record_feat_big_game_how],
  'close-call': [m.record_feat_close_call, m.record_feat_close_call_how],
  outlasted: [m.record_feat_outlasted, m.record_feat_outlasted_how],
  escort: [m.record_feat_escort, m.record_feat_escort_how],
  massacre: [m.record_feat_massacre, m.record_feat_massacre_how],
  'from-the-grave': [m.record_feat_from_the_grave, m.record_feat_from_the_grave_how],
  untouched: [m.record_feat_untouched, m.record_feat_untouched_how],
  believed: [m.record_feat_believed, m.record_feat_believed_how],
  'true-to-word': [m.record_feat_true_to_word, m.record_feat_true_to_word_how],
};

export function describeFeat({ kind, count }: Feat): { title: string; how: string } {
  const [title, how] = WORDS[kind];
  const times = [m.record_once(), m.record_twice()][count - 1] ?? m.record_times({ count });
  return { title: title(), how: how({ count, times }) };
}
