import { expect, test } from 'vitest';
import { council, office } from './kit.ts';
import { CONTENT } from './sheets.ts';

const printed = (id) => CONTENT.directorate.cards.find((card) => card.id === id);

test.each([
  ['scapegoat', 'ma-pension'],
  ['moles', 'dawn-moles'],
  ['ark', 'ark-pillows'],
  ['white-lie', 'nari-calendar'],
  ['betrayal', 'han-doorstep'],
  ['cold-lab', 'nari-shadow'],
])('%s comes back as %s in the first two files of the next week', (keyword, sequel) => {
  const { run } = council([], { phase: 3, phaseBegan: 7, keywords: [keyword] })
    .vote()
    .do({ type: 'adjourn' });
  expect([run.desk.id, run.drawPile[0].id]).toContain(sequel);
});

test('once Ma is the scapegoat his friendly files leave the deck, and no more are dealt', () => {
  const friendly = ['boiler', 'grievance', 'overtime', 'retirees', 'door'];
  const before = office({ phase: 2, desk: printed('chair-list'), discardPile: friendly.map(printed) });
  const held = (game) => game.deck.map(({ id }) => id).filter((id) => friendly.includes(id));
  expect(new Set(held(before.swipe('right')))).toEqual(new Set(friendly));
  expect(held(before.swipe('left'))).toEqual([]);
  const onlyThese = { ...CONTENT.directorate, cards: [...friendly, 'ink'].map(printed) };
  const emptied = office({ phase: 2, keywords: ['scapegoat'], content: onlyThese, drawPile: [] });
  expect(emptied.swipe('left').deck.map(({ id }) => id)).toEqual(['ink']);
});

test('a file follows from the keywords that it needs, not from those that rule it out', () => {
  const follows = (id) => office({ desk: printed(id) }).view.file.follows.map(({ en }) => en);
  expect([follows('ma-pension'), follows('boiler')]).toEqual([['The Scapegoat'], []]);
});
