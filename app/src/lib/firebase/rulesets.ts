import { RULESET, RULESET_STATUS, type RulesetStatusDoc } from '@food-chain/rules-engine/documents';
import type { Ruleset } from '@food-chain/rules-engine/food-chain';
import type { Stop } from './cell.ts';
import type { Connection, Source, Watched } from './connection.ts';

export interface LiveRuleset {
  readonly status: RulesetStatusDoc;
  readonly ruleset: Ruleset;
  /** What practice games use: the designers' held draft if there is one, and otherwise `ruleset`. */
  readonly practice: Ruleset;
}

const loaded = new WeakMap<Connection, Map<string, Ruleset>>();

/** A hash names one content for ever, so each is read once. One that is missing is watched until it is put back. */
export function ruleset(connection: Connection, hash: string): Source<Ruleset> {
  const known = loaded.get(connection) ?? new Map<string, Ruleset>();
  loaded.set(connection, known);
  return (onChange) => {
    const current = known.get(hash);
    if (current) {
      onChange({ current, problem: null });
      return () => undefined;
    }
    const stop = connection.document(
      RULESET,
      hash,
    )((found) => {
      if (found.current) {
        known.set(hash, found.current);
        stop();
      }
      onChange(found);
    });
    return stop;
  };
}

/** Changes after each edit by a designer. */
export function liveRuleset(connection: Connection): Source<LiveRuleset> {
  return (onChange) => {
    let stopRulesets: Stop[] = [];
    const stopStatus = connection.document(RULESET_STATUS)(({ current: status, problem }) => {
      for (const stop of stopRulesets) stop();
      if (!status) return onChange({ current: status, problem });
      const found = new Map<string, Watched<Ruleset>>();
      const hashes = new Set([status.live, status.draft ?? status.live]);
      stopRulesets = [...hashes].map((hash) =>
        ruleset(
          connection,
          hash,
        )((watched) => {
          found.set(hash, watched);
          const [live, practice] = [
            found.get(status.live)?.current,
            found.get(status.draft ?? status.live)?.current,
          ];
          if (live && practice) onChange({ current: { status, ruleset: live, practice }, problem: null });
          else if (!watched.current) onChange({ current: watched.current, problem: watched.problem });
        }),
      );
    });
    return () => {
      for (const stop of [stopStatus, ...stopRulesets]) stop();
    };
  };
}
