// Each function links a Google account to a user, or resolves to its credential if another player has it.
import { required } from '@food-chain/rules-engine/core';
import { FirebaseError } from 'firebase/app';
import {
  browserPopupRedirectResolver,
  GoogleAuthProvider,
  linkWithCredential,
  linkWithPopup,
  type AuthCredential,
  type User,
} from 'firebase/auth';

const isTaken = (error: unknown): error is FirebaseError =>
  error instanceof FirebaseError && error.code.endsWith('-already-in-use');

/** Google's scripts load here and nowhere else, because no Auth is given the resolver beforehand. */
export async function linkGoogle(user: User): Promise<AuthCredential | null> {
  if (import.meta.env.MODE !== 'production') {
    return linkEmulatedGoogle(user, prompt('Auth emulator: which Google account?', 'player@example.com'));
  }
  const provider = new GoogleAuthProvider().setCustomParameters({ prompt: 'select_account' });
  try {
    await linkWithPopup(user, provider, browserPopupRedirectResolver);
    return null;
  } catch (error) {
    if (!isTaken(error)) throw error;
    return required(GoogleAuthProvider.credentialFromError(error), 'Google credential');
  }
}

/** The Auth emulator's own window loads from other hosts. It takes anyone's word for who they are. */
export async function linkEmulatedGoogle(user: User, email: string | null): Promise<AuthCredential | null> {
  if (!email) throw new FirebaseError('auth/popup-closed-by-user', 'No account was chosen');
  const credential = GoogleAuthProvider.credential(
    JSON.stringify({ sub: email, email, email_verified: true }),
  );
  try {
    await linkWithCredential(user, credential);
    return null;
  } catch (error) {
    if (!isTaken(error)) throw error;
    return credential;
  }
}
