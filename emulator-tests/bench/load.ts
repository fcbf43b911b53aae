import { setTimeout as sleep } from 'node:timers/promises';
import { advanceGame } from '../../functions/src/games/index.ts';
import { deal, RULEBOOK } from '../kit/games.ts';
import { CHAT_LINES, commandsFor, GAME_SECONDS, randomFor } from './people.ts';
import { sitDown } from './tables.ts';

const COMMANDS = 150;

/** Keeps games of thirteen going at the rulebook's pace, on real triggers and timers, while `measure` runs. */
export async function whileGamesRun(crowd, count, measure) {
  const tables = [];
  for (let index = 0; index < count; index++) {
    // The meetings differ in length, so that the games are in different phases.
    tables.push(
      await sitDown(crowd, { ...RULEBOOK.settings, peekOpensSeconds: 0, meetingSeconds: 10 + 6 * index }),
    );
    await advanceGame(tables[index].game.id);
  }
  const stop = new AbortController();
  const playing = tables.map((table, index) => keepPlaying(table, randomFor(`table ${index}`), stop.signal));
  try {
    await sleep(20_000);
    return await measure();
  } finally {
    stop.abort();
    await Promise.all(playing);
    for (const table of tables) await table.leave();
  }
}

/** The emulator starts a process for each timer that is asleep, and keeps it. Resolves once `count` have run at once. */
export async function warmTimers({ db }, count) {
  const pace = { meetingSeconds: 20, moveSeconds: 0.2, roundSeconds: 0.2, blameSeconds: 0.2 };
  const warm = async () => {
    const game = await deal(db, { animals: ['rat'], changes: pace });
    await advanceGame(game.id);
    while ((await game.view('rat')).phaseId !== 'over') await sleep(2000);
  };
  await Promise.all(Array.from({ length: count }, warm));
}

async function keepPlaying({ all }, random, stopped) {
  const meanGapMs = (1000 * GAME_SECONDS) / (CHAT_LINES + COMMANDS);
  // A write can cross a death or a deadline, as a person's can.
  const unlessStale = (error) => error.code === 'permission-denied' || Promise.reject(error);
  while (!stopped.aborted) {
    await sleep(2 * meanGapMs * random.next());
    const seated = random.pick(all);
    const commands = commandsFor(seated.view, random);
    if (random.chance(COMMANDS / (CHAT_LINES + COMMANDS))) {
      if (commands.length > 0) await seated.post(random.pick(commands)).catch(unlessStale);
    } else if (seated.view.chat) await seated.chat('누가 사자야?').catch(unlessStale);
  }
}
