import { CLAIM_LOCAL_STAFF } from '@food-chain/rules-engine/calls';
import { goto } from '$app/navigation';
import { m } from '#lib/paraglide/messages.js';
import { CALL_PROBLEMS } from '#lib/shell/call-problems.ts';
import { callServer } from '#lib/shell/call-server.ts';
import { toast } from '#lib/ui/toasts.svelte.ts';

/** Spends the token in the address, if this page was opened by the link that `npm start` prints. */
export async function claimLink(): Promise<void> {
  const token = new URLSearchParams(location.search).get('staff');
  if (token === null) return;
  const claimed = await callServer(CLAIM_LOCAL_STAFF, token);
  if (!claimed.ok) toast({ ...CALL_PROBLEMS, 'stale-link': m.studio_stale_link }[claimed.error](), 'problem');
  // A reload tries again only if that could help.
  // eslint-disable-next-line svelte/no-navigation-without-resolve -- The site is served from its domain's root.
  if (claimed.ok || claimed.error === 'stale-link') void goto(location.pathname, { replace: true });
}
