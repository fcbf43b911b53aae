import type { Bilingual } from '../../core/index.ts';
import type { Ruleset } from '../model/ruleset.ts';

/** What can be played, but is seldom meant. */
export function warningsAbout({ roles }: Pick<Ruleset, 'roles'>): Bilingual[] {
  const [ally, ...others] = roles.filter(({ allied }) => allied);
  if (!ally || others.length > 0) return [];
  return [
    {
      ko: `연합이 ${ally.id} 하나뿐이라 늘 모여 있는 셈이고, 어떤 공격에도 죽지 않습니다. 동료를 더하거나 allied를 끄세요.`,
      en: `The alliance has one member, ${ally.id}, so it is always gathered and no attack kills it. Add an ally, or turn allied off.`,
    },
  ];
}
