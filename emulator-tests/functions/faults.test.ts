import { setTimeout as sleep } from 'node:timers/promises';
import { openStream, Random } from '@food-chain/rules-engine/core';
import { commandsPath, historyPath, messagesPath, playerPath } from '@food-chain/rules-engine/documents';
import { phaseId, view } from '@food-chain/rules-engine/food-chain';
import { replayInputs } from '../../rules-engine/src/food-chain/table/table.ts';
import { expect, test } from 'vitest';
import { gameAdvancer } from '../../functions/src/games/advance.ts';
import { runTimer } from '../../functions/src/games/timer.ts';
import { ANIMALS, deal, quietDb } from '../kit/games.ts';

const GAMES = Number(process.env.SOAK_GAMES ?? 4);
const PACE = {
  meetingSeconds: 0.6,
  peekOpensSeconds: 0.1,
  moveSeconds: 0.2,
  roundSeconds: 0.4,
  blameSeconds: 0.2,
};
/** Fewer than the answers that a view keeps, so that every one can be checked at the end. */
const COMMANDS_EACH = 40;

const db = quietDb();

/** Three instances behind a platform that repeats, delays, reorders and drops what it should deliver. */
function faultyPlatform(random, gameId) {
  const running = [];
  const errors = [];
  const queued = new Set();

  function deliver(run) {
    for (let copies = random.pick([0, 1, 1, 2]); copies > 0; copies--) {
      const delivery = sleep(random.pick([0, 0, 30, 150, 700])).then(() => run(random.pick(instances)));
      running.push(delivery.catch((error) => error.message === 'injected' || errors.push(error)));
    }
  }

  async function enqueue(task, id) {
    if (random.chance(0.25)) throw new Error('injected');
    if (!queued.has(id)) deliver((advance) => runTimer(db, advance, task));
    queued.add(id);
  }

  const instances = [1, 2, 3].map(() => gameAdvancer(db, enqueue));
  return {
    trigger: () => deliver((advance) => advance(gameId)),
    async drain() {
      while (running.length > 0) await running.pop();
      return errors;
    },
  };
}

function someCommand({ legal }, random) {
  const signal = { kind: 'spare-me' };
  return random.pick([
    ...legal.attack.map((target) => ({ type: 'attack', target })),
    ...legal.move.map((area) => ({ type: 'move', area })),
    ...legal.peek.slice(0, 2).map((target) => ({ type: 'peek', target })),
    ...legal.whisper.slice(0, 2).map((target) => ({ type: 'whisper', target, signals: [signal] })),
    { type: 'nonsense' },
  ]);
}

const asLogged = (command) =>
  command.type === 'whisper' ? { ...command, addressed: [command.target] } : command;

async function playAs(game, animal, random, platform) {
  for (let sent = 0; sent < COMMANDS_EACH; sent++) {
    const seen = await game.view(animal);
    if (seen.phaseId === 'over') return;
    await sleep(random.int(0, 500));
    if (random.chance(0.3)) await game.say(animal, 'hello', [{ kind: 'greet' }]);
    await game.write(animal, someCommand(seen, random), { phase: seen.phaseId });
    platform.trigger();
  }
}

async function sweepUntilOver(game, platform) {
  for (;;) {
    const wakeAt = (await db.doc(`games/${game.id}`).get()).get('wakeAt');
    if (wakeAt === null) return;
    if (wakeAt < Date.now() - 100) platform.trigger();
    await sleep(200);
  }
}

test.for(Array.from({ length: GAMES }, (_, seed) => String(seed)))(
  'game %s ends despite faults, and equals the replay of its commands',
  { concurrent: true },
  async (seed) => {
    const draw = (name) => new Random(openStream(seed, name));
    const animals = draw('people').shuffle(ANIMALS).slice(0, 4);
    const uids = Object.fromEntries(animals.map((animal) => [animal, `${animal}-${seed}`]));
    const game = await deal(db, { animals, uids, changes: PACE, seed });
    const platform = faultyPlatform(draw('faults'), game.id);
    await Promise.all([
      sweepUntilOver(game, platform),
      ...animals.map((animal) => playAs(game, animal, draw(animal), platform)),
    ]);
    expect(await platform.drain()).toEqual([]);
    // A command sent as the game ended may have lost its trigger, and no timer is left to find it.
    await game.advance();

    const { table } = await game.load();
    expect(table.game.phase.kind).toBe('over');
    expect(replayInputs({ ...table.setup, ruleset: table.game.ruleset }, table.inputs)).toEqual(table.game);

    const answers = [];
    for (const animal of animals) {
      const stored = await game.view(animal);
      expect({ ...stored, roles: table.game.ruleset.roles }).toMatchObject(
        view(table.game, game.seat(animal)),
      );
      expect((await db.doc(playerPath(uids[animal])).get()).data()).toMatchObject({
        currentGame: null,
        record: { [animal]: { games: 1 } },
      });
      expect((await db.collection(historyPath(uids[animal])).doc(game.id).get()).exists).toBe(true);
      answers.push(...stored.answers);
    }

    const commands = (await db.collection(commandsPath(game.id)).get()).docs
      .sort((a, b) => a.createTime.valueOf().localeCompare(b.createTime.valueOf()))
      .map((doc) => ({
        ...doc.data(),
        id: doc.id,
        at: doc.createTime.toMillis(),
        refusal: answers.find(({ id }) => id === doc.id)?.refusal,
      }));
    expect(answers.map(({ id }) => id).sort()).toEqual(commands.map(({ id }) => id).sort());

    const isPerson = (seat) => animals.map(game.seat).includes(seat);
    const accepted = commands.filter(({ refusal }) => refusal === null);
    expect(table.inputs.filter(({ seat, command }) => isPerson(seat) && command.type !== 'say')).toEqual(
      accepted.map(({ seat, phase, at, command }) => ({ seat, phase, at, command: asLogged(command) })),
    );

    const deadlines = Object.fromEntries(
      table.game.log
        .filter(({ event }) => event.type === 'phase')
        .map(({ event }) => [phaseId(event), event.at + 1000 * PACE[`${event.kind}Seconds`]]),
    );
    const wellFormed = commands.filter(({ refusal }) => refusal !== 'malformed');
    expect(
      wellFormed.filter(({ at, phase, refusal }) => at < deadlines[phase] === (refusal === 'too-late')),
    ).toEqual([]);

    const { statements } = table.game;
    const messages = (await db.collection(messagesPath(game.id)).get()).docs.map((doc) => doc.data());
    const sent = (kind, isFrom) =>
      messages.filter((message) => message.kind === kind && isFrom(message.seat));
    const whispers = statements.filter(({ whisperedTo }) => whisperedTo !== null);
    expect(sent('whisper-notice', () => true)).toHaveLength(whispers.length);
    expect(sent('whisper', isPerson)).toHaveLength(whispers.filter(({ seat }) => isPerson(seat)).length);
    expect(sent('chat', (seat) => !isPerson(seat))).toHaveLength(
      table.botLines.filter(({ statement }) => statements[statement].whisperedTo === null).length,
    );
    // A line that came after its room had closed is not heard. None is heard twice.
    const key = ({ seat, channel, at }) => `${seat} ${channel} ${at.toMillis?.() ?? at}`;
    const heard = statements
      .filter(({ seat, whisperedTo }) => isPerson(seat) && whisperedTo === null)
      .map(key);
    expect(new Set(heard).size).toBe(heard.length);
    expect(sent('chat', isPerson).map(key)).toEqual(expect.arrayContaining(heard));
  },
);
