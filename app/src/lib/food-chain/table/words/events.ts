import { required } from '@food-chain/rules-engine/core';
import type { Deed, GameEvent, Phase, PublicView, Seat, Standing } from '@food-chain/rules-engine/food-chain';
import { describeChoice, wordsOf, type Naming } from '#lib/food-chain/abilities.ts';
import { m } from '#lib/paraglide/messages.js';
import { localized } from '#lib/ui/language.svelte.ts';
import { HABITATS } from '../habitats.ts';
import { roleName } from './roles.ts';

/** All that is needed to put a name to a seat or an animal. */
export type Names = Pick<PublicView, 'players' | 'roles'>;

export function nicknameAt({ players }: Pick<Names, 'players'>, seat: Seat): string {
  return localized(required(players[seat - 1], 'player').nickname);
}

export function namingAt(view: Pick<PublicView, 'players' | 'roles'>): Naming {
  return { animal: (id) => roleName(view, id), player: (seat) => nicknameAt(view, seat) };
}

/** Whether an event could tell someone who watches the screen which animal is playing, or what it knows. */
export function isSecret({ type }: GameEvent): boolean {
  return type === 'peeked' || type === 'unmasked' || type === 'minded';
}

export function describePhase({ kind, round }: Pick<Phase, 'kind' | 'round'>): string {
  const words = {
    meeting: m.table_phase_meeting,
    move: m.table_phase_move,
    round: m.table_phase_round,
    blame: m.table_phase_blame,
    over: m.table_phase_over,
  };
  return words[kind]({ round });
}

/** `reader` is null for a spectator. */
export function describeEvent(table: Names, event: GameEvent, reader: Seat | null): string {
  const name = (seat: Seat): string => nicknameAt(table, seat);
  switch (event.type) {
    case 'phase':
      return describePhase(event);
    case 'peeked':
      return m.table_event_peeked({ name: name(event.target), role: roleName(table, event.seen) });
    case 'unmasked':
      return m.ability_event_unmasked({ name: name(event.target), role: roleName(table, event.role) });
    case 'arrived': {
      const area = HABITATS[event.area].name();
      const names = event.company
        .filter((seat) => seat !== reader)
        .map(name)
        .join(', ');
      return names ? m.table_event_arrived({ area, names }) : m.table_event_arrived_alone({ area });
    }
    case 'attack': {
      const words = {
        kill: m.table_event_kill,
        backfire: m.table_event_backfire,
        nothing: m.table_event_nothing,
      };
      return words[event.outcome]({ attacker: name(event.attacker), target: name(event.target) });
    }
    case 'died':
      return m.table_event_died({ name: name(event.seat) });
    case 'host':
      return { paused: m.night_event_paused, resumed: m.night_event_resumed, aborted: m.night_event_aborted }[
        event.act
      ]();
    case 'minded':
      return describeMinded(event.deed, namingAt(table));
  }
}

function describeMinded(deed: Deed, naming: Naming): string {
  switch (deed.type) {
    case 'peek':
      return m.table_event_minded_peek({ name: naming.player(deed.target) });
    case 'attack':
      return m.table_event_minded_attack({ name: naming.player(deed.target) });
    case 'move':
      return m.table_event_minded_move({ area: HABITATS[deed.area].name() });
    case 'use':
      return m.table_event_minded_use({
        ability: wordsOf(deed.ability).action?.title() ?? '',
        choice: describeChoice(deed.choice, naming),
      });
  }
}

export function describeFate({ death }: Standing): string {
  if (!death) return m.table_results_survived();
  return (death.cause === 'starved' ? m.table_results_starved : m.table_results_died)({ round: death.round });
}
