import { hear } from '@food-chain/rules-engine/food-chain';
import { expect, test } from 'vitest';
import { describeSignals } from '#lib/food-chain/table/words/signals.ts';
import { language } from '#lib/ui/language.svelte.ts';
import { expectAccessible, screenshot } from '../kit/screen.ts';
import { button, dialog, log, press, sitAs, token } from '../kit/table.ts';

const choice = (name) => dialog.getByRole('button', { name, exact: true });

test('answers, questions, claims and places are one tap in the sheet, and are said as plain lines', async () => {
  const link = await sitAs('deer');
  for (const name of ['Yes.', 'No.', 'What animal are you?', 'Otter', 'River'])
    await press(button('table_signals'), choice(name));
  expect(link.messages.map(({ kind, text, signals }) => [kind, text, signals])).toEqual([
    ['chat', 'Yes.', [{ kind: 'agree' }]],
    ['chat', 'No.', [{ kind: 'disagree' }]],
    ['chat', 'What animal are you?', [{ kind: 'ask-role' }]],
    ['chat', 'I am the Otter.', [{ kind: 'i-am', role: 'otter' }]],
    ['chat', "Let's meet in the river.", [{ kind: 'meet', area: 'river' }]],
  ]);
  expect(link.commands).toEqual([]);
});

test('a player can be accused, vouched for or named, from the signal sheet or from their token', async () => {
  language.current = 'ko';
  const link = await sitAs('deer');
  const seat = link.seat('lion');
  await press(button('table_signals'));
  await screenshot('signals');
  await expectAccessible();
  await press(choice('의심하기'), token(seat, dialog));
  await press(button('table_signals'), choice('정체는…'), token(seat, dialog), choice('뱀'));
  await press(token(seat), choice('편들기'), token(seat), choice('정체 묻기'));
  expect(link.messages.flatMap(({ signals }) => signals)).toEqual([
    { kind: 'distrust', seat },
    { kind: 'they-are', seat, role: 'snake' },
    { kind: 'trust', seat },
    { kind: 'ask-role', seat },
  ]);
  await expect.element(log).toMatchTextContent(`${link.nickname('lion', 'ko')}님은 뱀입니다.`);
});

test('a signal can be whispered', async () => {
  const link = await sitAs('deer');
  await press(token(link.seat('lion')), button('table_whisper_signal'), choice('River'));
  expect(link.readBy('lion').at(-1)).toMatchObject({
    kind: 'whisper',
    text: "Let's meet in the river.",
    signals: [{ kind: 'meet', area: 'river' }],
  });
  expect(link.readBy('rat').map(({ kind }) => kind)).toEqual(['whisper-notice']);
});

test.each(['en', 'ko'])(
  'every kind of signal has words in %s, and typing them means the same',
  async (code) => {
    language.current = code;
    const { view } = await sitAs('deer');
    const kinds = (names, fields) => names.split(' ').map((kind) => ({ kind, ...fields }));
    const signals = [
      ...kinds('i-am i-am-not ask-who', { role: 'lion' }),
      ...kinds('they-are they-are-not saw suspect', { seat: 3, role: 'otter' }),
      ...kinds('meet going avoid', { area: 'field' }),
      ...kinds('trust attack-them distrust ally ask-role ask-peek ask-where', { seat: 3 }),
      ...kinds('distrust ally ask-role ask-peek ask-where spare-me agree disagree greet'),
    ];
    const sentences = signals.map((signal) => describeSignals(view, [signal]));
    expect(sentences.map((sentence) => [sentence, hear(sentence, view)])).toEqual(
      sentences.map((sentence, index) => [sentence, [signals[index]]]),
    );
  },
);
