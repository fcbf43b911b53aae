import { setTimeout as sleep } from 'node:timers/promises';
import { commandsPath, HEARTBEAT_MS, messagesPath, seatsPath } from '@food-chain/rules-engine/documents';
import { disableNetwork } from 'firebase/firestore';
import { OVERLAP_MS } from '../../app/src/lib/firebase/seat/message-log.ts';
import { QUIET_MS } from '../../app/src/lib/firebase/timing.ts';
import { ATTENDANCE_EVERY_MS } from '../../functions/src/games/attendance.ts';
import { ANIMALS, RULEBOOK } from '../kit/games.ts';
import { sum } from './figures.ts';
import { CHAT_LINES, CLAIM, commandsFor, GAME_SECONDS, randomFor, speak, WHISPERED } from './people.ts';
import { standInServer } from './stand-in.ts';
import { quietCrowd, sitDown } from './tables.ts';

const SHARE_OF_LINES = { meeting: 0.3, move: 0, round: 0.15, blame: 0.1 };
const RETURNS_IN = ['round1', 'round3'];
const SWEEPS = Math.ceil(GAME_SECONDS / 60);

const secondsOf = (kind) => RULEBOOK.settings[`${kind}Seconds`];

/** What the people do in a phase, each step at its own second of it. */
function stepsOfPhase({ all }, random) {
  const { kind } = all[0].view.phase;
  const from = kind === 'meeting' ? RULEBOOK.settings.peekOpensSeconds + 1 : 1;
  const at = (first) => first + random.next() * (secondsOf(kind) - 2 - first);
  const lines = Math.round((SHARE_OF_LINES[kind] * CHAT_LINES * all.length) / ANIMALS.length);

  async function act(seat) {
    if (!seat.view.me.death) await speak(seat, CLAIM);
    for (const command of commandsFor(seat.view, random))
      await seat.send(command, command.type === 'whisper' ? WHISPERED : undefined);
  }
  return [
    ...Array.from({ length: lines }, (_, line) => ({
      second: at(1),
      run: () => speak(all[line % all.length]),
    })),
    ...all.map((seat) => ({ second: at(from), run: () => act(seat) })),
  ].sort((a, b) => a.second - b.second);
}

/** The costlier kind of return to the tab: the streams died while the phone slept. */
async function returnToTab({ connection }, seat) {
  connection.monitor.setVisible(false);
  await disableNetwork(connection.db);
  const restarts = connection.restarts.current;
  connection.monitor.setVisible(true);
  await seat.until(() => connection.restarts.current > restarts && seat.health === 'live');
}

/**
 * Plays one game on the app's client code and the real handlers, and counts its operations as Google bills them.
 * Unless `inRealTime`, the steps follow one another at once, and what only the passing of time costs (probes,
 * heartbeats and the check of attendance) is added from the seconds at which they would have fallen.
 */
