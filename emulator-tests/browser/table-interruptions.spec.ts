import { commandsPath, gamePath, messagesPath, viewPath } from '@food-chain/rules-engine/documents';
import { expect, expectAccessible, test } from '../kit/browser.ts';
import { db, TEST_PORTS } from '../kit/emulators.ts';
import { BadLine } from '../kit/proxy.ts';
import { designFoxTable, openLobby, Screen } from '../kit/table.ts';
import { setHidden, uidOf } from '../kit/visitor.ts';

const MINUTE = 60_000;

const stored = async (path) => (await db.collection(path).get()).docs.map((doc) => doc.data());

/** The same player on a device whose clock is off. */
async function onAnotherDevice(newPlayer, screen, offBy) {
  const storageState = await screen.page.context().storageState();
  const page = await newPlayer({ storageState, reducedMotion: 'reduce', size: 'phone' });
  await page.clock.install({ time: Date.now() + offBy });
  const line = await lineFor(page);
  await page.goto(screen.page.url());
  return Object.assign(new Screen(page), { line });
}

async function expectTrueCountdown(screen) {
  const deadline = await screen.deadline();
  await expect(async () => {
    const before = Date.now();
    const shown = Number(await screen.timer.textContent());
    // The countdown rounds up, and may be half a second out on either side.
    expect(shown).toBeLessThanOrEqual((deadline - before) / 1000 + 1.5);
    expect(shown).toBeGreaterThanOrEqual((deadline - Date.now()) / 1000 - 0.5);
  }).toPass({ timeout: MINUTE });
}

/** A bot may roam in one round, but must then come home to the forest. */
async function skipToCompany(screen) {
  await screen.skipTo('Round 1');
  if ((await screen.otherSeats()).length > 0) return 1;
  await screen.skipTo('Move to round 2');
  await screen.skipTo('Round 2');
  return 2;
}

/** Sends all that the page asks of Firestore through a line that the test can spoil. */
async function lineFor(page) {
  const line = await BadLine.open();
  page.on('close', () => line.close());
  await page.route(
    ({ port }) => port === String(TEST_PORTS.firestore),
    (route) =>
      route.continue({ url: route.request().url().replace(`:${TEST_PORTS.firestore}`, `:${line.port}`) }),
  );
  return line;
}

test('a player keeps one seat through leaving another game, refreshes, a second tab and death', async ({
  newPlayer,
}) => {
  await designFoxTable({ rounds: 5 });
  const me = await openLobby(newPlayer);
  await me.practiseAs('Deer');
  const left = me.gameId;
  await me.button('table_menu').click();
  await me.button('table_leave').click();
  await me.button('table_leave').click();
  await me.practiseAs('Fox');
  const { gameId } = me;
  expect(gameId).not.toBe(left);
  await expect(me.tokens).toHaveCount(5);
  const [other] = await me.otherSeats();
  await me.type('remember this');
  await expect
    .poll(() => stored(messagesPath(gameId)))
    .toContainEqual(expect.objectContaining({ text: 'remember this' }));

  async function expectToSurviveRefresh(path = me.page.url()) {
    const before = await Promise.all([me.heading.textContent(), me.self.textContent()]);
    await me.page.goto(path);
    await expect(me.heading).toHaveText(before[0]);
    await expect(me.self).toHaveText(before[1]);
    await expect(me.log).toContainText('remember this');
    expect(me.gameId).toBe(gameId);
    await expectTrueCountdown(me);
  }

  await test.step('the link to the game that was left leads to the new one', () =>
    expectToSurviveRefresh(`/game/${left}`));

  await test.step('a guess outlasts a refresh, and the card is not dealt again', async () => {
    await me.token(other).click();
    await me.dialog.getByRole('button', { name: 'Otter' }).click();
    await expectToSurviveRefresh();
    await expect(me.token(other)).toContainText('Otter?');
    await expect(me.dialog).toBeHidden();
  });

  await test.step('the move outlasts a refresh', async () => {
    await me.skipTo('Move to round 1');
    await expectToSurviveRefresh();
  });

  let round = await skipToCompany(me);
  await test.step('two tabs are one seat with one attack, and closing one changes nothing', async () => {
    await expectToSurviveRefresh();
    const [prey] = await me.otherSeats();
    await me.token(prey).click();
    await expect(me.dialog).toContainText(/They die.*(Deer|Otter|Rabbit|Chameleon)/);
    await expectAccessible(me.page);
    await me.page.keyboard.press('Escape');

    const tab = new Screen(await me.page.context().newPage());
    await tab.page.goto('/');
    await expect(tab.heading).toContainText(`Round ${round}`);
    await Promise.all([me, tab].map((screen) => screen.type(`/attack ${prey}`)));
    const refusals = () => Promise.all([me, tab].map(({ log }) => log.getByText('no attacks left').count()));
    await expect.poll(async () => (await refusals()).sort()).toEqual([0, 1]);
    await tab.page.close();
    await expect(me.log.getByText('attacked')).toHaveCount(1);
    await expect(me.self).toContainText('You have eaten this round');
  });

  await test.step('a dead player who reloads can reach only the graveyard', async () => {
    // The fox starves two rounds after its meal.
    for (const last = round + 2; round < last; round++) {
      await me.skipTo(`Move to round ${round + 1}`);
      await me.skipTo(`Round ${round + 1}`);
    }
    await me.skipTo('Graveyard');
    await expectToSurviveRefresh();
    await me.type(`/w ${other} psst`);
    await expect(me.log).toContainText('You can whisper only in the meeting.');
    await expect(me.input).toHaveValue(`/w ${other} psst`);
    await me.type(`/attack ${other}`);
    await expect(me.log).toContainText('The dead cannot do that.');
    await me.type('boo');
    const said = async () =>
      (await stored(messagesPath(gameId))).flatMap(({ text, channel }) =>
        ['boo', 'psst', 'remember this'].includes(text) ? `${channel}: ${text}` : [],
      );
    await expect
      .poll(async () => (await said()).sort())
      .toEqual(['graveyard: boo', 'meeting: remember this']);
    await expectAccessible(me.page);
  });

  await me.button('table_skip_to_results').click();
  await expect(me.heading).toHaveText('Blame time');
  await expectToSurviveRefresh();
});

