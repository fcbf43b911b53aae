import { HABITATS } from '#lib/food-chain/table/habitats.ts';
import { m } from '#lib/paraglide/messages.js';

type Words = () => string;

/** Each field's label and hint. A field that is missing here, such as a new ability's, goes by its own name. */
const FIELDS = new Map<string, readonly [label: Words, hint?: Words]>([
  ['nameKo', [m.studio_field_name_ko]],
  ['nameEn', [m.studio_field_name_en]],
  ['icon', [m.studio_field_icon]],
  ['rank', [m.studio_field_rank, m.studio_hint_rank]],
  ['home', [m.studio_field_home]],
  ['flies', [m.studio_field_flies, m.studio_hint_flies]],
  ['starvesAfter', [m.studio_field_starves_after, m.studio_hint_starves_after]],
  ['peeks', [m.studio_field_peeks, m.studio_hint_peeks]],
  ['attacks', [m.studio_field_attacks, m.studio_hint_attacks]],
  ['venomous', [m.studio_field_venomous, m.studio_hint_venomous]],
  ['disguises', [m.studio_field_disguises, m.studio_hint_disguises]],
  ['predicts', [m.studio_field_predicts, m.studio_hint_predicts]],
  ['allied', [m.studio_field_allied, m.studio_hint_allied]],
  ['shells', [m.studio_field_shells, m.studio_hint_shells]],
  ['roundPeeks', [m.studio_field_round_peeks, m.studio_hint_round_peeks]],
  ['strays', [m.studio_field_strays, m.studio_hint_strays]],
  ['scavenges', [m.studio_field_scavenges, m.studio_hint_scavenges]],
  ['wagers', [m.studio_field_wagers, m.studio_hint_wagers]],
  ['winCondition', [m.studio_field_win_condition]],
  ['winArgument', [m.studio_field_win_argument]],
  ['enabled', [m.studio_field_enabled]],
  ['note', [m.studio_field_note, m.studio_hint_note]],
  ['animals', [m.studio_field_animals]],
  ['changes', [m.studio_field_changes, m.studio_hint_changes]],
  ['meetingSeconds', [m.studio_field_meeting]],
  ['peekOpensSeconds', [m.studio_field_peek_opens]],
  ['moveSeconds', [m.studio_field_move]],
  ['roundSeconds', [m.studio_field_round]],
  ['blameSeconds', [m.studio_field_blame]],
  ['rounds', [m.studio_field_rounds]],
  ['allianceRule', [m.studio_field_alliance_rule]],
  ['attacksPerRound', [m.studio_field_attacks_per_round]],
  ['hungerRule', [m.studio_field_hunger_rule]],
  ['closed', [m.studio_field_closed]],
  ['nicknames', [m.studio_field_nicknames, m.studio_hint_nicknames]],
  ['hold', [m.studio_field_hold, m.studio_hint_hold]],
  ['paused', [m.studio_field_paused, m.studio_hint_paused]],
  ['botWaitSeconds', [m.studio_field_bot_wait]],
  ['balanceGames', [m.studio_field_balance_games, m.studio_hint_balance_games]],
]);

export function fieldLabel(field: string): string {
  return FIELDS.get(field)?.[0]() ?? field;
}

export function fieldHint(field: string): string {
  return FIELDS.get(field)?.[1]?.() ?? '';
}

const CHOICES = new Map<string, Words>([
  ...Object.entries(HABITATS).map(([area, { name }]) => [area, name] as const),
  ['survives', m.studio_win_survives],
  ['role-dead', m.studio_win_role_dead],
  ['role-wins', m.studio_win_role_wins],
  ['deaths', m.studio_win_deaths],
  ['prediction-wins', m.studio_win_prediction],
  ['wager', m.studio_win_wager],
  ['all-alive', m.studio_alliance_all_alive],
  ['survivors', m.studio_alliance_survivors],
  ['consecutive', m.studio_hunger_consecutive],
  ['total', m.studio_hunger_total],
]);

export function choiceLabel(choice: string): string {
  return CHOICES.get(choice)?.() ?? choice;
}
