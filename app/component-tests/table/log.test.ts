import { expect, onTestFinished, test, vi } from 'vitest';
import { page, userEvent } from 'vitest/browser';
import { language } from '#lib/ui/language.svelte.ts';
import { expectAccessible, resize, screenshot } from '../kit/screen.ts';
import { button, dialog, log, press, sitAs, token, type } from '../kit/table.ts';

const lines = log.getByRole('paragraph');

test('markup, and words that imitate the game, stay the plain text of their speaker', async () => {
  const link = await sitAs('deer');
  for (const text of ['Nobody died.', '<img src=x onerror=alert(1)><b>bold</b>']) {
    link.say('lion', text);
    await expect
      .element(lines.last())
      .toHaveTextContent(`${link.seat('lion')} ${link.nickname('lion')} ${text}`);
  }
  expect(log.element().querySelector('img')).toBeNull();
});

test('stacked accents, line separators and direction marks stay inside their own line', async () => {
  const link = await sitAs('deer');
  link.say('rat', 'plain');
  link.say('lion', `a${'\u0301\u0316'.repeat(80)}\u2028b\u2029c\u0085d\ne\u2069\u202e zz`, []);
  await expect.element(lines.last()).toMatchTextContent('zz');
  const [plain, odd] = lines.elements().slice(-2);
  expect(odd.offsetHeight).toBe(plain.offsetHeight);
  expect(getComputedStyle(odd).overflow).toBe('hidden');
  const left = (selector) => odd.querySelector(selector).getBoundingClientRect().left;
  expect(left('b')).toBeLessThan(left('bdi'));
});

test('a reading is shown only under a line in the other language', async () => {
  const link = await sitAs('deer');
  link.say('lion', 'im the otter', [{ kind: 'i-am', role: 'otter' }]);
  link.say('rat', '나 토끼', [{ kind: 'i-am', role: 'rabbit' }]);
  await expect.element(log).toMatchTextContent('나 토끼 I am the Rabbit.');
  await expect.element(log).not.toMatchTextContent('I am the Otter.');
  language.current = 'ko';
  await expect.element(log).toMatchTextContent('im the otter 저는 수달입니다.');
  await expect.element(log).not.toMatchTextContent('저는 토끼입니다.');
});

test('a line with a meaning is drawn exactly like one without', async () => {
  const link = await sitAs('deer');
  link.say('lion', 'hello', [{ kind: 'greet' }]);
  link.say('rat', 'between');
  link.say('lion', 'hello', []);
  await expect.element(log).toMatchTextContent('between');
  const [first, , second] = lines.elements().slice(-3);
  expect(first.outerHTML).toBe(second.outerHTML);
});

