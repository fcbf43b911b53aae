import type { Notice } from '@food-chain/rules-engine/lobby';
import { m } from '#lib/paraglide/messages.js';

type Words = (about: { code: string; name: string }) => string;

const WORDS: Record<Notice['kind'], [title: Words, text: Words]> = {
  'game-lost': [m.lobby_notice_game_lost_title, m.lobby_notice_game_lost],
  'room-lost': [m.lobby_room_title, m.lobby_notice_room_lost],
  removed: [m.lobby_room_title, m.lobby_problem_removed],
  'seat-moved': [m.lobby_notice_seat_moved_title, m.lobby_notice_seat_moved],
  'claim-declined': [m.lobby_notice_claim_title, m.lobby_notice_claim_declined],
  'claim-unanswered': [m.lobby_notice_claim_title, m.lobby_notice_claim_unanswered],
  'claim-unjudged': [m.lobby_notice_claim_title, m.lobby_notice_claim_unjudged],
};

export function describeNotice({ kind, code, name }: Notice): { title: string; text: string } {
  const [title, text] = WORDS[kind];
  const about = { code: code ?? '', name: name ?? '' };
  return { title: title(about), text: text(about) };
}
