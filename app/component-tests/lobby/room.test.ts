import { HOST_ANSWER_MS } from '../../../rules-engine/src/lobby/hosting.ts';
import { afterEach, describe, expect, test } from 'vitest';
import { page, userEvent } from 'vitest/browser';
import { goto } from '../kit/router.svelte.ts';
import { language } from '#lib/ui/language.svelte.ts';
import { doubleTap, expectAccessible, resize, screenshot } from '../kit/screen.ts';
import { button, CODE, dialog, forgetServer, ME, MemoryLobby, path, visit } from './kit.ts';

afterEach(forgetServer);

const ROOM = `/room/${CODE}`;
const roomOf = (...names) => new MemoryLobby().gather(names);
const member = (name) =>
  page
    .getByRole('list', { name: /People|참가자/ })
    .getByRole('listitem')
    .filter({ hasText: name });
const crownOf = (name) => member(name).getByRole('img', { name: 'Host' });
const sees = (text) => expect.element(page.getByText(text, { exact: false })).toBeVisible();

async function submit(label, text) {
  await page.getByRole('textbox', { name: label, exact: false }).fill(text);
  await userEvent.keyboard('{Enter}');
}

describe('coming in', () => {
  test.each(['bcdf2', 'ㅠㅊㅇㄹ2'])(
    'the code %s opens the room, and a wrong one is told so',
    async (typed) => {
      await visit(roomOf('Ana'), '/');
      await button('Play with friends').click();
      await submit('room code', '22222');
      await sees('No room has that code');
      await submit('room code', typed);
      await sees('You are invited');
    },
  );

  test('a link that picked up punctuation opens, and a blank or borrowed name is refused', async () => {
    language.current = 'ko';
    await visit(roomOf('Ana'), `${ROOM})`);
    await submit('내 이름', '\u3164\u200b');
    await sees('이름을 입력해 주세요.');
    await submit('내 이름', ' a n a\u3164');
    await sees('이 방에 같은 이름이 있습니다.');
    await submit('내 이름', '🇰🇷민수');
    await sees('Ana님이 시작하기를 기다리는 중');
    expect(member('민수').element().querySelector('i').textContent).toBe('🇰🇷');
    await screenshot('room-phone');
  });

  test('a full room says so', async () => {
    await visit(roomOf(...Array.from({ length: 30 }, (_, n) => `Guest ${n}`)), ROOM);
    await sees('This room is full: it holds 30 people.');
  });

  test('someone in the queue is told that a room ends their wait', async () => {
    const server = roomOf('Ana');
    server.change({ queue: { since: 0, botsSince: null, lapsed: false } });
    await visit(server, ROOM);
    await sees('Going into a room takes you out of the queue.');
  });

  test('an invitation that is opened in blame time stays open, with a way back to the game', async () => {
    const server = roomOf('Ana');
    server.change({ currentGame: 'ending' });
    await visit(server, ROOM);
    await submit('Your name', 'Me');
    await expect.element(member('Me')).toBeVisible();
    await expect
      .element(page.getByRole('link', { name: 'Back to the game' }))
      .toHaveAttribute('href', '/game/ending');
    expect(path()).toBe(ROOM);
  });

  test('a player who opens their own room’s link in mid-game goes to the table', async () => {
    const server = roomOf('Me');
    server.as(ME, { type: 'start-room' });
    await visit(server, ROOM);
    await expect.poll(path).toBe('/game/friendly');
  });
});

describe('inside', () => {
  test('chat stays text on its own line, whatever a script sends', async () => {
    const server = await visit(roomOf('Ana', 'Me'), ROOM);
    server.say('Ana', `<img src=x>\u2028Me\u202e\u0085hi${'\u0301'.repeat(100)}`);
    await sees('<img src=x>');
    expect(page.getByRole('log').element().textContent.trim()).toBe(
      `Ana <img src=x> Me hí${'\u0301'.repeat(3)}`,
    );
  });

  test('a mute outlasts a reload, and the muted member’s leaving and coming back', async () => {
    const server = await visit(roomOf('Ana', 'Me', 'Pest'), ROOM);
    server.say('Ana', 'hello');
    await member('Pest').click();
    await button('Mute').click();
    server.as('Pest', { type: 'leave-room' });
    server.as('Pest', { type: 'enter-room', name: 'Angel' });
    server.say('Angel', 'booooo');
    await visit(server, ROOM);
    await expect.element(page.getByRole('log')).toHaveTextContent('Ana hello');
    await member('Angel').click();
    await button('Unmute').click();
    await sees('booooo');
  });

  test('a removed member is told on any page, and a draft never changes room', async () => {
    const server = await visit(roomOf('Ana', 'Me').gather(['Ben'], 'GGGGG'), ROOM);
    await page.getByRole('textbox').fill('only for the first room');
    await goto('/rules');
    server.as('Ana', { type: 'remove-member', member: 2 });
    await expect.element(dialog(`Room ${CODE}`)).toMatchTextContent('The host removed you from this room.');
    await button(/^OK$/).click();
    await goto(ROOM);
    await expect.element(page.getByRole('alert')).toMatchTextContent('The host removed you from this room.');
    await goto('/room/GGGGG');
    await submit('Your name', 'Me');
    await expect.element(page.getByRole('textbox', { name: 'Message the room' })).toHaveValue('');
  });

  test('the room’s code can be shown as a QR code', async () => {
    await visit(roomOf('Me'), ROOM);
    await button('QR code').click();
    await expect.element(page.getByRole('img', { name: 'QR code' })).toBeVisible();
  });

  test('a lost view of the room is asked for again', async () => {
    const server = roomOf('Ana', 'Me');
    server.store(`room ${CODE}`, null);
    await visit(server, ROOM);
    await expect.element(member('Ana')).toBeVisible();
  });
});

