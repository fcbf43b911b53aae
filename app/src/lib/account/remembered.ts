import { Stored } from '#lib/ui/stored.svelte.ts';

/**
 * The player's uid once they have used a transfer code, an e-mail link or Google, and otherwise empty. By it a
 * page knows whether there is an account to sync with, without loading Firebase.
 */
export const keptAccount = new Stored('account', '');

/** The address that this browser last asked a link for. */
export const awaitedEmail = new Stored('account-email', '');

/** The link by which this browser became its player. Back leads to it again, and then there is nothing to ask. */
export const spentLink = new Stored('account-link', '');

/** The account that this browser deleted, until the server has passed any ban of it on to the new player. */
export const deletedAccount = new Stored('account-deleted', '');

export type News = 'arrived' | 'signed-out' | 'deleted' | 'lost';
/** Why this browser's player has changed, until the player has been told. */
export const accountNews = new Stored<News | ''>('account-news', '', [
  'arrived',
  'signed-out',
  'deleted',
  'lost',
]);

/** The offers to keep a record that the player has put away, with a space between. */
export const dismissedOffers = new Stored('account-offers', '');

/** Notices that the account which this browser kept has ended its session. */
export function notePlayer(uid: string): void {
  if (keptAccount.current === '' || keptAccount.current === uid) return;
  keptAccount.current = '';
  accountNews.current = 'lost';
}
