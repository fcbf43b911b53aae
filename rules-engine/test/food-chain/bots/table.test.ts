import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { takeTurn } from '../../../src/food-chain/bots/bot.ts';
import { phaseId, view, withSettings, type Command, type Ruleset } from '../../../src/food-chain/index.ts';
import {
  playUntil,
  openTable,
  receive,
  findNextWake,
  type Table,
} from '../../../src/food-chain/table/index.ts';
import { replayInputs } from '../../../src/food-chain/table/table.ts';
import { nextDue, readyAt } from '../../../src/food-chain/table/schedule.ts';
import { anyRuleset } from '../any-ruleset.ts';
import { RULEBOOK } from '../kit.ts';

const SEEDS = ['a', 'b', 'c', 'd', 'e', 'f'];

const seated = (seed: string, role: string, ruleset: Ruleset = RULEBOOK) =>
  openTable({ ruleset, seed, people: [{ role }], at: 0 });
const mySeat = ({ game }: Table) => game.players.find(({ person }) => person === 0)?.seat ?? 0;

/** Every state that a server would commit, up to the phase `until`. */
function passes(table: Table, until = 'over', wake = findNextWake) {
  const states = [table];
  let current = table;
  while (phaseId(current.game.phase) !== until) {
    const now = wake(current) ?? NaN;
    current = playUntil(current, now, now);
    states.push(current);
  }
  return { states, end: current };
}

function send(table: Table, at: number, command: Command) {
  const current = playUntil(table, at, at);
  const received = receive(current, { seat: mySeat(table), phase: phaseId(current.game.phase), at, command });
  if (!received.ok) throw new Error(received.error);
  return received.value;
}

test('under any ruleset, bots finish the game and none of their commands is refused', async () => {
  const property = fc.property(anyRuleset, fc.string(), (ruleset, seed) => {
    let sent = 0;
    const { game, inputs } = playUntil(
      openTable({ ruleset, seed, people: [], at: 0 }),
      0,
      0,
      (bot, senses, ...rest) => {
        const turn = takeTurn(bot, senses, ...rest);
        sent += turn.commands.length + Number(turn.remark !== null);
        return turn;
      },
    );
    expect(game.phase.kind).toBe('over');
    expect(inputs.filter((input) => 'command' in input)).toHaveLength(sent);
  });
  await fc.assert(property, { seed: 1, numRuns: 40 });
});

test('a table that is stored and read back at every pass plays the same game', () => {
  const stored = (table: Table) => JSON.parse(JSON.stringify(table)) as Table;
  let table = seated('a', 'snake');
  const { end } = passes(table, 'move2');
  while (phaseId(table.game.phase) !== 'move2') {
    const now = findNextWake(table) ?? NaN;
    table = stored(playUntil(table, now, now));
  }
  expect(table).toEqual(end);
  expect(JSON.stringify(table.bots).length).toBeLessThan(2000);
});

test('sleeping through unseen turns changes nothing, and delays nothing that a person sees', () => {
  const everyTurn = (table: Table) => {
    const due = nextDue(table);
    return due && readyAt(due);
  };
  const sights = ({ states }: ReturnType<typeof passes>) => [
    ...new Set(
      states.map((table) => {
        const heard = table.game.statements.filter(
          ({ to, whisperedTo }) => whisperedTo !== null || to.includes(mySeat(table)),
        );
        return JSON.stringify([view(table.game, mySeat(table)), heard.length]);
      }),
    ),
  ];
  const [sparing, eager] = [passes(seated('b', 'snake')), passes(seated('b', 'snake'), 'over', everyTurn)];
  expect(sparing.end).toEqual(eager.end);
  expect(sights(sparing)).toEqual(sights(eager));
  expect(sparing.states.length).toBeLessThan(eager.states.length / 2);
});

