import { hear } from '../../../src/food-chain/index.ts';
import { RULEBOOK } from '../kit.ts';

/** The rulebook's cast, with the pool's nicknames in order: 가버낫 is 1, and 콩 (Bean) is 3. */
export const TABLE = {
  roles: RULEBOOK.roles,
  players: RULEBOOK.roles.map((_, index) => ({
    seat: index + 1,
    nickname: RULEBOOK.settings.nicknames[index],
  })),
};

export const tableWith = (animals) => ({
  ...TABLE,
  roles: animals.map(([id, ko, en]) => ({ id, name: { ko, en } })),
});

/** A line's signals, written as `saw 10 crow, meet river`. */
export const read = (line, table = TABLE) =>
  hear(line, table)
    .map((signal) => Object.values(signal).join(' '))
    .join(', ');
