// Whole games, played by the app's own client code on lines that keep failing. A seed fixes the deal, the players'
// choices and the faults, though not how they interleave.
import { setTimeout as sleep } from 'node:timers/promises';
import { openStream, Random } from '@food-chain/rules-engine/core';
import { commandsPath, messagesPath } from '@food-chain/rules-engine/documents';
import { phaseId } from '@food-chain/rules-engine/food-chain';
import { db } from '../kit/emulators.ts';
import { deal } from '../kit/games.ts';
import { newPlayer, sit } from '../kit/player.ts';
import { BadLine } from '../kit/proxy.ts';

const PEOPLE = ['lion', 'eagle', 'deer'];
const TURN_MS = 300;
const TURNS_IN_A_PHASE = 4;

const stored = async (path) => (await db.collection(path).get()).docs;

function pickCommand({ legal }, random) {
  const aimed = ['peek', 'attack'].flatMap((type) => legal[type].map((target) => ({ type, target })));
  const choices = [...aimed, ...legal.move.map((area) => ({ type: 'move', area }))];
  return choices.length > 0 ? random.pick(choices) : null;
}

/** Acts without waiting for answers, as an impatient player does, and meets a fault now and then. */
function takeTurn({ seat, line, random, sent }) {
  const { chat, legal } = seat.view;
  const text = `${seat.view.me.role} ${sent.length}`;
  const command = pickCommand(seat.view, random);
  if (command && random.pick([true, false])) sent.push({ outcome: seat.send(command) });
  else if (legal.whisper.length > 0 && random.pick([true, false])) {
    const whisper = { type: 'whisper', target: random.pick(legal.whisper), signals: [] };
    sent.push({ text, outcome: seat.send(whisper, text) });
  } else if (chat) sent.push({ text, isChat: true, outcome: seat.chat(chat.channel, text, []) });

  line.restore();
  line.roundTripMs = random.pick([0, 50, 200]);
  const fault = random.pick(['cut', 'loseAnswers', 'silence', ...Array(15).fill('none')]);
  if (fault !== 'none') line[fault]();
}

export async function playOnBadLines(seed, { expect, onTestFinished }) {
  const people = await Promise.all(
    PEOPLE.map(async (animal) => {
      const line = await BadLine.open();
      const page = await newPlayer({ port: line.port });
      onTestFinished(() => page.close().then(() => line.close()));
      return { animal, line, page, random: new Random(openStream(seed, animal)), sent: [] };
    }),
  );
  const uids = Object.fromEntries(people.map(({ animal, page }) => [animal, page.uid]));
  const game = await deal(db, { animals: PEOPLE, uids, seed });
  await Promise.all(people.map(async (person) => (person.seat = await sit(person.page, game.id))));

  while (game.phase !== 'over') {
    for (let turn = 0; turn < TURNS_IN_A_PHASE; turn++) {
      people.forEach(takeTurn);
      await sleep(TURN_MS);
    }
    await game.advance();
    await game.setDeadline(0);
    await game.advance();
    game.phase = phaseId((await game.load()).table.game.phase);
  }
  for (const { line } of people) line.restore();

  for (const { animal, seat, sent } of people) {
    const outcomes = await Promise.all(sent.map(async (post) => ({ ...post, failure: await post.outcome })));
    const done = outcomes.filter(({ failure }) => failure === null);
    const messages = (await stored(messagesPath(game.id))).sort(
      (a, b) => a.get('at').toMillis() - b.get('at').toMillis(),
    );
    const own = (kind) =>
      messages
        .filter((doc) => doc.get('seat') === game.seat(animal) && doc.get('kind') === kind)
        .map((doc) => doc.get('text'));
    expect(own('chat')).toEqual(done.filter(({ isChat }) => isChat).map(({ text }) => text));
    expect(own('whisper')).toEqual(
      done.filter(({ text, isChat }) => text && !isChat).map(({ text }) => text),
    );

    const view = await game.view(animal);
    expect(view.answers.filter(({ refusal }) => refusal === null)).toHaveLength(
      done.filter(({ isChat }) => !isChat).length,
    );
    const nonces = (await stored(commandsPath(game.id))).map((doc) => doc.get('nonce')).filter(Boolean);
    expect(new Set(nonces).size).toBe(nonces.length);

    const addressed = messages.filter((doc) => doc.get('to').includes(view.reader)).map(({ id }) => id);
    const shown = (wanted) => seat.messages.filter(({ delivery }) => delivery === wanted);
    await expect
      .poll(() =>
        shown('sent')
          .map(({ id }) => id)
          .sort(),
      )
      .toEqual(addressed.sort());
    await expect.poll(() => [seat.view.phase.kind, seat.health]).toEqual(['over', 'live']);
    expect(seat.view.events).toEqual(view.events);
    expect(shown('waiting')).toEqual([]);
    expect(shown('unsent').map(({ text }) => text)).toEqual(
      outcomes.filter(({ text, failure }) => text && failure).map(({ text }) => text),
    );
  }
  const failures = await Promise.all(people.flatMap(({ sent }) => sent.map(({ outcome }) => outcome)));
  console.log(`${failures.filter((failure) => !failure).length} of ${failures.length} posts took effect`);
  expect(failures).toContain(null);
}