test('talk stays within bounds, and a person has four seconds to strike first', () => {
  for (const seed of SEEDS) {
    const { game } = passes(seated(seed, 'snake')).end;
    expect(game.statements.length).toBeGreaterThan(30);
    const rooms = Map.groupBy(game.statements, ({ channel, round }) => `${channel} ${round}`);
    expect(Math.max(...[...rooms.values()].map((lines) => lines.length))).toBeLessThanOrEqual(30);
    const events = game.log.map(({ event }) => event);
    const openedAt = (round) => events.find((event) => event.kind === 'round' && event.round === round).at;
    const delays = events
      .filter(({ type }) => type === 'attack')
      .map(({ at, round }) => at - openedAt(round));
    expect(delays).not.toEqual([]);
    expect(Math.min(...delays)).toBeGreaterThanOrEqual(4000);
  }
});

test('a bot is handed its own seat’s view, what was said to that seat, and nothing else', () => {
  const opened = openTable({ ruleset: RULEBOOK, seed: 'a', people: [], at: 0 });
  const turns = [];
  const { inputs } = playUntil(opened, 0, 0, (bot, senses, ...rest) => {
    const turn = takeTurn(bot, senses, ...rest);
    turns.push({ senses, commands: [...turn.commands, ...(turn.remark ? [turn.remark] : [])] });
    return turn;
  });

  const acted = turns.filter(({ commands }) => commands.length > 0);
  expect(acted.length).toBeGreaterThan(50);
  let next = 0;
  for (const { senses, commands } of acted) {
    while ('tick' in inputs[next]) next++;
    const { seat } = inputs[next];
    const game = replayInputs({ ...opened.setup, ruleset: RULEBOOK }, inputs.slice(0, next));
    const heard = game.statements.filter(({ to }) => to.includes(seat));
    expect(senses).toEqual({ view: view(game, seat), heard });
    next += commands.length;
  }
});

test('when a bot takes its turns does not depend on its role', () => {
  const plans = (role: string) => {
    const { bots, game } = seated('a', role);
    return { looks: bots.map((bot) => bot?.looks), roles: game.players.map((player) => player.role) };
  };
  expect(plans('lion').roles).not.toEqual(plans('deer').roles);
  expect(plans('lion').looks).toEqual(plans('deer').looks);
});

test('bots still peek, move and attack in phases of a twentieth of a second', () => {
  const pace = { meetingSeconds: 0.05, peekOpensSeconds: 0.04, moveSeconds: 0.05, roundSeconds: 0.05 };
  const { inputs } = passes(seated('a', 'snake', withSettings(RULEBOOK, pace))).end;
  const types = inputs.flatMap((input) => ('command' in input ? input.command.type : []));
  expect(types.filter((type) => type === 'peek')).toHaveLength(13);
  expect(types).toEqual(expect.arrayContaining(['move', 'attack', 'say']));
});

test('a person’s whisper is answered after a pause, and before long', () => {
  for (const seed of SEEDS) {
    const table = seated(seed, 'deer');
    const target = (mySeat(table) % 13) + 1;
    const { game } = passes(send(table, 20_000, { type: 'whisper', target, signals: [] }), 'move1').end;
    const answer = game.statements.find(
      ({ seat, whisperedTo }) => seat === target && whisperedTo === mySeat(table),
    );
    expect(answer?.at).toBeGreaterThan(21_000);
    expect(answer?.at).toBeLessThanOrEqual(27_000);
  }
});

test('a bot takes over from a lion who leaves in the middle of a round, and hunts', () => {
  const hunts = SEEDS.map((seed) => {
    const { end } = passes(seated(seed, 'lion'), 'round1');
    const hasCompany = view(end.game, mySeat(end)).company.length > 1;
    const { game } = passes(send(end, end.game.phase.openedAt + 1000, { type: 'leave' })).end;
    return (
      hasCompany &&
      game.log.some(
        ({ event }) => event.type === 'attack' && event.round === 1 && event.attacker === mySeat(end),
      )
    );
  });
  expect(hunts).toContain(true);
});
