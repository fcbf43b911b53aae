import type { Bilingual, Result } from '../../core/index.ts';
import { ContentCheck, type ContentProblem } from '../../solo/content-check.ts';
import { problemAt, readJsonTable } from '../../solo/json-table.ts';
import { GEAR_SLOTS, TIERS } from '../vocabulary.ts';
import { TABLES, type Content, type Table } from './tables.ts';

/** The designer's JSON tables, parsed, by name without the extension. */
export type TableFiles = Readonly<Record<Table, unknown>>;

interface Fault extends Bilingual {
  readonly table: Table;
  readonly path: readonly PropertyKey[];
}

export function readContent(files: TableFiles): Result<Content, ContentProblem[]> {
  const check = new ContentCheck();
  const tables = (Object.keys(TABLES) as Table[]).map((table) => [
    table,
    readJsonTable<unknown>(check, `${table}.json`, TABLES[table], files[table]),
  ]);
  const content = Object.fromEntries(tables) as Content;
  const faults = check.isClean ? [...repeatedIds(content), ...badReferences(content), ...gaps(content)] : [];
  for (const { table, path, ...cause } of faults) {
    check.report(problemAt(`${table}.json`, files[table], path, cause));
  }
  return check.result(content);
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
      if (seen.has(`${table} ${id}`))
        yield { table, path: [...list, index, 'id'], ko: '두 번 쓰였습니다', en: 'is used twice' };
      seen.add(`${table} ${id}`);
    }
  }
}

function notIn(file: string, id = ''): Bilingual {
  return { ko: `${file}에 없습니다: "${id}"`, en: `"${id}" is not in ${file}` };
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
        if (!slot) yield { table, path, ...notIn('gear.json', equipment[position]) };
        else if (slots.indexOf(slot) < position)
          yield { table, path, ko: `${slot} 칸을 두 번 채웁니다`, en: `fills ${slot} twice` };
      }
    }
  }
  for (const [index, { bag }] of content.characters.entries()) {
    const place = { table: 'characters', path: [index, 'bag'] } as const;
    if (bag.length > content.tuning.bagSize)
      yield { ...place, ko: 'bagSize보다 많이 들었습니다', en: 'holds more than bagSize' };
    for (const id of bag.filter((id) => !content.consumables.some((item) => item.id === id))) {
      yield { ...place, ...notIn('consumables.json', id) };
    }
  }
}

/** Whatever a stage may ask for must exist. */
function* gaps({ enemies, gear, consumables }: Content): Generator<Fault> {
  for (const tier of TIERS) {
    for (const rank of ['normal', 'elite'] as const) {
      if (enemies[rank].some((enemy) => enemy.tier === tier)) continue;
      yield {
        table: 'enemies',
        path: [rank],
        ko: `티어 ${tier}의 적이 없습니다`,
        en: `has no enemy of tier ${tier}`,
      };
    }
    for (const slot of GEAR_SLOTS) {
      if (gear.some((item) => item.tier === tier && item.slot === slot && !item.rarity)) continue;
      yield {
        table: 'gear',
        path: [],
        ko: `티어 ${tier}의 일반 ${slot} 장비가 없습니다`,
        en: `has no ordinary ${slot} of tier ${tier}`,
      };
    }
  }
  if (!consumables.some(({ tier }) => tier === 1)) {
    yield { table: 'consumables', path: [], ko: '티어 1의 소모품이 없습니다', en: 'has nothing of tier 1' };
  }
}
