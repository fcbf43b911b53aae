import * as z from 'zod/mini';
import { emptyCopy, mergeCopies, partsOf, withDeviceNews } from '../../src/solo/index.ts';

let accounts = 0;

/** One save's side of the server, in memory. `partsSent` counts the parts that each call moved, either way. */
export function memoryAccount() {
  const account = {
    copy: emptyCopy(`account-${accounts++}`),
    parts: {},
    partsSent: [],
    keep(copy, arriving) {
      const all = { ...arriving, ...account.parts };
      account.copy = copy;
      account.parts = Object.fromEntries([...partsOf(copy)].map((part) => [part, all[part]]));
    },
    async call({ input }, sent) {
      const news = z.parse(input, JSON.parse(JSON.stringify(sent)));
      account.keep(withDeviceNews(account.copy, news), news.parts);
      const lacked = Object.entries(account.parts).filter(([part]) => !news.have.includes(part));
      account.partsSent.push(Object.keys(news.parts).length + lacked.length);
      return { ok: true, value: { copy: account.copy, parts: Object.fromEntries(lacked) } };
    },
    takeIn: (other) => account.keep(mergeCopies(account.copy, other.copy), other.parts),
  };
  return account;
}
