import { required } from '@food-chain/rules-engine/core';
import type {
  CampaignName,
  ContentProblem,
  Ending,
  Entry,
  Offer,
  Ruleset,
  RunSummary,
  RunView,
  Side,
} from '@food-chain/rules-engine/project-ss';
import { m } from '#lib/paraglide/messages.js';
import { SaveSlot } from '#lib/solo/save-slot.ts';
import { newSeed } from '#lib/solo/seeds.ts';
import { cue } from '#lib/ui/cues.ts';
import { toast } from '#lib/ui/toasts.svelte.ts';
import SHEETS from '@food-chain/rules-engine/content/project-ss/sheets.js';
import { REFUSALS } from './wording.ts';

/** Long enough for the card to leave, and for the second half of a double tap to miss the next one. */
const HOLD_MS = 320;

/** How a card leaves the desk. */
export type Exit = Side | 'device';

interface AnyCommand {
  readonly type: string;
  readonly side?: Side;
}

/** One ruleset's save, and the run in it as the screen shows it. */
export interface Session<Command = never, View extends RunView = RunView> {
  readonly name: 'directorate' | 'mysteries';
  readonly slot: SaveSlot<unknown, RunSummary>;
  readonly endings: readonly Ending[];
  /** What is wrong with the sheets. A saved run has its own copy of them and still plays. */
  readonly problems: readonly ContentProblem[];
  readonly view: View | null;
  /** While an action is being shown, `view` is still the one from before it and commands are ignored. */
  readonly busy: boolean;
  readonly leaving: Exit | null;
  readonly events: readonly Entry[];
  /** The offer that the player is leaning towards. */
  preview: Offer<unknown> | null;
  begin(seed: string | null, campaign?: CampaignName): boolean;
  send(command: Command): boolean;
}

export function openSession<
  Content extends { readonly endings: readonly Ending[] },
  Run,
  Command extends AnyCommand,
  View extends RunView,
>(ruleset: Ruleset<Content, Run, Command, View>): Session<Command, View> {
  const slot = new SaveSlot(ruleset.save);
  const content = ruleset.read(SHEETS);
  const current = $derived(slot.run && ruleset.view(slot.run));
  let held = $state.raw<{ view: View | null; exit: Exit | null } | null>(null);
  let events = $state.raw<readonly Entry[]>([]);
  let preview = $state.raw<{ offer: Offer<unknown> | null; of: View | null } | null>(null);
  const view = $derived(held ? held.view : current);

  function sound({ type }: Command): void {
    const outcome = current?.outcome;
    if (outcome) cue(outcome.fate === 'survival' ? 'victory' : 'defeat');
    else cue(type === 'vote' ? 'toll' : type === 'solve' ? 'chime' : 'tick');
  }

  return {
    name: ruleset.name,
    slot,
    endings: content.ok ? content.value.endings : [],
    problems: content.ok ? [] : content.error,
    get view() {
      return view;
    },
    get busy() {
      return held !== null;
    },
    get leaving() {
      return held?.exit ?? null;
    },
    get events() {
      return events;
    },
    // A preview lapses with the view that it was made for, whichever tab moved the run on.
    get preview() {
      return preview?.of === view ? (preview?.offer ?? null) : null;
    },
    set preview(offer) {
      if (!held) preview = { offer, of: view };
    },

    begin(seed, campaign) {
      if (!content.ok) return false;
      // A chosen seed must end the same way for everyone, so only a random run looks at the codex.
      const seenEndings = seed === null ? Object.keys(slot.endings) : [];
      const dealt = seed ?? newSeed();
      events = [];
      const begun = slot.begin(dealt, ruleset.start(content.value, dealt, { campaign, seenEndings }));
      if (!begun) toast(m.solo_other_tab());
      return begun;
    },

    send(command) {
      if (held) return false;
      const before = current;
      const result = ruleset.apply(required(slot.run, 'run'), command);
      if (!result.ok) toast(REFUSALS[result.error](), 'problem');
      else if (!slot.commit(result.value.state)) toast(m.solo_other_tab());
      else {
        events = result.value.events;
        sound(command);
        if (command.type !== 'wire') {
          const exit = command.side ?? (command.type === 'use' ? 'device' : null);
          held = { view: exit ? before : current, exit };
          setTimeout(() => (held = null), HOLD_MS);
        }
        return true;
      }
      return false;
    },
  };
}
