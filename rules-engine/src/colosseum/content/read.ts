import { en } from 'zod/locales';
import { fail, ok, type Result } from '../../core/index.ts';
import { GEAR_SLOTS, TIERS } from '../vocabulary.ts';
import { TABLES, type Content, type Table } from './tables.ts';

type Files = Readonly<Record<Table, unknown>>;

interface Fault {
  readonly table: Table;
  readonly path: readonly PropertyKey[];
  readonly message: string;
}

/** Checks the designer's tables. Each problem is a line that names the file, the entry and the field. */
export function readContent(files: Files): Result<Content, string[]> {
  const faults: Fault[] = [];
  const tables = (Object.keys(TABLES) as Table[]).map((table) => {
    const read = TABLES[table].safeParse(files[table], { error: en().localeError });
    faults.push(...(read.error?.issues ?? []).map(({ path, message }) => ({ table, path, message })));
    return [table, read.data];
  });
  const content = Object.fromEntries(tables) as Content;
  if (faults.length === 0) faults.push(...repeatedIds(content), ...badReferences(content), ...gaps(content));
  return faults.length === 0 ? ok(content) : fail(faults.map((fault) => describe(files, fault)));
}

function describe(files: Files, { table, path, message }: Fault): string {
  const entryEnd = table === 'tuning' ? 0 : path.findIndex((key) => typeof key === 'number') + 1;
  const entry = path
    .slice(0, entryEnd)
    .reduce<unknown>((value, key) => (value as Record<PropertyKey, unknown>)[key], files[table]);
  const id = (entry as { id?: unknown } | null | undefined)?.id;
  const place = [
    `${table}.json`,
    entryEnd > 0 && `entry ${typeof id === 'string' ? `"${id}"` : written(path.slice(0, entryEnd))}`,
    path.length > entryEnd && `field ${written(path.slice(entryEnd))}`,
  ];
  return `${place.filter(Boolean).join(', ')}: ${message}`;
}

/** Positions count from 1, as a designer counts them. */
function written(path: readonly PropertyKey[]): string {
  const parts = path.map((key) => (typeof key === 'number' ? ` #${key + 1}` : `.${String(key)}`));
  return parts.join('').slice(1);
}

function* repeatedIds(content: Content): Generator<Fault> {
  const lists = [
    ['characters', [], content.characters],
    ['gear', [], content.gear],
    ['consumables', [], content.consumables],
    ['enemies', ['normal'], content.enemies.normal],
    ['enemies', ['elite'], content.enemies.elite],
    ['prefixes', ['normal'], content.prefixes.normal],
    ['prefixes', ['magic'], content.prefixes.magic],
  ] as const;
  const seen = new Set<string>();
  for (const [table, list, entries] of lists) {
    for (const [index, { id }] of entries.entries()) {
      if (seen.has(`${table} ${id}`)) yield { table, path: [...list, index, 'id'], message: 'is used twice' };
      seen.add(`${table} ${id}`);
    }
  }
}

function* badReferences(content: Content): Generator<Fault> {
  const wearers = [
    ['characters', [], content.characters],
    ['enemies', ['normal'], content.enemies.normal],
    ['enemies', ['elite'], content.enemies.elite],
  ] as const;
  for (const [table, list, entries] of wearers) {
    for (const [index, { equipment }] of entries.entries()) {
      const path = [...list, index, 'equipment'];
      const slots = equipment.map((id) => content.gear.find((gear) => gear.id === id)?.slot);
      for (const [position, slot] of slots.entries()) {
        if (!slot) yield { table, path, message: `"${equipment[position]}" is not in gear.json` };
        else if (slots.indexOf(slot) < position) yield { table, path, message: `fills ${slot} twice` };
      }
    }
  }
  for (const [index, { bag }] of content.characters.entries()) {
    const place = { table: 'characters', path: [index, 'bag'] } as const;
    if (bag.length > content.tuning.bagSize) yield { ...place, message: 'holds more than bagSize' };
    for (const id of bag.filter((id) => !content.consumables.some((item) => item.id === id))) {
      yield { ...place, message: `"${id}" is not in consumables.json` };
    }
  }
}

/** Whatever a stage may ask for must exist. */
function* gaps({ enemies, gear, consumables }: Content): Generator<Fault> {
  for (const tier of TIERS) {
    for (const rank of ['normal', 'elite'] as const) {
      if (enemies[rank].some((enemy) => enemy.tier === tier)) continue;
      yield { table: 'enemies', path: [rank], message: `has no enemy of tier ${tier}` };
    }
    for (const slot of GEAR_SLOTS) {
      if (gear.some((item) => item.tier === tier && item.slot === slot && !item.rarity)) continue;
      yield { table: 'gear', path: [], message: `has no ordinary ${slot} of tier ${tier}` };
    }
  }
  if (!consumables.some(({ tier }) => tier === 1)) {
    yield { table: 'consumables', path: [], message: 'has nothing of tier 1' };
  }
}