describe('the host', () => {
  test('removes one member and hands over to another, and a double tap on a name does neither', async () => {
    await visit(roomOf('Me', 'Ana', 'Pest'), ROOM);
    await doubleTap(member('Pest'));
    await expect.element(dialog('Pest')).toBeVisible();
    await screenshot('member-phone');
    await button('Remove from the room').click();
    await expect.element(member('Pest')).not.toBeInTheDocument();
    await member('Ana').click();
    await button('Make them the host').click();
    await expect.element(crownOf('Ana')).toBeVisible();
    await expect.element(button(/^Start/)).not.toBeInTheDocument();
  });

  test('is replaced by a member whose call goes unanswered, with no sweep', async () => {
    await resize('desktop');
    const server = await visit(roomOf('Ana', 'Me'), ROOM);
    await button('Ask to be the host').click();
    await sees('Me becomes the host unless Ana answers.');
    await expectAccessible();
    await screenshot('call-host-desktop');
    server.aheadMs = HOST_ANSWER_MS;
    await expect.element(crownOf('Me')).toBeVisible();
    await expect.element(button(/^Start/)).toBeVisible();
  });

  test('is asked on any page, and stays by answering', async () => {
    const server = await visit(roomOf('Me', 'Ana'), '/colosseum');
    server.as('Ana', { type: 'call-host' });
    await button('I am here').click();
    server.aheadMs = HOST_ANSWER_MS;
    server.sweep();
    await goto(ROOM);
    await expect.element(crownOf('Me')).toBeVisible();
  });
});

describe('a claim to a seat', () => {
  function playing(...names) {
    const server = roomOf(...names);
    server.as(names[0] === 'Me' ? ME : names[0], { type: 'start-room' });
    return server;
  }

  async function claim(server, name) {
    await visit(server, ROOM);
    await button('Already in this room on another device?').click();
    await submit('The name you were using', name);
  }

  test('is put to the seat’s own device, where a tap meant for the game does not answer it', async () => {
    const server = await visit(playing('Ana', 'Me'), '/game/friendly');
    server.as('thief', { type: 'claim-seat', name: 'Me' });
    (await button('Yes, move it').findElement()).click();
    await screenshot('own-claim-phone');
    await button('No, keep it').click();
    await expect.element(dialog()).not.toBeInTheDocument();
    expect(server.asked).toMatchObject([{ type: 'judge-claim', approve: false }]);
    expect(server.player.currentGame).toBe('friendly');
  });

  test('that was granted while the device was gone can be undone from it', async () => {
    const server = playing('Ana', 'Me');
    server.absent = [ME];
    server.as('thief', { type: 'claim-seat', name: 'Me' });
    server.as('Ana', { type: 'judge-claim', claim: 3, approve: true });
    server.absent = [];
    await visit(server, '/');
    await expect.element(dialog('Your seat has moved')).toBeVisible();
    await expectAccessible();
    await screenshot('seat-moved-phone');
    await button('Take it back').click();
    await expect.poll(path).toBe('/game/friendly');
  });

  test('that is refused says so, even after a reload, and one that is cancelled does not', async () => {
    const server = playing('Ana', 'Ben');
    await claim(server, 'Ben');
    await sees('Waiting to carry on as Ben');
    await screenshot('claim-wait-phone');
    await button('Cancel').click();
    await expect.element(page.getByRole('textbox')).toBeVisible();
    await expect.element(dialog()).not.toBeInTheDocument();

    await claim(server, 'Ben');
    await sees('Waiting to carry on as Ben');
    server.as('Ben', { type: 'judge-claim', claim: server.player.room.claiming.id, approve: false });
    await visit(server, ROOM);
    await sees('Your request to carry on as Ben was declined.');
  });

  test('that nobody can judge says so', async () => {
    const server = playing('Ana');
    server.absent = ['Ana'];
    await claim(server, 'Ana');
    await sees('Nobody in the room is there to confirm that you are Ana.');
  });
});
