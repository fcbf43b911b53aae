import { wholeNumberFrom } from '@food-chain/rules-engine/core';
import {
  isDisabled,
  meaningOf,
  placeOf,
  type Documents,
  type TypedFields,
} from '@food-chain/rules-engine/food-chain/design';
import { m } from '#lib/paraglide/messages.js';
import { language } from '#lib/ui/language.svelte.ts';

/** What a designer calls a document. One with no name yet goes by its id. */
export function nameOf(documents: Documents, path: string): string {
  if (path === 'roles') return m.studio_tab_animals();
  if (path === 'casts') return m.studio_tab_casts();
  const { kind, id } = placeOf(path);
  if (kind === 'settings') return m.studio_tab_settings();
  const name = documents[path]?.[language.current === 'ko' ? 'nameKo' : 'nameEn'];
  return typeof name === 'string' && name.trim() ? name.slice(0, 40) : id;
}

export function iconOf({ icon }: TypedFields): string | undefined {
  const meaning = meaningOf('roles/any', 'icon', icon);
  return typeof meaning === 'string' ? meaning : undefined;
}

/** Of a document's form. */
export function addressOf(path: string): string {
  const { kind, id } = placeOf(path);
  if (kind === 'settings') return '/studio/settings';
  return `/studio/${kind === 'roles' ? 'animals' : 'casts'}/${encodeURIComponent(id)}`;
}

const rankReader = wholeNumberFrom(1, 99);

/** Those in use first, the strongest leading. The order is that of `stored`, so nothing moves while it is edited. */
export function pathsOf(kind: 'roles' | 'casts', documents: Documents, stored = documents): string[] {
  const weight = (path: string): number => {
    const fields = stored[path];
    return fields ? (isDisabled(fields) ? 200 : (rankReader.read(fields.rank) ?? 100)) : 300;
  };
  return Object.keys(documents)
    .filter((path) => placeOf(path).kind === kind)
    .sort((a, b) => weight(a) - weight(b) || a.localeCompare(b, 'en', { numeric: true }));
}