test('signals that name nothing at this table are ignored, and an old one with no text is worded', async () => {
  const link = await sitAs('deer');
  link.say('lion', '하나', [{ kind: 'i-am', role: 'unicorn' }]);
  link.say('lion', '둘', [{ kind: 'trust', seat: 99 }]);
  link.say('lion', '', [{ kind: 'spare-me' }]);
  await expect.element(log).toMatchTextContent(/하나.*둘.*Don't attack me\./);
});

test('a speaker’s lines are grouped', async () => {
  const link = await sitAs('deer');
  link.say('lion', 'one');
  link.say('lion', 'two');
  link.say('rat', 'three');
  link.whisper('rabbit', 'deer', 'for you');
  await expect.element(log).toMatchTextContent('for you');
  const isNamed = (line) => line.querySelector('b').closest('.visually-hidden') === null;
  expect(lines.elements().slice(-4).map(isNamed)).toEqual([true, false, true, true]);
});

test('every notice of a whisper folds into one line, which opens to the rulebook’s words and then stays put', async () => {
  language.current = 'ko';
  const link = await sitAs('deer');
  const name = (animal) => link.nickname(animal, 'ko');
  const fold = log.getByRole('group');
  for (const animal of ['crow', 'otter']) {
    link.say('rat', '안녕');
    link.whisper(animal, 'snake', 'secret');
  }
  await expect.element(fold).toMatchTextContent('귓속말 2번');
  expect(fold.element().offsetHeight).toBeLessThan(30);
  expect(fold.element().nextElementSibling).toBeNull();

  await log.getByText('귓속말 2번').click();
  link.say('rat', '뭐야');
  link.whisper('lion', 'rat', 'secret');
  const notices = fold.getByRole('listitem');
  await expect.element(notices.nth(2)).toBeVisible();
  await expect
    .element(notices.first())
    .toHaveTextContent(`${name('crow')}님이 ${name('snake')}님에게 귓속말을 보냈습니다.`);
  expect(fold.element().nextElementSibling.textContent).toContain('뭐야');
  await expect.element(log).not.toMatchTextContent('secret');
});

test('lines that address the reader stand out: by number, by nickname or by the animal they claimed', async () => {
  const link = await sitAs('deer');
  await type('I am the otter');
  link.say('lion', `${link.seat('deer')}번 뭐해`);
  link.say('rat', `hey ${link.nickname('deer')} how are you`);
  link.say('crow', '수달님 살려주세요');
  link.say('snake', '사슴님 살려주세요');
  link.say('eagle', `${link.seat('lion')}번 뭐해`);
  await expect.element(log).toMatchTextContent(`${link.seat('lion')}번 뭐해`);
  const marked = lines
    .elements()
    .slice(-6)
    .map((line) => line.textContent.includes('(to you)'));
  expect(marked).toEqual([false, true, true, true, false, false]);
  await screenshot('log');
  await expectAccessible();
});

test('a bot that is asked by number answers, and its answer stands out', async () => {
  const link = await sitAs('deer', { bots: true });
  const seat = link.seat('lion');
  await type(`${seat} what animal are you?`);
  for (let second = 0; second < 15; second++) link.wait(1);
  const answer = new RegExp(`^\\s*${seat} ${link.nickname('lion')}\\s+\\(to you\\)`);
  await expect.element(lines.filter({ hasText: answer }).first()).toBeInTheDocument();
});

test.each([1, 1.25])(
  'at zoom %s, the log holds its place through 50 messages, then follows again',
  async (zoom) => {
    const link = await sitAs('deer');
    document.documentElement.style.zoom = zoom;
    onTestFinished(() => (document.documentElement.style.zoom = ''));
    const flood = (word, count) => {
      for (let n = 0; n < count; n++) link.say(n % 2 ? 'lion' : 'rat', `${word} ${n}`, []);
    };
    flood('early', 30);
    await expect.element(log.getByText('early 29')).toBeInViewport();
    log.element().scrollTop = 33;
    await expect.element(button('table_chat_latest')).toBeVisible();
    const held = log.element().scrollTop;
    flood('flood', 50);
    await expect.element(log).toMatchTextContent('flood 49');
    await new Promise((drawn) => requestAnimationFrame(() => requestAnimationFrame(drawn)));
    expect(log.element().scrollTop).toBe(held);

    log.element().scrollTop = log.element().scrollHeight;
    await expect.element(button('table_chat_latest')).not.toBeInTheDocument();
    flood('last', 3);
    await expect.element(log.getByText('last 2')).toBeInViewport();
  },
);

test('the log goes on following when the phone is turned', async () => {
  const link = await sitAs('deer');
  for (let n = 0; n < 30; n++)
    link.say('lion', `a line that is long enough to wrap on a phone, number ${n}`, []);
  for (const size of ['sideways', 'desktop', 'phone']) {
    await resize(size);
    for (const text of ['one', 'two', size]) link.say('rat', text, []);
    await expect.element(log.getByText(size, { exact: true })).toBeInViewport();
  }
});

test('a muted player falls silent, and their claims leave their badge', async () => {
  const link = await sitAs('deer');
  const lion = token(link.seat('lion'));
  link.say('lion', 'I am the otter');
  await expect.element(lion).toMatchTextContent('Claims: Otter');
  await press(lion, button('table_mute'), button('common_close'));
  link.say('lion', 'I am the rabbit');
  link.say('rat', 'still here');
  await expect.element(log).toMatchTextContent('still here');
  await expect.element(log).not.toMatchTextContent('I am the');
  await expect.element(lion).not.toMatchTextContent('Claims');
});

test('a whisper makes the phone vibrate, unless the switch is off', async () => {
  const vibrate = vi.spyOn(navigator, 'vibrate').mockReturnValue(true);
  onTestFinished(() => vibrate.mockRestore());
  const link = await sitAs('deer');
  for (const text of ['ring', 'hush']) {
    link.whisper('lion', 'deer', text);
    await expect.element(log).toMatchTextContent(text);
    expect(vibrate).toHaveBeenCalledOnce();
    await press(button('table_menu'), page.getByRole('switch', { name: 'Sound and vibration' }));
    await userEvent.keyboard('{Escape}');
    await expect.element(dialog).not.toBeInTheDocument();
  }
});
