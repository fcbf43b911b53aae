import characters from '../../../content/colosseum/characters.json' with { type: 'json' };
import consumables from '../../../content/colosseum/consumables.json' with { type: 'json' };
import enemies from '../../../content/colosseum/enemies.json' with { type: 'json' };
import gear from '../../../content/colosseum/gear.json' with { type: 'json' };
import names from '../../../content/colosseum/names.json' with { type: 'json' };
import prefixes from '../../../content/colosseum/prefixes.json' with { type: 'json' };
import tuning from '../../../content/colosseum/tuning.json' with { type: 'json' };
import { describeProblem } from '../../solo/content-check.ts';
import { readContent } from './read.ts';
import type { Content } from './tables.ts';

export const STANDARD_FILES = { characters, consumables, enemies, gear, names, prefixes, tuning };

/** The tables in `content/colosseum`. It throws, listing every problem, if an edit has broken them. */
export function standardContent(): Content {
  const read = readContent(STANDARD_FILES);
  if (!read.ok) throw new Error(read.error.map((problem) => describeProblem(problem).en).join('\n'));
  return read.value;
}
