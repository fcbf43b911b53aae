import { FirebaseError } from 'firebase/app';
import {
  browserPopupRedirectResolver,
  GoogleAuthProvider,
  linkWithCredential,
  linkWithPopup,
  type User,
  type UserCredential,
} from 'firebase/auth';

/** Google's scripts load here and nowhere else, because no Auth is given the resolver beforehand. */
export async function linkGoogle(user: User): Promise<UserCredential> {
  if (import.meta.env.MODE === 'production') {
    const provider = new GoogleAuthProvider().setCustomParameters({ prompt: 'select_account' });
    return linkWithPopup(user, provider, browserPopupRedirectResolver);
  }
  // The Auth emulator's own window loads from other hosts. It takes anyone's word for who they are.
  const email = prompt('Auth emulator: which Google account?', 'player@example.com');
  if (!email) throw new FirebaseError('auth/popup-closed-by-user', 'No account was chosen');
  const idToken = JSON.stringify({ sub: email, email, email_verified: true });
  return linkWithCredential(user, GoogleAuthProvider.credential(idToken));
}
