import type { CallServer, NameRefusal } from '@food-chain/rules-engine/calls';
import type { SignInProblem } from '#lib/firebase/sign-ins.ts';

export type AccountProblem = SignInProblem | NameRefusal | 'unsaved';
export type Outcome = Promise<AccountProblem | null>;

/** All that the account page does. Whatever changes this browser's player loads a new page, and never resolves. */
export interface AccountLink {
  readonly call: CallServer;
  /** From now on, this browser's solo saves follow the account. */
  keep(): Promise<unknown>;
  continueWithCode(code: string): Outcome;
  sendEmailLink(email: string): Outcome;
  continueWithEmailLink(email: string, link: string): Outcome;
  continueWithGoogle(): Outcome;
  /** It is `unsaved`, and nothing changes, unless the account has all of this browser's solo saves. */
  signOut(): Outcome;
  signOutLeavingSaves(): Outcome;
  deleteAccount(): Outcome;
}
