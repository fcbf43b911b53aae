import { expect, test } from 'vitest';
import { replayOf, spectatorView } from '../../src/food-chain/index.ts';
import { dealt, inMeeting, inRound } from './kit.ts';

const story = () =>
  inMeeting({ rounds: 2 })
    .peek('rat', 'lion')
    .nextRound({ forest: ['lion'] })
    .attack('lion', 'snake')
    .attack('otter', 'plover')
    .attack('hyena', 'deer')
    .nextRound();

test('a view lists exactly what its player may do now', () => {
  const game = inMeeting();
  const { legal } = game.view('crow');
  const others = game.game.players.map(({ seat }) => seat).filter((seat) => seat !== game.seat('crow'));
  expect(legal).toEqual({
    peek: others,
    use: { prediction: others },
    whisper: others,
    move: ['river', 'sky', 'field', 'forest'],
    attack: [],
    fastForward: null,
  });
  expect(game.view('chameleon').legal.use.disguise).toHaveLength(12);
  const round = inRound();
  expect(round.animals(round.view('lion').legal.attack)).toEqual(['deer', 'hyena']);
});

test("a player's own part of a view has these fields and no others", () => {
  const game = dealt().predict('crow', 'rat').nextRound();
  expect(game.view('crow').me).toEqual({
    seat: game.seat('crow'),
    role: 'crow',
    abilities: { prediction: game.seat('rat') },
    peeks: [],
    peeksLeft: 0,
    choice: null,
    area: 'sky',
    attacksLeft: 1,
    ate: false,
    hunger: 0,
    death: null,
    askedToFastForward: false,
    left: false,
    away: false,
  });
});

test('the living see their company during a round only', () => {
  const game = inRound();
  expect(game.animals(game.view('lion').company)).toEqual(['deer', 'hyena', 'lion']);
  expect([inMeeting().view('lion').company, game.wait().view('deer').company]).toEqual([[], []]);
});

test('a spectator sees the table, the phases and the deaths, and nothing else', () => {
  const { game } = story();
  const { events, players, ...rest } = spectatorView(game);
  expect(new Set(events.map(({ type }) => type))).toEqual(new Set(['phase', 'died']));
  expect(players).toEqual(
    game.players.map(({ seat, nickname, death }) => ({ seat, nickname, alive: !death })),
  );
  expect(rest).toEqual({
    roles: game.ruleset.roles,
    rules: { rounds: 2, allianceRule: 'all-alive', attacksPerRound: 1, hungerRule: 'consecutive' },
    phase: game.phase,
    botCount: 0,
    results: null,
    payouts: null,
    house: { predatorsToPeople: false, openMap: false, holdsBlame: false },
  });
});

test('the replay tells who peeked, who stood where, why each attack ended as it did, and who starved', () => {
  const game = story().until('blame');
  const { peeks, rounds, players } = replayOf(game.game);
  const attack = (attacker, target, outcome, reason) => ({
    attacker: game.seat(attacker),
    target: game.seat(target),
    outcome,
    reason,
  });
  expect(peeks).toEqual([{ seat: game.seat('rat'), target: game.seat('lion'), seen: 'lion' }]);
  expect(rounds.map(({ attacks }) => attacks)).toEqual([
    [
      attack('lion', 'snake', 'backfire', 'venom'),
      attack('otter', 'plover', 'nothing', 'equal'),
      attack('hyena', 'deer', 'kill', 'stronger'),
    ],
    [],
  ]);
  expect(rounds.map(({ areas }) => game.animals(areas.field))).toEqual([['deer', 'hyena'], ['hyena']]);
  expect(Object.keys(rounds[0].areas)).toEqual(['river', 'sky', 'field', 'forest']);
  expect(rounds.map(({ starved }) => game.animals(starved))).toEqual([[], ['crocodile', 'eagle']]);
  expect(players).toEqual(
    game
      .view('rat')
      .results.map((standing, index) => ({ ...standing, nickname: game.game.players[index].nickname })),
  );
});

test('the results say which seats were bots', () => {
  const { game } = dealt().until('blame');
  const players = game.players.map((player) => (player.seat === 2 ? { ...player, person: null } : player));
  const { results, botCount } = spectatorView({ ...game, players });
  expect([results.filter(({ bot }) => bot).map(({ seat }) => seat), botCount]).toEqual([[2], 1]);
});
