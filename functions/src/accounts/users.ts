// The player as Firebase Authentication knows them.
import { FirebaseAuthError, getAuth, type UserRecord } from 'firebase-admin/auth';

export function isUserGone(error: unknown): boolean {
  return error instanceof FirebaseAuthError && error.code === 'auth/user-not-found';
}

function nullIfGone(error: unknown): null {
  if (isUserGone(error)) return null;
  throw error;
}

export function findUser(uid: string): Promise<UserRecord | null> {
  return getAuth().getUser(uid).catch(nullIfGone);
}

export async function deleteUser(uid: string): Promise<void> {
  await getAuth().deleteUser(uid).catch(nullIfGone);
}

export function emailOf(user: UserRecord | null): string | null {
  return user?.email ?? user?.providerData[0]?.email ?? null;
}

export function hasSignIn(user: UserRecord | null): boolean {
  return Boolean(user?.email ?? user?.providerData.length);
}
