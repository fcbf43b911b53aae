import {
  CLAIM_EMAIL,
  MAKE_CODE,
  MERGE_PLAYER,
  REDEEM_CODE,
  type CallProblem,
  type CodeRefusal,
  type MergeRefusal,
} from '@food-chain/rules-engine/calls';
import { required } from '@food-chain/rules-engine/core';
import { FirebaseError } from 'firebase/app';
import {
  getAdditionalUserInfo,
  sendSignInLinkToEmail,
  signInWithCredential,
  signInWithCustomToken,
  signInWithEmailLink,
  updateCurrentUser,
  type Auth,
  type AuthCredential,
  type User,
} from 'firebase/auth';
import { callerFor } from './calls.ts';

const AUTH_PROBLEMS = {
  'auth/network-request-failed': 'offline',
  'auth/too-many-requests': 'too-many-tries',
  'auth/quota-exceeded': 'too-many-tries',
  'auth/invalid-email': 'wrong-email',
  'auth/missing-email': 'wrong-email',
  'auth/invalid-action-code': 'link-spent',
  'auth/expired-action-code': 'link-spent',
  'auth/argument-error': 'link-spent',
  'auth/popup-blocked': 'popup-blocked',
  'auth/popup-closed-by-user': 'popup-closed',
  'auth/cancelled-popup-request': 'popup-closed',
  'auth/user-cancelled': 'popup-closed',
  'auth/account-exists-with-different-credential': 'use-email',
  'auth/user-disabled': 'banned',
  'auth/user-token-expired': 'signed-out',
} as const;

export type SignInProblem =
  | CallProblem
  | CodeRefusal
  | MergeRefusal
  | 'own-code'
  | 'wrong-token'
  | 'unavailable'
  | (typeof AUTH_PROBLEMS)[keyof typeof AUTH_PROBLEMS];
type Outcome = Promise<SignInProblem | null>;

interface Device {
  readonly auth: Auth;
  readonly spare: Auth;
  readonly origin: string;
  /** Runs the step that changes this device's player. */
  readonly changing: (change: () => Outcome) => Outcome;
}

/**
 * The three ways to continue as another player. Each signs in on a spare Auth, has the server merge this device's
 * player into that one, and only then replaces them, so a failure at any step leaves their record within reach.
 * It uses nothing of the browser, so tests run it in Node.
 */
export class SignIns {
  readonly #auth: Auth;
  readonly #spare: Auth;
  readonly #origin: string;
  readonly #changing: Device['changing'];
  /** An e-mail link works once, so a second try goes on from where the first stopped. */
  #spent: { link: string; unclaimedCode: string | null } | undefined;

  constructor({ auth, spare, origin, changing }: Device) {
    this.#changing = changing;
    this.#auth = auth;
    this.#spare = spare;
    this.#origin = origin;
  }

  withCode(code: string): Outcome {
    return explaining(async () => {
      const token = await callerFor(this.#auth.app, this.#origin)(REDEEM_CODE, { code });
      if (!token.ok) return token.error;
      this.#spent = undefined;
      await signInWithCustomToken(this.#spare, token.value);
      return this.#changing(() => this.#becomeSpare());
    });
  }

  sendEmailLink(email: string, language: string): Outcome {
    return explaining(async () => {
      const code = await callerFor(this.#auth.app, this.#origin)(MAKE_CODE, { email });
      if (!code.ok) return code.error;
      this.#auth.languageCode = language;
      const url = `${this.#origin}/account?asker=${code.value}`;
      await sendSignInLinkToEmail(this.#auth, email, { url, handleCodeInApp: true });
      return null;
    });
  }

  /** `link` is the address of the page that the e-mail led to. */
  withEmailLink(email: string, link: string): Outcome {
    return explaining(async () => {
      if (this.#spent?.link !== link) {
        const isNew = getAdditionalUserInfo(await signInWithEmailLink(this.#spare, email, link))?.isNewUser;
        this.#spent = { link, unclaimedCode: isNew ? new URL(link).searchParams.get('asker') : null };
      }
      const code = this.#spent.unclaimedCode;
      if (code) {
        const token = await callerFor(this.#spare.app, this.#origin)(CLAIM_EMAIL, { code });
        if (!token.ok) return token.error === 'signed-out' ? 'link-spent' : token.error;
        if (token.value) await signInWithCustomToken(this.#spare, token.value);
        this.#spent.unclaimedCode = null;
      }
      return this.#changing(() => this.#becomeSpare());
    });
  }

  /** `link` links a Google account to the user, or resolves to its credential if another player has it. */
  withGoogle(link: (user: User) => Promise<AuthCredential | null>): Outcome {
    return explaining(async () => {
      const taken = await link(required(this.#auth.currentUser, 'user'));
      if (!taken) return null;
      this.#spent = undefined;
      await signInWithCredential(this.#spare, taken);
      return this.#changing(() => this.#becomeSpare());
    });
  }

  async #becomeSpare(): Outcome {
    const [before, after] = [this.#auth.currentUser, required(this.#spare.currentUser, 'spare user')];
    if (before && before.uid !== after.uid) {
      const idToken = await before.getIdToken();
      const merged = await callerFor(this.#spare.app, this.#origin)(MERGE_PLAYER, { idToken });
      if (!merged.ok) return merged.error;
    }
    await updateCurrentUser(this.#auth, after);
    return null;
  }
}

async function explaining(attempt: () => Outcome): Outcome {
  try {
    return await attempt();
  } catch (error) {
    const problems: Partial<Record<string, SignInProblem>> = AUTH_PROBLEMS;
    const problem = error instanceof FirebaseError && problems[error.code];
    // Most likely the project lacks a provider or a domain, which its operator needs to see.
    if (!problem) console.error(error);
    return problem || 'unavailable';
  }
}
