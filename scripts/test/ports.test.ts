import { expect, test } from 'vitest';
import { usablePortFrom } from '../emulators/addresses.ts';

test('a port that would move an emulator to one that browsers block is passed over', () => {
  // 7050 would put Firestore on 10080, and 6049 the functions on 6000.
  expect([5050, 6050, 7050, 6049].map(usablePortFrom)).toEqual([5050, 6050, 7150, 6149]);
});
