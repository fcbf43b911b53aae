import {
  balancePath,
  resultsPath,
  RULESET_STATUS_PATH,
  rulesetPath,
  type BalanceDoc,
  type ResultsDoc,
  type RulesetDoc,
  type RulesetStatusDoc,
} from '@food-chain/rules-engine/documents';
import type { Ruleset } from '@food-chain/rules-engine/food-chain';
import { doc, onSnapshot, type Unsubscribe } from 'firebase/firestore';
import { connect } from './connection.ts';

export interface LiveRuleset {
  readonly status: RulesetStatusDoc;
  readonly ruleset: Ruleset;
  /** What practice games use: the designers' held draft if there is one, and otherwise `ruleset`. */
  readonly practice: Ruleset;
}

type OnError = (error: unknown) => void;

/** Calls back once something is live, and again after each edit by a designer. */
export function watchLiveRuleset(onChange: (live: LiveRuleset) => void, onError: OnError): Unsubscribe {
  let latest: RulesetStatusDoc | null = null;
  const stop = watchDocument<RulesetStatusDoc>(
    RULESET_STATUS_PATH,
    (status) => {
      latest = status;
      if (!status) return;
      Promise.all([loadRuleset(status.live), loadRuleset(status.draft ?? status.live)]).then(
        ([ruleset, practice]) => latest === status && onChange({ status, ruleset, practice }),
        onError,
      );
    },
    onError,
  );
  return () => {
    latest = null;
    stop();
  };
}

/** Gives `null` until the ruleset has been simulated. */
export function watchBalance(
  hash: string,
  onChange: (balance: BalanceDoc | null) => void,
  onError: OnError,
): Unsubscribe {
  return watchDocument(balancePath(hash), onChange, onError);
}

/** Gives `null` until people have finished a game under the ruleset. */
export function watchResults(
  hash: string,
  onChange: (results: ResultsDoc | null) => void,
  onError: OnError,
): Unsubscribe {
  return watchDocument(resultsPath(hash), onChange, onError);
}

const loaded = new Map<string, Promise<Ruleset>>();

/** A hash names one content for ever, so each is fetched once. Listening, unlike a get, outlasts being offline. */
export function loadRuleset(hash: string): Promise<Ruleset> {
  const ruleset =
    loaded.get(hash) ??
    new Promise<Ruleset>((resolve, reject) => {
      const giveUp = (error: unknown): void => {
        stop();
        loaded.delete(hash);
        reject(error);
      };
      const stop = watchDocument<RulesetDoc>(
        rulesetPath(hash),
        (found) => {
          if (!found) return giveUp(new Error(`There is no ruleset ${hash}`));
          stop();
          resolve(found);
        },
        giveUp,
      );
    });
  loaded.set(hash, ruleset);
  return ruleset;
}

function watchDocument<Doc>(
  path: string,
  onChange: (document: Doc | null) => void,
  onError: OnError,
): Unsubscribe {
  let isStopped = false;
  let stop: Unsubscribe | undefined;
  connect().then(
    ({ db }) => {
      if (isStopped) return;
      stop = onSnapshot(
        doc(db, path),
        { includeMetadataChanges: true },
        (snapshot) => {
          // While offline, the empty cache answers that nothing exists.
          if (!snapshot.metadata.fromCache) onChange((snapshot.data() as Doc | undefined) ?? null);
        },
        onError,
      );
    },
    (error: unknown) => isStopped || onError(error),
  );
  return () => {
    isStopped = true;
    stop?.();
  };
}
