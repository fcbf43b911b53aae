import { setTimeout as sleep } from 'node:timers/promises';
import { advanceGame } from '../../functions/src/games/index.ts';
import { RULEBOOK } from '../kit/games.ts';
import { CHAT_LINES, commandsFor, GAME_SECONDS, randomFor, speak, WHISPERED } from './people.ts';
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

async function keepPlaying({ all }, random, stopped) {
  const meanGapMs = (1000 * GAME_SECONDS) / (CHAT_LINES + COMMANDS);
  while (!stopped.aborted) {
    await sleep(2 * meanGapMs * random.next());
    const seat = random.pick(all);
    const commands = commandsFor(seat.view, random);
    if (!random.chance(COMMANDS / (CHAT_LINES + COMMANDS))) await speak(seat);
    else if (commands.length > 0) {
      const command = random.pick(commands);
      await seat.send(command, command.type === 'whisper' ? WHISPERED : undefined);
    }
  }
}
