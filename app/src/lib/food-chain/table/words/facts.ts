import type { Role, View } from '@food-chain/rules-engine/food-chain';
import { m } from '#lib/paraglide/messages.js';
import { localized } from '#lib/ui/language.svelte.ts';
import { HABITATS } from '../habitats.ts';
import type { Entry } from '../notebook.ts';
import { nicknameAt } from './events.ts';
import { roleNames } from './roles.ts';

export function describeFacts(entry: Entry, view: View): string[] {
  const { claim, hearsay, guess, met } = entry;
  const places = met.map(({ area, round }) => m.table_fact_place({ area: HABITATS[area].name(), round }));
  const facts = [
    ...describeIdentity(entry, view.roles),
    claim && m.table_fact_claim({ role: localized(claim.name) }),
    ...hearsay.map(({ by, role }) =>
      m.table_fact_hearsay({ name: nicknameAt(view, by), role: localized(role.name) }),
    ),
    guess && m.table_fact_guess({ role: localized(guess.name) }),
    places.length > 0 && m.table_fact_met({ places: places.join(', ') }),
  ].filter((fact) => typeof fact === 'string');
  return facts.length > 0 ? facts : [m.table_fact_none()];
}

function describeIdentity({ sure, peeked, possible }: Entry, roles: readonly Role[]): string[] {
  const role = peeked && localized(peeked.name);
  if (sure) {
    const certainty = m.table_fact_sure({ role: localized(sure.name) });
    return role && peeked !== sure ? [certainty, m.table_fact_peeked({ role })] : [certainty];
  }
  if (role)
    return [
      m.table_fact_peeked_doubt({
        role,
        disguisers: roleNames(possible.filter((other) => other !== peeked)),
      }),
    ];

  const ruledOut = roles.filter((other) => !possible.includes(other));
  // That nobody else has one's own animal is no news.
  if (ruledOut.length <= 1) return [];
  return possible.length <= ruledOut.length
    ? [m.table_fact_among({ roles: roleNames(possible) })]
    : [m.table_fact_not({ roles: roleNames(ruledOut) })];
}
