import { Stored } from '#lib/ui/stored.svelte.ts';

/**
 * The player's uid once they have used a transfer code, an e-mail link or Google, and otherwise empty. By it a
 * page knows whether there is an account to sync with, without loading Firebase.
 */
export const keptAccount = new Stored('account', '');
