import { MAX_NAME_LENGTH, MAX_TITLE_LENGTH, ROOM_SIZE } from '@food-chain/rules-engine/lobby';
import { m } from '#lib/paraglide/messages.js';
import { describeSanction, ownSanction } from '#lib/safety/sanction.svelte.ts';
import type { Problem } from '#lib/firebase/requests.ts';

const WORDS: Record<Problem, () => string> = {
  offline: m.lobby_problem_offline,
  closed: m.common_closed,
  'too-fast': m.lobby_problem_too_fast,
  malformed: m.lobby_problem_malformed,
  failed: m.lobby_problem_failed,
  banned: () => {
    const ban = ownSanction();
    return ban ? describeSanction(ban).text : m.lobby_problem_banned();
  },
  silenced: m.safety_cannot_list,
  paused: m.lobby_paused,
  'in-game': m.lobby_problem_in_game,
  'unknown-role': m.lobby_problem_unknown_role,
  'too-many-rooms': m.lobby_problem_too_many_rooms,
  'no-such-room': m.lobby_problem_no_such_room,
  'room-full': () => m.lobby_problem_room_full({ size: ROOM_SIZE }),
  removed: m.lobby_problem_removed,
  'name-needed': m.lobby_problem_name_needed,
  'name-too-long': () => m.lobby_problem_name_too_long({ length: MAX_NAME_LENGTH }),
  'name-taken': m.lobby_problem_name_taken,
  'name-abusive': m.safety_name_abusive,
  'not-host': m.lobby_problem_not_host,
  'no-such-member': m.lobby_problem_no_such_member,
  'game-running': m.lobby_problem_game_running,
  'daily-limit': m.lobby_problem_daily_limit,
  'in-room': m.lobby_problem_in_room,
  'host-is-here': m.lobby_problem_host_is_here,
  'member-away': m.lobby_problem_member_away,
  'no-such-claim': m.lobby_problem_no_such_claim,
  'too-many-claims': m.lobby_problem_too_many_claims,
  'cannot-report': m.lobby_problem_cannot_report,
  'unknown-cast': m.night_problem_unknown_cast,
  'nobody-playing': m.night_problem_nobody_playing,
  'too-late': m.night_problem_too_late,
  'no-pauses-left': m.night_problem_no_pauses_left,
  'title-needed': m.night_problem_title_needed,
  'title-too-long': () => m.night_problem_title_too_long({ length: MAX_TITLE_LENGTH }),
  'title-abusive': m.night_problem_title_abusive,
  'not-listed': m.night_problem_not_listed,
};

export function describeProblem(problem: Problem): string {
  return WORDS[problem]();
}
