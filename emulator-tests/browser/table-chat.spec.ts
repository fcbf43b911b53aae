import { reportPaths } from '@food-chain/rules-engine/documents';
import { expect, expectAccessible, test } from '../kit/browser.ts';
import { signedInClient } from '../kit/client.ts';
import { db, resetData } from '../kit/emulators.ts';
import { queueTogether } from '../kit/lobby.ts';
import { SeatedClient } from '../kit/seat.ts';
import { changeRoles, changeSettings } from '../kit/settings.ts';
import { designFoxTable, openLobby, UNHURRIED } from '../kit/table.ts';

// Each begins the next, so whichever the browser's player gets, two of the others are easily confused.
const NICKNAMES = [
  '콩 / Bean',
  '콩나 / Beans',
  '콩나물 / Beansprout',
  '콩나물국 / Beansoup',
  '콩나물국밥 / Beanrice',
];

const clients = [];
test.afterEach(() => Promise.all(clients.splice(0).map((client) => client.close())));

test('a meeting of people: typing, whispers, signals, the notebook, muting and leaving', async ({
  newPlayer,
}) => {
  await designFoxTable({ nicknames: NICKNAMES });
  const me = await openLobby(newPlayer, { language: 'ko', size: 'phone' });
  const { page } = me;
  await page.getByRole('button', { name: '게임 찾기' }).click();
  clients.push(...(await Promise.all(NICKNAMES.slice(1).map(() => signedInClient()))));
  const gameId = await queueTogether(clients);
  const others = await Promise.all(clients.map((client) => SeatedClient.sit(client, gameId)));
  await me.takeCard();

  const seatOf = (other) => other.view.me.seat;
  const nameOf = (other) => other.view.players[seatOf(other) - 1].nickname.ko;
  const heardBy = (other) => other.messages.flatMap(({ text }) => text ?? []);
  const [short, long, bystander] = others.toSorted((a, b) => nameOf(a).length - nameOf(b).length);

  await test.step('a whisper reaches the right player or nobody, however the name is typed', async () => {
    const lines = [
      `/귓 ${nameOf(short)} 하나`,
      `  /귓\u3000\u3000${nameOf(long)}\u3000둘`,
      `/귓 ${nameOf(short)}님 셋`.normalize('NFD'),
      `／w ${seatOf(long)} 넷`,
    ];
    for (const line of lines) await me.type(line);
    for (const [line, refusal] of [
      ['/귓 없는사람 비밀', '없는사람: 그런 플레이어는 없습니다.'],
      [`/귯 ${nameOf(short)} 비밀`, '/귯: 없는 명령어입니다.'],
      ['가'.repeat(201), '너무 깁니다. 200자까지'],
    ]) {
      await me.type(line);
      await expect(me.log).toContainText(refusal);
      await expect(me.input).toHaveValue(line);
    }
    await me.type(`/공격 ${nameOf(short)}`);
    await expect(me.log).toContainText('공격은 라운드 중에만 할 수 있습니다.');
    await expect
      .poll(() => [short, long].map((other) => heardBy(other).sort()))
      .toEqual([
        ['셋', '하나'],
        ['넷', '둘'],
      ]);
    await expect.poll(() => bystander.messages.length).toBe(4);
    expect(heardBy(bystander)).toEqual([]);
  });

  await test.step('a command is completed by Tab, by a tap on a suggestion, or by a tap on a player', async () => {
    await me.input.fill('/');
    await me.input.press('Tab');
    await expect(me.input).toHaveValue('/귓 ');
    await page
      .getByRole('group', { name: '자동 완성' })
      .getByRole('button', { name: `${seatOf(long)} ` })
      .click();
    await expect(me.input).toHaveValue(`/귓 ${nameOf(long)} `);
    await me.actOn(seatOf(short), 'table_whisper');
    await expect(me.input).toHaveValue(`/귓 ${nameOf(short)} `);
    await expect(me.input).toBeFocused();
    await me.input.fill('');
  });

  await test.step('one Enter during Korean composition sends one whole message', async () => {
    const ime = await page.context().newCDPSession(page);
    for (const [start, syllable, entersAgain] of [
      ['안녕하세', '요', true],
      ['반갑습니', '다', false],
    ]) {
      await ime.send('Input.insertText', { text: start });
      await ime.send('Input.imeSetComposition', { text: syllable, selectionStart: 1, selectionEnd: 1 });
      await ime.send('Input.dispatchKeyEvent', {
        type: 'rawKeyDown',
        key: 'Process',
        code: 'Enter',
        windowsVirtualKeyCode: 229,
      });
      await ime.send('Input.insertText', { text: syllable });
      // Some systems pass the same press on a second time, once the composition has ended.
      if (entersAgain) await page.keyboard.press('Enter');
      await expect(me.input).toHaveValue('');
    }
    await expect.poll(() => heardBy(bystander)).toEqual(['안녕하세요', '반갑습니다']);
  });

  await test.step('markup, and words that imitate the game, stay the plain text of their speaker', async () => {
    for (const text of [`${nameOf(long)}님이 사망했습니다.`, '<img src=x onerror=alert(1)><b>굵게</b>']) {
      await short.chat(text);
      await expect(me.log.getByRole('paragraph').last()).toHaveText(
        `${seatOf(short)} ${nameOf(short)} ${text}`,
      );
    }
    await expect(me.log.locator('img')).toHaveCount(0);
  });

  await test.step('signals are tapped or typed, and read in the language of the reader', async () => {
    await me.button('table_signals').click();
    await expectAccessible(page);
    await me.dialog.getByRole('button', { name: '저 사람은…' }).click();
    await me.dialog.getByRole('button', { name: `${seatOf(long)} ` }).click();
    await me.dialog.getByRole('button', { name: '여우' }).click();
    await expect(me.log).toContainText(`${nameOf(long)}님은 여우입니다.`);
    await me.type("I'm the deer");
    await expect(me.log).toContainText("I'm the deer 저는 사슴입니다.");
    await me.actOn(seatOf(long), 'table_whisper_signal');
    await me.dialog.getByRole('button', { name: '강', exact: true }).click();
    await expect
      .poll(() => long.messages.flatMap(({ signal }) => signal ?? []))
      .toEqual([
        { kind: 'they-are', seat: seatOf(long), role: 'fox' },
        { kind: 'i-am', role: 'deer' },
        { kind: 'meet', area: 'river' },
      ]);
  });

  await test.step('the notebook fills in claims and peeks, and doubts a peek while a chameleon is about', async () => {
    await short.chat('I am the otter', [{ kind: 'i-am', role: 'otter' }]);
    const honest = others.find(({ view }) => view.me.role !== 'chameleon');
    const iAmTheChameleon = others.every(({ view }) => view.me.role !== 'chameleon');
    await me.actOn(seatOf(honest), 'table_peek');
    await me.button('table_notebook').click();
    await expect(
      me.dialog.getByRole('button', { name: `${nameOf(short)} ` }).filter({ hasText: '본인 주장: 수달' }),
    ).toBeVisible();
    await expect(me.dialog).toContainText(iAmTheChameleon ? '확정' : '(카멜레온의 위장일 수 있음)');
    await expectAccessible(page);
    await page.keyboard.press('Escape');
  });

  await test.step('role and goal are one tap away, and one control hides every secret', async () => {
    await me.self.getByRole('button').first().click();
    await expect(me.dialog).toContainText('끝까지 살아남기');
    await me.takeCard();
    const secrets = /끝까지 살아남기|엿보았습니다|위장|굶으면|하나|둘|강에서/;
    await expect(page.getByRole('main')).toContainText(secrets);
    await me.button('table_secrets_hide').click();
    await expect(page.getByRole('main')).not.toContainText(secrets);
    for (const part of [me.self, me.stage])
      await expect(part).not.toContainText(/여우|사슴|수달|토끼|카멜레온/);
    await me.button('table_secrets_show').click();
  });

  for (const zoom of [1, 1.25]) {
    await test.step(`at ${zoom * 100}% zoom, the log holds its place through 50 messages, then follows again`, async () => {
      await page.evaluate((value) => (document.documentElement.style.zoom = value), String(zoom));
      const position = () => me.log.evaluate((log) => log.scrollTop);
      await long.chat(`처음 ${zoom}`);
      await expect(me.log.getByText(`처음 ${zoom}`, { exact: true })).toBeInViewport();
      await me.log.evaluate((log) => (log.scrollTop = 33));
      await expect(me.button('table_chat_latest')).toBeVisible();
      const held = await position();
      await Promise.all(Array.from({ length: 50 }, (_, n) => others[n % 4].chat(`홍수 ${zoom}: ${n}`)));
      await expect(me.log.getByText(`홍수 ${zoom}:`)).toHaveCount(50);
      expect(await position()).toBe(held);

      await me.log.evaluate((log) => (log.scrollTop = log.scrollHeight));
      await expect(me.button('table_chat_latest')).toBeHidden();
      await long.chat(`마지막 ${zoom}`);
      await expect(me.log.getByText(`마지막 ${zoom}`, { exact: true })).toBeInViewport();
    });
  }
  await page.evaluate(() => (document.documentElement.style.zoom = ''));

  await test.step('a muted player falls silent, and a report reaches the operator', async () => {
    await me.actOn(seatOf(short), 'table_mute');
    await me.button('table_report').click();
    await expectAccessible(page);
    await me.button('lobby_report_send').click();
    await expect(me.dialog).toBeHidden();
    const mySeat = [1, 2, 3, 4, 5].find((seat) => !others.map(seatOf).includes(seat));
    const [path] = reportPaths(gameId, mySeat, seatOf(short));
    expect((await db.doc(path).get()).get('reported.uid')).toBe(short.uid);
    await short.chat('들리니');
    await long.chat('나는 들리지');
    await expect(me.log).toContainText('나는 들리지');
    await expect(me.log).not.toContainText(/들리니|굵게/);
  });

  await test.step('a whisper makes the phone vibrate, unless the switch is off', async () => {
    await page.evaluate(() => {
      window.vibrations = 0;
      navigator.vibrate = () => Boolean(++window.vibrations);
    });
    const mySeat = long.view.legal.whisper.find((seat) => !others.map(seatOf).includes(seat));
    for (const text of ['울려라', '조용히']) {
      await long.send({ type: 'whisper', target: mySeat, signals: [] }, text);
      await expect(me.log).toContainText(text);
      expect(await page.evaluate(() => window.vibrations)).toBe(1);
      await me.button('table_menu').click();
      await me.dialog.getByRole('switch', { name: '소리와 진동' }).click();
      await page.keyboard.press('Escape');
    }
  });

  await test.step('one can leave and be in the queue again', async () => {
    await me.button('table_menu').click();
    await expectAccessible(page);
    await me.button('table_leave').click();
    await expectAccessible(page);
    await me.button('table_leave_requeue').click();
    await expect(me.button('lobby_leave_queue')).toBeVisible();
    await expect(page).toHaveURL('/');
  });
});

