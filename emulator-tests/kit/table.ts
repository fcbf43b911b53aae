// The game screen, as a player in a browser uses it.
import { readFileSync } from 'node:fs';
import { gamePath } from '@food-chain/rules-engine/documents';
import { expect } from './browser.ts';
import { db, resetData } from './emulators.ts';
import { ANIMALS } from './games.ts';
import { changeRoles, changeSettings } from './settings.ts';

const messages = (area, language) =>
  JSON.parse(readFileSync(new URL(`../../app/messages/${area}/${language}.json`, import.meta.url), 'utf8'));

/** Phases that outlast any test: a player alone with bots skips them. */
export const UNHURRIED = {
  meetingSeconds: 600,
  peekOpensSeconds: 0,
  moveSeconds: 600,
  roundSeconds: 600,
  blameSeconds: 600,
};

/**
 * A designer's table of five, where bots cannot upset a test: all live in the forest, and only the fox attacks.
 * It starves in its second hungry round.
 */
export async function designFoxTable(settings = {}) {
  const prey = ['deer', 'otter', 'rabbit', 'chameleon'];
  const gentle = { home: 'forest', attacks: false, allied: false };
  await resetData();
  await changeRoles({
    ...Object.fromEntries(ANIMALS.map((id) => [id, prey.includes(id) ? gentle : { enabled: false }])),
    fox: { ...(await db.doc('roles/template').get()).data(), rank: 1, starvesAfter: 2, enabled: true },
  });
  await changeSettings({ ...UNHURRIED, ...settings });
}

export class Screen {
  constructor(page, language = 'en') {
    this.page = page;
    this.language = language;
    this.messages = Object.assign(
      {},
      ...['common', 'lobby', 'table'].map((area) => messages(area, language)),
    );
    this.heading = page.getByRole('heading', { level: 1 });
    // Its name goes on to give the bots' level.
    this.pickAnimal = page.getByRole('button', { name: this.words('lobby_choose_animal_short') });
    this.timer = page.getByRole('timer');
    this.log = page.getByRole('log');
    this.dialog = page.getByRole('dialog');
    this.stage = page.getByRole('region', { name: this.words('table_stage'), exact: true });
    this.self = page.getByRole('region', { name: this.words('table_card_title') });
    this.tokens = this.stage.getByRole('list', { name: this.words('table_players') }).getByRole('button');
    this.input = page.getByRole('textbox', { name: this.words('table_chat_message'), exact: true });
  }

  get gameId() {
    return new URL(this.page.url()).pathname.split('/')[2];
  }

  /** For the names of controls. What a test is about, it spells out. */
  words(key, values = {}) {
    return this.messages[key].replace(/{(\w+)}/g, (_, name) => values[name]);
  }

  button = (key, within = this.page) => within.getByRole('button', { name: this.words(key), exact: true });
  token = (seat) => this.tokens.and(this.page.getByRole('button', { name: new RegExp(`^${seat} `) }));
  habitat = (area) =>
    this.page.getByRole('button', { name: new RegExp(`^${this.words(`table_area_${area}`)}`) });

  async type(line) {
    await this.input.fill(line);
    await this.input.press('Enter');
  }

  async practiseAs(animal) {
    await this.pickAnimal.click();
    await this.dialog.getByRole('button', { name: animal, exact: true }).click();
    await this.takeCard();
  }

  async takeCard() {
    await this.button('table_card_done').click();
    await expect(this.dialog).toBeHidden();
  }

  /** Taps a player, and then what to do to them. */
  async actOn(seat, key) {
    await this.token(seat).click();
    await this.button(key, this.dialog).click();
  }

  async skipTo(phase) {
    await this.button('table_skip_phase').click();
    await expect(this.heading).toContainText(phase);
  }

  /** The seats of the others in sight. */
  async otherSeats() {
    const others = this.tokens.filter({ hasNotText: `(${this.words('table_you')})` });
    return (await others.allTextContents()).map((text) => parseInt(text));
  }

  async deadline() {
    return (await db.doc(gamePath(this.gameId)).get()).get('deadline');
  }
}

export async function openLobby(newPlayer, options = {}) {
  const page = await newPlayer({ reducedMotion: 'reduce', ...options });
  await page.goto('/');
  return new Screen(page, options.language);
}
