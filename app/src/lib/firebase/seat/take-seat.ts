import { idField, VIEW, type ViewDoc } from '@food-chain/rules-engine/documents';
import type { Ruleset } from '@food-chain/rules-engine/food-chain';
import type { Stop } from '../cell.ts';
import type { Connection, Watched } from '../connection.ts';
import { ruleset } from '../rulesets.ts';
import { SeatLink } from './seat-link.ts';

export type Seating = SeatLink | 'no-seat' | 'left' | 'damaged' | 'outdated';

/** Takes this player's seat in a game, and follows it until told to stop. */
export function takeSeat(connection: Connection, gameId: string, onChange: (seating: Seating) => void): Stop {
  if (!idField.safeParse(gameId).success) {
    onChange('no-seat');
    return () => undefined;
  }
  let link: SeatLink | undefined;
  let view: Watched<ViewDoc> | undefined;
  let rules: Watched<Ruleset> | undefined;
  let stopRules: Stop | undefined;

  function update(): void {
    const problem = view?.problem ?? rules?.problem;
    if (view?.current && rules?.current) {
      if (link) link.receive(view.current);
      else onChange((link = new SeatLink(connection, gameId, view.current, rules.current.roles)));
    } else if (view?.current === null || rules?.current === null) {
      const isGone = view?.current === null && view.problem === null;
      // A practice game that is left in the meeting is deleted.
      const gone = link?.isLeaving ? 'left' : 'no-seat';
      link?.close(isGone ? 'seat-gone' : 'closed');
      link = undefined;
      onChange(isGone ? gone : problem === 'newer' ? 'outdated' : 'damaged');
    }
  }

  const stopView = connection.document(
    VIEW,
    gameId,
    connection.uid,
  )((found) => {
    view = found;
    if (found.current) {
      stopRules ??= ruleset(
        connection,
        found.current.rulesetHash,
      )((loaded) => {
        rules = loaded;
        update();
      });
    }
    update();
  });

  return () => {
    stopView();
    stopRules?.();
    link?.close();
  };
}