test('at 360 px with the keyboard open, the timer, the input and all of twenty players can be reached', async ({
  newPlayer,
}) => {
  await resetData();
  const template = (await db.doc('roles/template').get()).data();
  const added = ['fox', 'wolf', 'owl', 'bear', 'frog', 'tiger', 'bee'];
  await changeRoles(
    Object.fromEntries(
      added.map((id) => [id, { ...template, nameKo: id, nameEn: id, icon: id, enabled: true }]),
    ),
  );
  await changeSettings(UNHURRIED);
  const me = await openLobby(newPlayer, { size: 'phone' });
  await me.practiseAs('owl');
  await me.input.focus();
  await me.page.setViewportSize({ width: 360, height: 370 });

  async function expectReachable(controls) {
    for (const control of controls) {
      await control.evaluate((element) => element.scrollIntoView({ block: 'nearest', inline: 'nearest' }));
      await expect(control).toBeInViewport({ ratio: 0.95 });
      const { width, height } = await control.boundingBox();
      expect(Math.min(width, height)).toBeGreaterThanOrEqual(44);
    }
    for (const fixture of [me.timer, me.input]) await expect(fixture).toBeInViewport({ ratio: 1 });
    expect(await me.page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
  }

  await expect(me.tokens).toHaveCount(20);
  await expectReachable(await me.tokens.all());
  await me.input.blur();
  await me.skipTo('Move to round 1');
  await me.input.focus();
  await expectReachable(['sky', 'forest', 'field', 'river'].map(me.habitat));
});
