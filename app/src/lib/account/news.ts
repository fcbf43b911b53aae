import { m } from '#lib/paraglide/messages.js';
import { awaitedEmail } from './remembered.ts';

/** Opening an e-mail link in another browser ends the session of the one that asked for it. */
export function describeLostSession(): string {
  const email = awaitedEmail.current;
  return email ? m.account_news_lost_to_link({ email }) : m.account_news_lost();
}