export async function costOfGame({ animals = ANIMALS, inRealTime = false } = {}) {
  const random = randomFor('cost');
  const crowd = await quietCrowd(animals);
  const server = await standInServer(crowd.db);
  const timeline = [];
  const rereads = crowd.players.map(({ connection }) => watchRereads(connection));
  const table = await sitDown(crowd, inRealTime ? RULEBOOK.settings : {}, 'cost');
  const { game, all } = table;
  await server.serve(game.id);

  const pages = crowd.players.map(() => ({ reads: 0, heardAt: [0], beatsUntil: 0 }));
  const noteWhoHeard = (gameMs) =>
    pages.forEach((page, index) => {
      const { reads } = crowd.players[index].connection.billed;
      if (reads > page.reads) page.heardAt.push(gameMs);
      page.reads = reads;
      if (!all[index].view.me.death && !all[index].view.results) page.beatsUntil = gameMs;
    });

  for (let openedMs = 0; all[0].doc.phaseId !== 'over';) {
    const { phaseId, phase } = all[0].doc;
    const steps = stepsOfPhase(table, random);
    if (RETURNS_IN.includes(phaseId)) {
      await Promise.all(crowd.players.map((player, index) => returnToTab(player, all[index])));
    }
    for (const { second, run } of steps) {
      if (inRealTime) await sleep(Math.max(0, phase.openedAt + 1000 * second - Date.now()));
      timeline.push({ realMs: Date.now(), gameMs: openedMs + 1000 * second });
      await run();
      noteWhoHeard(openedMs + 1000 * second);
    }
    if (!inRealTime) await game.setDeadline(0);
    await table.everyoneSees(({ doc }) => doc.phaseId !== phaseId);
    noteWhoHeard((openedMs += 1000 * secondsOf(phase.kind)));
  }
  for (let count = 0; count < SWEEPS; count++) await server.call('sweep');

  const usage = await server.call('usage');
  const docsIn = async (path) => (await crowd.db.collection(path(game.id)).get()).docs;
  const chat = (await docsIn(messagesPath)).filter((doc) => doc.get('kind') === 'chat');
  const lines = chat.filter((doc) => animals.map(game.seat).includes(doc.get('seat'))).length;
  const commands = (await docsIn(commandsPath)).length;
  const beatsSent = sum((await docsIn(seatsPath)).map((doc) => doc.get('beats')));
  const billed = (kind) => sum(crowd.players.map(({ connection }) => connection.billed[kind]));
  const skipped = inRealTime ? { probes: 0, heartbeats: 0, attendance: 0 } : costOfTime(pages, beatsSent);
  const crowded = inRealTime ? 0 : sum(rereads.flat().map((times) => crowdedIn(times, timeline)));
  const cost = {
    counts: {
      lines,
      botLines: chat.length - lines,
      commands,
      timers: usage.timers,
      triggers: usage.triggers,
    },
    cpuMs: usage.cpuMs,
    reads: {
      handlers: usage.reads + skipped.attendance,
      timerListeners: usage.listenerReads,
      pages: billed('reads') + skipped.probes - crowded,
      ruleLookUps: lines + commands,
    },
    writes: {
      // The game, and a seat, a view and a record for each person.
      deal: 1 + 3 * animals.length,
      handlers: usage.writes,
      pages: billed('writes') + skipped.heartbeats,
    },
  };
  await server.close();
  await table.leave();
  await crowd.close();
  return cost;
}

function costOfTime(pages, beatsSent) {
  const probesOf = ({ heardAt }) =>
    sum(heardAt.slice(1).map((at, index) => Math.floor((at - heardAt[index]) / QUIET_MS)));
  const beatsOf = ({ beatsUntil }) => 1 + RETURNS_IN.length + Math.floor(beatsUntil / HEARTBEAT_MS);
  return {
    probes: sum(pages.map(probesOf)),
    heartbeats: Math.max(0, sum(pages.map(beatsOf)) - beatsSent),
    attendance: Math.ceil((1000 * GAME_SECONDS) / ATTENDANCE_EVERY_MS),
  };
}

/** The times of the messages that a page is sent at once whenever it starts its chat query again. */
function watchRereads(connection) {
  const rereads = [];
  const query = connection.query.bind(connection);
  connection.query = (format, build) => (onChange) => {
    let isFirst = false;
    return query(
      format,
      () => ((isFirst = true), build()),
    )((watched) => {
      if (isFirst) rereads.push(watched.current.map(({ at }) => at.toMillis()));
      isFirst = false;
      onChange(watched);
    });
  };
  return rereads;
}

/** How many of those were read again only because the game was played in a hurry. */
function crowdedIn(times, timeline) {
  const gameTimes = times.map((at) => timeline.findLast(({ realMs }) => realMs <= at)?.gameMs ?? 0);
  return gameTimes.filter((gameMs) => gameMs < Math.max(...gameTimes) - OVERLAP_MS).length;
}
