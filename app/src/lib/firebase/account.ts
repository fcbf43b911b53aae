import { DELETE_ACCOUNT, RESUME_SANCTIONS } from '@food-chain/rules-engine/calls';
import { readRoomCode } from '@food-chain/rules-engine/lobby';
import { signOut } from 'firebase/auth';
import { DEVICE_DATA } from '#lib/account/device-data.ts';
import type { AccountLink } from '#lib/account/link.ts';
import {
  accountNews,
  awaitedEmail,
  deletedAccount,
  dismissedOffers,
  keptAccount,
  spentLink,
  type News,
} from '#lib/account/remembered.ts';
import { displayName, hasPlace } from '#lib/food-chain/lobby/remembered.ts';
import { callServer } from '#lib/shell/call-server.ts';
import { language } from '#lib/ui/language.svelte.ts';
import { linkGoogle } from './google.ts';
import { inTurn, openSession, openSpareAuth } from './session.ts';
import { SignIns, type SignInProblem } from './sign-ins.ts';

/** Loads a page, and never resolves. Inside `inTurn`, that keeps this tab's own reload from overtaking it. */
function startAgain(news: News | '', path = '/account'): Promise<never> {
  accountNews.current = news;
  location.replace(path);
  return new Promise(() => undefined);
}

let opened: AccountLink | undefined;

export async function openAccountLink(): Promise<AccountLink> {
  if (opened) return opened;
  const session = await openSession();
  const { auth, uid } = session;
  const deletedUid = deletedAccount.current;
  if (deletedUid && deletedUid !== uid && (await callServer(RESUME_SANCTIONS, { deletedUid })).ok)
    deletedAccount.current = '';

  const changing = (change: () => Promise<SignInProblem | null>): Promise<SignInProblem> =>
    inTurn(async () => {
      const problem = await change();
      if (problem) return problem;
      keptAccount.current = auth.currentUser?.uid ?? '';
      awaitedEmail.current = '';
      spentLink.current = location.href;
      await upload();
      const room = readRoomCode(new URLSearchParams(location.search).get('room') ?? '');
      return room ? startAgain('', `/room/${room}`) : startAgain('arrived');
    });
  const signIns = new SignIns({
    auth,
    spare: await openSpareAuth(session),
    origin: location.origin,
    changing,
  });

  async function upload(): Promise<boolean> {
    return (await Promise.all(Object.values(DEVICE_DATA).map((data) => data.upload()))).every(Boolean);
  }

  function keep(): Promise<boolean> {
    keptAccount.current = uid;
    return upload();
  }

  async function leave(news: News, forgotten?: 'uploaded' | 'all'): Promise<never> {
    if (forgotten) for (const data of Object.values(DEVICE_DATA)) data.forget(forgotten);
    for (const stored of [keptAccount, awaitedEmail, spentLink, dismissedOffers, displayName, hasPlace])
      stored.current = '';
    await signOut(auth);
    return startAgain(news);
  }

  // A deletion that is asked for again, after a lost answer, finds the account gone.
  let mayBeDeleted = false;

  return (opened = {
    call: callServer,
    keep,
    continueWithCode: (code) => signIns.withCode(code),
    sendEmailLink: (email) => signIns.sendEmailLink(email, language.current),
    continueWithEmailLink: (email, link) => signIns.withEmailLink(email, link),
    continueWithGoogle: () => signIns.withGoogle(linkGoogle),
    signOut: async () => ((await keep()) ? inTurn(() => leave('signed-out', 'uploaded')) : 'unsaved'),
    signOutLeavingSaves: () => inTurn(() => leave('signed-out')),
    deleteAccount: () =>
      inTurn(async () => {
        deletedAccount.current = uid;
        const deleted = await callServer(DELETE_ACCOUNT, null);
        if (deleted.ok || (mayBeDeleted && deleted.error === 'signed-out')) return leave('deleted', 'all');
        mayBeDeleted ||= deleted.error === 'unanswered';
        return deleted.error;
      }),
  });
}