test('a wrong clock, a lost connection and a sleeping phone neither mislead nor act late', async ({
  newPlayer,
}) => {
  await designFoxTable();
  const first = await openLobby(newPlayer);
  await first.practiseAs('Fox');
  const [phone, other] = await Promise.all(
    [5, -5].map((minutes) => onAnotherDevice(newPlayer, first, minutes * MINUTE)),
  );
  const { gameId } = first;
  await first.page.close();

  await test.step('clocks five minutes fast and slow both count down truly', async () => {
    await Promise.all([phone, other].map(expectTrueCountdown));
  });

  await test.step('a peek made offline shows nothing, and does not land a phase later', async () => {
    await phone.page.context().setOffline(true);
    const [target] = await phone.otherSeats();
    await phone.actOn(target, 'table_peek');
    await expect(phone.token(target)).toContainText('Sending…');
    await expect(phone.page.getByText('You are offline. Your seat is kept.')).toBeVisible();
    await other.skipTo('Move to round 1');
    await phone.page.context().setOffline(false);
    await expect(phone.heading).toHaveText('Move to round 1');
    await expect(phone.log.getByText('Too late: that phase had ended.')).toHaveCount(1);
    await expect(phone.log).not.toContainText('You peeked');
  });

  await test.step('a hidden tab calls its player back by its title', async () => {
    await setHidden(phone.page, true);
    await skipToCompany(other);
    await expect(phone.page).toHaveTitle(/^🔔 Round \d/);
    await setHidden(phone.page, false);
    await expect(phone.page).toHaveTitle(/^Round \d/);
  });

  await test.step('a phone that wakes says that it is behind, and its stale attack never lands', async () => {
    const round = await other.heading.textContent();
    await expect(phone.heading).toHaveText(round);
    await setHidden(phone.page, true);
    phone.line.silence();
    await setHidden(phone.page, false);
    await expect(phone.page.getByText(/Catching up|You are offline/)).toBeVisible();
    await other.skipTo('Move to round');
    await expect(phone.heading).toHaveText(round);
    const [prey] = await phone.otherSeats();
    await phone.actOn(prey, 'table_attack');
    await expect(phone.token(prey)).toContainText('Sending…');
    await expect(phone.log).not.toContainText('attacked');

    phone.line.restore();
    await expect(phone.heading).toContainText('Move to round');
    await expect(phone.log.getByText('Too late: that phase had ended.')).toHaveCount(2);
    await expect(phone.page.getByText(/Catching up|You are offline/)).toBeHidden();
    const types = (await stored(commandsPath(gameId))).map(({ command }) => command.type);
    expect(new Set(types.filter((type) => type !== 'nudge'))).toEqual(new Set(['fast-forward']));
  });
});

