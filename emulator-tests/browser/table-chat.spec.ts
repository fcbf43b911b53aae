// What only a real server can show. The rest of the chat is in app/component-tests/table.
import { adminQuery, QUERIES } from '@food-chain/rules-engine/documents';
import { expect, expectAccessible, test } from '../kit/browser.ts';
import { signedInClient } from '../kit/client.ts';
import { db } from '../kit/emulators.ts';
import { queueTogether } from '../kit/lobby.ts';
import { SeatedClient } from '../kit/seat.ts';
import { designFoxTable, openLobby, Screen } from '../kit/table.ts';

const clients = [];
test.afterEach(() => Promise.all(clients.splice(0).map((client) => client.close())));

test('in a meeting of people, lines and whispers reach their readers, and a report the operator', async ({
  newPlayer,
}) => {
  await designFoxTable();
  const me = await openLobby(newPlayer, { language: 'ko', size: 'phone' });
  const { page } = me;
  await page.getByRole('button', { name: '게임 찾기' }).click();
  clients.push(...(await Promise.all(Array.from({ length: 4 }, () => signedInClient()))));
  const gameId = await queueTogether(clients);
  const others = await Promise.all(clients.map((client) => SeatedClient.sit(client, gameId)));
  await me.takeCard();

  const seatOf = (other) => other.view.me.seat;
  const heardBy = (other) => other.messages.map(({ kind, text, signals }) => [kind, text, signals]);
  const mySeat = [1, 2, 3, 4, 5].find((seat) => !others.map(seatOf).includes(seat));
  const [friend, bystander] = others;

  await test.step('what is typed goes out with its meaning, and a whisper to one player only', async () => {
    const line = ['chat', '나 사슴', [{ kind: 'i-am', role: 'deer' }]];
    await me.type('나 사슴');
    await expect.poll(() => heardBy(bystander)).toEqual([line]);
    await me.type(`/귓 ${seatOf(friend)} 강에서 보자`);
    await expect
      .poll(() => heardBy(friend))
      .toContainEqual(['whisper', '강에서 보자', [{ kind: 'meet', area: 'river' }]]);
    await expect.poll(() => heardBy(bystander)).toEqual([line, ['whisper-notice', undefined, undefined]]);
  });

  await test.step('what others say arrives with its meaning', async () => {
    await friend.chat('I am the otter', [{ kind: 'i-am', role: 'otter' }]);
    await expect(me.log).toContainText('I am the otter 저는 수달입니다.');
    await expect(me.token(seatOf(friend))).toContainText('본인 주장: 수달');
    await friend.send({ type: 'whisper', target: mySeat, signals: [] }, '비밀');
    await expect(me.log).toContainText('나에게 귓속말 비밀');
  });

  await test.step('a report reaches the operator', async () => {
    await me.actOn(seatOf(friend), 'table_report');
    await expectAccessible(page);
    await me.button('lobby_report_send').click();
    await expect(me.dialog).toBeHidden();
    const { docs } = await adminQuery(db, QUERIES.latestReportsAbout(friend.uid)).get();
    expect(docs.map((report) => report.get('gameId'))).toEqual([gameId]);
  });

  await test.step('one can leave and be in the queue again', async () => {
    await me.button('table_menu').click();
    await me.button('table_leave').click();
    await me.button('table_leave_requeue').click();
    await expect(me.button('lobby_leave_queue')).toBeVisible();
    await expect(page).toHaveURL('/');
  });
});

test('with cookies and storage blocked, a game can still be played', async ({ newPlayer }) => {
  await designFoxTable();
  const page = await newPlayer({ size: 'phone', reducedMotion: 'reduce' });
  await page.addInitScript(() => {
    const get = () => {
      throw new DOMException('Access is denied for this document.', 'SecurityError');
    };
    for (const name of ['localStorage', 'sessionStorage']) Object.defineProperty(window, name, { get });
    IDBFactory.prototype.open = get;
    Object.defineProperty(Navigator.prototype, 'cookieEnabled', { value: false });
  });
  await page.goto('/');
  const me = new Screen(page);
  await me.practiseAs('Fox');
  const [other] = await me.otherSeats();
  await me.actOn(other, 'table_peek');
  await expect(me.log).toContainText('You peeked at');
  await me.type('no cookies here');
  await expect(me.log).toContainText('no cookies here');
  await me.skipTo('Move to round 1');
});
