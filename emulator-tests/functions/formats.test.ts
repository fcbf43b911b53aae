import { openOrNull, VIEW } from '@food-chain/rules-engine/documents';
import { checkDesign, hashRuleset } from '@food-chain/rules-engine/food-chain/design';
import { replayInputs } from '../../rules-engine/src/food-chain/table/table.ts';
import { describe, expect, test } from 'vitest';
import { loadGame } from '../../functions/src/games/stored-game.ts';
import { FORMATS, restoreFormat } from '../kit/fixtures.ts';
import { DealtGame, quietDb } from '../kit/games.ts';

const db = quietDb();

describe.each(FORMATS)('what was stored as %s', (file) => {
  test('a game in its second round plays on with its bots, and adds to the old record', async () => {
    const stored = await restoreFormat(db, file);
    const game = new DealtGame(db, await loadGame(db, 'in-play'));
    const before = openOrNull(VIEW, stored['games/in-play/views/veteran']);
    await game.skipTo('over');

    const after = await game.view('crow');
    expect(after.events.slice(0, before.events.length)).toEqual(before.events);
    expect(after.me).toMatchObject({
      role: 'crow',
      peeks: [{ seen: 'lion' }],
      abilities: { prediction: before.me.abilities.prediction },
    });
    const { table } = await game.load();
    expect(table.inputs.some(({ phase }) => phase === 'round2')).toBe(true);
    expect((await db.doc('players/veteran').get()).data()).toMatchObject({
      currentGame: null,
      record: { ...stored['players/veteran'].record, crow: { games: 1 } },
    });
  });

  test('the first pass brings every view up to date, and keeps the readers of its messages', async () => {
    await restoreFormat(db, file);
    const game = new DealtGame(db, await loadGame(db, 'in-play'));
    await game.advance();
    const { docs } = await db.collection('games/in-play/views').get();
    expect(docs.map((doc) => doc.get('version'))).toEqual([VIEW.version, VIEW.version]);
    expect((await game.view('crow')).reader).toBe(game.seat('crow'));
  });

  test("the game's private log still replays it", async () => {
    await restoreFormat(db, file);
    const { table } = await loadGame(db, 'in-play');
    expect(replayInputs({ ...table.setup, ruleset: table.game.ruleset }, table.inputs)).toEqual(table.game);
  });

  test("the designers' documents give the ruleset that was published from them", async () => {
    const stored = await restoreFormat(db, file);
    const roles = Object.entries(stored).filter(([path]) => path.startsWith('roles/'));
    const checked = checkDesign({
      roles: Object.fromEntries(roles.map(([path, fields]) => [path.slice('roles/'.length), fields])),
      settings: stored['settings/food-chain'],
    });
    expect(hashRuleset(checked.value)).toBe(
      openOrNull(VIEW, stored['games/in-play/views/veteran']).rulesetHash,
    );
  });
});

test('a game of an unknown format is left as it is', async () => {
  await db.doc('games/from-the-future').set({ version: 999 });
  await expect(loadGame(db, 'from-the-future')).rejects.toThrow('format 999');
});