test('a game outlasts a dead line, a reload on it and a deploy, and a lost game is named', async ({
  newPlayer,
}) => {
  await designFoxTable({ rounds: 1, blameSeconds: 600 });
  const page = await newPlayer({ size: 'phone', reducedMotion: 'reduce', serviceWorkers: 'block' });
  const line = await lineFor(page);
  let loads = 0;
  page.on('load', () => loads++);
  await page.goto('/');
  const me = new Screen(page);
  await me.practiseAs('Deer');
  const { gameId } = me;
  const trouble = page.getByText(/Catching up|You are offline/);
  const copiesOf = async (words) =>
    (await stored(messagesPath(gameId))).filter(({ text }) => text === words).length;

  await test.step('a line that dies in silence is shown, and mends itself', async () => {
    line.silence();
    await expect(trouble).toBeVisible();
    await me.type('from the tunnel');
    await expect(me.log.getByText('Waiting to send')).toBeVisible();
    line.restore();
    await expect(trouble).toBeHidden();
    await expect(me.log.getByText('Waiting to send')).toBeHidden();
    expect(await copiesOf('from the tunnel')).toBe(1);
  });

  await test.step('a line, a whisper and a draft outlast a reload with no connection', async () => {
    const [other] = await me.otherSeats();
    line.cut();
    await me.type('kept line');
    await me.type(`/w ${other} kept whisper`);
    await me.input.fill('kept draft');
    await expect(me.log.getByText('Waiting to send')).toHaveCount(2);
    await page.reload();
    await expect(page.getByText('Messages kept, and waiting to be sent: 2')).toBeVisible();
    line.restore();
    await expect(me.input).toHaveValue('kept draft');
    await expect(me.log.getByText(/kept line|kept whisper/)).toHaveCount(2);
    await expect(me.log.getByText('Waiting to send')).toHaveCount(0);
    expect(await Promise.all(['kept line', 'kept whisper'].map(copiesOf))).toEqual([1, 1]);
  });

  await test.step('a view of a newer release reloads the page once, into the same seat', async () => {
    await page.goto(page.url());
    await expect(me.heading).toBeVisible();
    const view = db.doc(viewPath(gameId, await uidOf(page)));
    const [version, before] = [(await view.get()).get('version'), loads];
    await view.update({ version: version + 1 });
    await expect.poll(() => loads).toBe(before + 1);
    await expect(page.getByText('This game needs a newer version of the page.')).toBeVisible();
    await view.update({ version });
    await expect(me.log).toContainText('kept line');
    expect([me.gameId, loads]).toEqual([gameId, before + 1]);
  });

  await test.step('the result shows after a deploy has removed the scripts that the page had yet to fetch', async () => {
    await page.goto(page.url());
    await me.button('table_skip_phase').waitFor();
    for (const phase of ['Move to round 1', 'Round 1', 'Blame time']) await me.skipTo(phase);
    const before = loads;
    let isOldPage = true;
    page.on('request', (request) => (isOldPage &&= !request.isNavigationRequest()));
    await page.route('**/_app/immutable/**', (route) =>
      isOldPage ? route.fulfill({ status: 404 }) : route.fallback(),
    );
    await page.route('**/_app/version.json', (route) =>
      isOldPage ? route.fulfill({ json: { version: 'next' } }) : route.fallback(),
    );
    await me.button('table_results_lobby').click();
    await expect(page.getByRole('link', { name: me.words('lobby_result_replay') })).toBeVisible();
    await expect(page).toHaveURL('/');
    await expect.poll(() => loads).toBe(before + 1);
  });

  await test.step('a player whose game is deleted is told, and is free', async () => {
    await me.practiseAs('Deer');
    await db.doc(gamePath(me.gameId)).delete();
    await expect(me.dialog).toContainText('The game was lost');
    await me.button('lobby_notice_ok').click();
    await page.getByRole('link', { name: me.words('table_results_lobby') }).click();
    await expect(me.pickAnimal).toBeEnabled();
  });
});
