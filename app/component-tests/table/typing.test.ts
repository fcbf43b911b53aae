import { beforeEach, describe, expect, test } from 'vitest';
import { cdp, page, userEvent } from 'vitest/browser';
import { language } from '#lib/ui/language.svelte.ts';
import { doubleTap, expectAccessible, screenshot } from '../kit/screen.ts';
import { button, dialog, input, log, press, ROLES, sitAs, token, type } from '../kit/table.ts';

const heardBy = (link, animal) => link.readBy(animal).flatMap(({ text }) => text || []);

describe('in Korean, among names that begin one another', () => {
  const roles = ROLES.filter(({ id }) => ['lion', 'deer', 'otter', 'rabbit', 'rat'].includes(id));
  const nicknames = ['콩', '콩나', '콩나물', '콩나물국', '콩나물국밥'].map((ko) => ({
    ko,
    en: `B${'e'.repeat(ko.length)}n`,
  }));
  let link, name, short, long, bystander;

  beforeEach(async () => {
    language.current = 'ko';
    link = await sitAs('deer', { roles, settings: { nicknames } });
    name = (animal) => link.nickname(animal, 'ko');
    [short, long, bystander] = ['lion', 'otter', 'rabbit'].sort((a, b) => name(a).length - name(b).length);
  });

  test('a whisper reaches the right player, however the name is typed', async () => {
    await type(`/귓 ${name(short)} 하나`);
    await type(`  /귓\u3000\u3000${name(long)}\u3000둘`);
    await type(`/귓 ${name(short)}님 셋`.normalize('NFD'));
    await type(`／w ${link.seat(long)} 넷`);
    expect([short, long, bystander].map((animal) => heardBy(link, animal))).toEqual([
      ['하나', '셋'],
      ['둘', '넷'],
      [],
    ]);
    expect(link.readBy(bystander)).toHaveLength(4);
  });

  test('a mistyped command reaches nobody, and stays in the box under a private hint', async () => {
    for (const [line, hint] of [
      ['/귓 없는사람 비밀', '없는사람: 그런 플레이어는 없습니다.'],
      [`/귯 ${name(short)} 비밀`, '/귯: 없는 명령어입니다.'],
      ['귓 3 나 사자', '이대로면 모두가 읽습니다'],
      ['가'.repeat(201), '너무 깁니다. 200자까지'],
      ['?w 3 I am the lion', '이대로면 모두가 읽습니다'],
    ]) {
      await type(line);
      await expect.element(log.getByRole('paragraph').last()).toMatchTextContent(hint);
      await expect.element(input).toHaveValue(line);
    }
    await type(`/공격 ${name(short)}`);
    await expect.element(log).toMatchTextContent('공격은 라운드 중에만 할 수 있습니다.');
    expect(link.readBy(short)).toEqual([]);
  });

  test('a command is completed by Tab, by a tap on a suggestion, or by a tap on a player', async () => {
    await input.fill('/');
    await userEvent.keyboard('{Tab}');
    await expect.element(input).toHaveValue('/귓 ');
    await token(link.seat(long), page.getByRole('group', { name: '자동 완성' })).click();
    await expect.element(input).toHaveValue(`/귓 ${name(long)} `);
    await token(link.seat(short)).click();
    await button('table_whisper', dialog).click();
    await expect.element(input).toHaveValue(`/귓 ${name(short)} `);
    await userEvent.keyboard('hi');
    await expect.element(input).toHaveValue(`/귓 ${name(short)} hi`);
  });

  test('one Enter during composition sends one whole message', async () => {
    input.element().focus();
    for (const [start, syllable, entersAgain] of [
      ['안녕하세', '요', true],
      ['반갑습니', '다', false],
    ]) {
      const enter = { type: 'rawKeyDown', key: 'Process', code: 'Enter', windowsVirtualKeyCode: 229 };
      await cdp().send('Input.insertText', { text: start });
      await cdp().send('Input.imeSetComposition', { text: syllable, selectionStart: 1, selectionEnd: 1 });
      await cdp().send('Input.dispatchKeyEvent', enter);
      await cdp().send('Input.insertText', { text: syllable });
      // Some systems pass the same press on a second time, once the composition has ended.
      if (entersAgain) await userEvent.keyboard('{Enter}');
      await expect.element(input).toHaveValue('');
    }
    expect(heardBy(link, bystander)).toEqual(['안녕하세요', '반갑습니다']);
  });
});

describe('the reading of a draft', () => {
  const reading = page.getByRole('button', { name: /Bots will hear|without this meaning/ });
  const lastSignals = (link) => link.messages.at(-1).signals;

  test('is shown before sending, and goes with the line, which is no command', async () => {
    const link = await sitAs('deer');
    await input.fill('nice weather');
    await expect.element(reading).not.toBeInTheDocument();
    await input.fill("i'm the otter");
    await expect.element(reading).toMatchTextContent('I am the Otter.');
    await screenshot('reading');
    await expectAccessible();
    await userEvent.keyboard('{Enter}');
    expect(lastSignals(link)).toEqual([{ kind: 'i-am', role: 'otter' }]);
    expect(link.commands).toEqual([]);
  });

  test('is dropped by a tap or a double tap, for that line alone, and the keyboard stays up', async () => {
    const link = await sitAs('deer');
    await input.fill("i'm the otter");
    await doubleTap(reading);
    await expect.element(reading).toMatchTextContent('Will be sent without this meaning');
    await expect.element(input).toHaveFocus();
    await userEvent.keyboard('{Enter}');
    expect(link.messages.at(-1)).toMatchObject({ text: "i'm the otter", signals: [] });
    await type("i'm the deer");
    expect(lastSignals(link)).toEqual([{ kind: 'i-am', role: 'deer' }]);
  });

  test('of a whisper can be dropped and brought back', async () => {
    const link = await sitAs('deer');
    await input.fill(`/w ${link.seat('lion')} i'm the otter`);
    await press(reading, reading, button('table_chat_send'));
    expect(link.commands).toMatchObject([{ type: 'whisper', signals: [{ kind: 'i-am', role: 'otter' }] }]);
  });
});

test('Back closes a sheet, and then leaves the table and the draft as they are', async () => {
  const link = await sitAs('deer');
  await input.fill('half a thought');
  await press(token(link.seat('lion')));
  history.back();
  await expect.element(dialog).not.toBeInTheDocument();
  await expect.poll(() => history.state?.spareOf).toBe(location.href);
  input.element().focus();
  history.back();
  await expect.element(input).not.toHaveFocus();
  await expect.element(input).toHaveValue('half a thought');
});

test('a draft does not follow its writer into another room, and nobody talks on the move', async () => {
  const link = await sitAs('deer');
  await input.fill('for the meeting only');
  link.skipTo('move1');
  await expect.element(input).toHaveValue('');
  await expect.element(log).toMatchTextContent('Not sent, as the room changed: for the meeting only');
  await type('anyone?');
  await expect.element(log).toMatchTextContent('No talking on the move');
  expect(link.messages).toEqual([]);
});
