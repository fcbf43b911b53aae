import { expect, test } from 'vitest';
import { Practice, ROUND_1, seeds } from './practice.ts';
import { share } from './turn.ts';

const DEALS = seeds(12);
const from = (seat, statements) => statements.filter((said) => said.seat === seat);

/** What a bot answers to a line that is put to it. */
const rowsFor = (game, seat, text) => game.rowsOf(from(seat, game.asks(text)));

/** Plays each deal in which `scene` comes about, and there must be some. */
function whenever(role, scene, check) {
  const games = DEALS.map((seed) => new Practice(seed, role));
  const found = games.map((game) => [game, scene(game)]).filter(([, seat]) => seat);
  expect(found.length).toBeGreaterThanOrEqual(3);
  for (const [game, seat] of found) check(game, seat);
}

test('a bot that has asked why takes the next line for a reason', () => {
  whenever(
    'deer',
    (game) => rowsFor(game.at(2), 5, '/귓 5 7번 사자 아니야').includes('ask-why') && 5,
    (game, seat) => expect(rowsFor(game, seat, '/귓 5 꿈에 나왔거든')).toContain('heard-reason'),
  );
});

test('a bot that wanted the other to go first keeps its side of the trade', () => {
  whenever(
    'deer',
    (game) => {
      const asked = game.at(40).asks('엿본 거 교환할 사람');
      return asked.find((said) => game.rowsOf([said]).includes('you-go-first'))?.seat;
    },
    (game, seat) => {
      const rows = rowsFor(game, seat, `/귓 ${seat} ${seat === 7 ? 8 : 7}번 엿봤는데 수달이야`);
      expect(rows.filter((row) => ['saw', 'saw-you'].includes(row))).not.toEqual([]);
    },
  );
});

test('a bot that the speaker has eaten brings that up, whatever it is told', () => {
  whenever(
    'lion',
    (game) => {
      game.at(62).does({ type: 'move', area: 'river' }).at(ROUND_1);
      const prey = game.view.company.find((seat) =>
        ['plover', 'crow', 'rat'].includes(game.player(seat).role),
      );
      return prey && game.does({ type: 'attack', target: prey }).player(prey).death && prey;
    },
    (game, seat) => {
      while (game.view.phase.kind !== 'blame') game.at(game.now / 1000 + 1);
      const before = game.table.game.statements.length;
      game.asks(`${seat}번 아직 삐졌냐`);
      expect(game.rowsOf(from(seat, game.table.game.statements.slice(before)))).toContain('grudge');
    },
  );
});

test('the crow is courted, and the player that it backs is told so', () => {
  for (const seed of DEALS) {
    const game = new Practice(seed, 'crow').at(2);
    expect(game.rowsOf(game.asks('나한테 어필해 봐'))).toContain('pick-me');
    expect(rowsFor(game, 5, '5번한테 걸었다')).toContain('no-pressure');
  }
});

test('a place that is named in a round is said to be for the next', () => {
  const rows = DEALS.flatMap((seed) => {
    const game = new Practice(seed, 'deer').at(ROUND_1);
    game.asks('다들 다음에 어디 가?');
    return game.rowsOf(game.table.game.statements.filter(({ round }) => round === 1));
  });
  expect(rows).toContain('going-next');
  expect(rows).not.toContain('going');
});

test('a call for a later round does not move the allies in the first', () => {
  const places = DEALS.flatMap((seed) => {
    const game = new Practice(seed, 'deer')
      .at(2)
      .says('나 사슴 1라는 들로 모이고 3라는 숲에서 보자')
      .at(ROUND_1);
    return ['otter', 'rabbit', 'mallard'].map((role) => game.player(game.seat(role)).area);
  });
  expect(share(places.map((area) => area === 'field'))).toBeGreaterThanOrEqual(0.75);
});

test('nobody takes as their own a line that is put to a player who has died', () => {
  whenever(
    'lion',
    (game) => {
      game.at(62).does({ type: 'move', area: 'river' }).at(ROUND_1);
      const prey = game.view.company.find((seat) =>
        ['plover', 'crow', 'rat'].includes(game.player(seat).role),
      );
      const isWatched = prey && game.does({ type: 'attack', target: prey }).view.company.length > 1;
      return isWatched && game.player(prey).death && prey;
    },
    (game, seat) => expect(game.rowsOf(game.asks(`${seat}번 너 때문이야`))).toContain('dead-cannot-hear'),
  );
});

test('asked afterwards why it lied, a bot says why', () => {
  for (const seed of DEALS.slice(0, 4)) {
    const game = new Practice(seed, 'crow').at(2);
    for (let seat = 2; seat < 8; seat++) game.asks(`${seat}번 너 뭐야?`);
    while (game.view.phase.kind !== 'blame') game.at(game.now / 1000 + 1);
    const claims = game.table.game.statements.flatMap(({ seat, signals }) =>
      signals.flatMap(({ kind, role }) => (kind === 'i-am' && role !== game.player(seat).role ? seat : [])),
    );
    const [liar] = claims;
    expect(rowsFor(game, liar, `${liar}번 왜 구라 쳤어?`)).toContain('why-lied');
  }
});

test('a bot disputes a claim of its own animal once, and does not go on about it', () => {
  whenever(
    'deer',
    (game) => {
      const otter = game.at(2).seat('otter');
      return rowsFor(game, otter, '나 수달이야').includes('doubt') && otter;
    },
    (game, seat) => expect(rowsFor(game, seat, `${seat}번아 내가 수달이라고`)).toEqual(['old-quarrel']),
  );
});

test('a truce between two is answered, and a wrong guess at the animal is put right', () => {
  for (const seed of DEALS) {
    const game = new Practice(seed, 'hyena').at(2);
    const otter = game.seat('otter');
    expect(rowsFor(game, otter, `/귓 ${otter} 독수리님 나 하이에나임 서로 안 물기 ㅇㅋ?`)).toEqual([
      'deny',
      'truce',
    ]);
  }
});

test('a call to stay is a call to the place where they stand', () => {
  const game = new Practice(DEALS[0], 'deer').at(62).does({ type: 'move', area: 'forest' }).at(ROUND_1);
  expect(game.says('다음에도 여기서 보자').table.game.statements.at(-1).implied).toEqual([
    { kind: 'meet', area: 'forest' },
  ]);
});

test('the lion does not call its rat a liar for covering for it', () => {
  const rows = DEALS.flatMap((seed) => {
    const game = new Practice(seed, 'rat').at(2);
    const lion = game.seat('lion');
    game.asks(`/귓 ${lion} 사자님 저 쥐예요`);
    return rowsFor(game, lion, `${lion}번 내가 봤는데 토끼임`);
  });
  expect(rows).toContain('plays-along');
  expect(rows).not.toContain('doubt');
});

test('asked how many have died, a bot counts the dead', () => {
  const game = new Practice(DEALS[0], 'snake').at(2);
  expect(game.rowsOf(game.asks('몇 명 죽었어?'))).toContain('nobody-dead');
  expect(game.at(150).rowsOf(game.asks('몇 명 죽었어?'))).toContain('toll');
});

test('a call to an animal is not answered as a question about it', () => {
  const rows = DEALS.flatMap((seed) => {
    const game = new Practice(seed, 'hyena').at(2);
    return game.rowsOf(game.asks('사자 있으면 나한테 귓 좀'));
  });
  expect(rows).toContain('why-looking');
  expect(rows).not.toContain('who-unknown');
});

test('a demand for its peek is answered, though the grammar finds no signal in it', () => {
  for (const seed of DEALS) {
    const [row] = rowsFor(
      new Practice(seed, 'deer', { language: 'en' }).at(40),
      5,
      '5 u got a peek, cough up',
    );
    expect(row).toMatch(/^(saw|peek-)/);
  }
});

test('a bot that is asked two things answers both', () => {
  for (const seed of DEALS) {
    const game = new Practice(seed, 'deer').at(2);
    const otter = game.seat('otter');
    const said = from(otter, game.asks(`/귓 ${otter} 나 사슴이야 너 수달이지? 어디로 갈거야`));
    expect(said.flatMap(({ signals }) => signals.map(({ kind }) => kind))).toEqual([
      'i-am',
      expect.stringMatching(/meet|going/),
    ]);
  }
});
