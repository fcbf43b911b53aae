import * as z from 'zod/mini';
import {
  PUBLISH_DRAFT,
  READ_DESIGN,
  type CallProblem,
  type CallServer,
  type Publishing,
} from '@food-chain/rules-engine/calls';
import { hashOf, parseJson } from '@food-chain/rules-engine/core';
import {
  changesBetween,
  conflictsIn,
  designFrom,
  insistOn,
  problemsIn,
  redraft,
  stillToDo,
  withChanges,
  withField,
  withoutChange,
  type DesignChange,
  type Documents,
  type Draft,
  type TypedFields,
} from '@food-chain/rules-engine/food-chain/design';
import { Stored } from '#lib/ui/stored.svelte.ts';

/** Every tab of this browser works on the one draft, and it outlasts a reload. */
const kept = new Stored('studio-draft', '[]');
const keptSchema = z.array(z.looseObject({ path: z.string(), field: z.nullable(z.string()) }));

function readKept(): Draft {
  return z.safeParse(keptSchema, parseJson(kept.current)).data ?? [];
}

/** The design as this designer last knew it, so that they hear what was changed while the studio was shut. */
const lastKnown = new Stored('studio-known', '');
const knownSchema = z.record(z.string(), z.record(z.string(), z.unknown()));

function readLastKnown(): Documents | undefined {
  return z.safeParse(knownSchema, parseJson(lastKnown.current)).data;
}

export type PublishProblem = CallProblem | 'stale' | 'has-errors';

/** The stored design, and this designer's draft on top of it. */
export class Editor {
  #stored: Documents | undefined = $state.raw();
  #asked = 0;
  /** Why the design has yet to load. */
  failure: CallProblem | null = $state(null);
  /** The design before others changed it, until the designer has taken note. */
  #beforeNews: Documents | undefined = $state.raw(readLastKnown());

  readonly isLoaded = $derived(this.#stored !== undefined);
  readonly stored: Documents = $derived(this.#stored ?? {});
  readonly draft = $derived(stillToDo(readKept(), this.stored));
  readonly documents = $derived(withChanges(this.stored, this.draft));
  readonly design = $derived(designFrom(this.documents));
  readonly conflicts = $derived(conflictsIn(this.draft, this.stored));
  readonly problems = $derived(problemsIn(this.documents));
  readonly news = $derived(this.#beforeNews ? changesBetween(this.#beforeNews, this.stored) : []);

  readonly server: CallServer;
  #publishing: Promise<unknown> = Promise.resolve();

  constructor(server: CallServer) {
    this.server = server;
  }

  async refresh(): Promise<void> {
    // Or else this designer's own publication would come back as news.
    await this.#publishing;
    const asked = ++this.#asked;
    const read = await this.server(READ_DESIGN, null);
    if (asked !== this.#asked) return;
    this.failure = read.ok ? null : read.error;
    if (!read.ok) return;
    this.#accept(read.value);
    if (!this.#beforeNews) this.dismissNews();
  }

  dismissNews(): void {
    this.#beforeNews = this.stored;
    lastKnown.current = JSON.stringify(this.stored);
  }

  /** `undefined` removes the field. */
  setField(path: string, field: string, value: unknown): void {
    this.setDocument(path, withField(this.documents[path] ?? {}, field, value));
  }

  /** `undefined` deletes the document. */
  setDocument(path: string, after: TypedFields | undefined): void {
    this.setDocuments(withChanges(this.documents, [{ path, field: null, after }]));
  }

  setDocuments(documents: Documents): void {
    this.#keep(redraft(this.stored, this.draft, documents));
  }

  undo(change: DesignChange): void {
    this.#keep(withoutChange(this.draft, change));
  }

  insistOn(conflict: DesignChange): void {
    this.#keep(insistOn(this.stored, this.draft, conflict));
  }

  discard(): void {
    this.#keep([]);
  }

  /** Resolves to why it was not done. What is left of the designer's draft stays. */
  async publish(publishing: Omit<Publishing, 'seen'>): Promise<PublishProblem | null> {
    this.#asked++;
    const sent = this.server(PUBLISH_DRAFT, { ...publishing, seen: hashOf(this.stored) });
    this.#publishing = sent;
    const answer = await sent;
    if (answer.ok) this.#accept(answer.value);
    else {
      await this.refresh();
      // The answer may have been lost on its way back.
      if (answer.error !== 'unanswered' || stillToDo(publishing.draft, this.stored).length > 0)
        return answer.error;
    }
    this.dismissNews();
    return null;
  }

  #accept(stored: Documents): void {
    this.#stored = stored;
    this.#keep(this.draft);
  }

  #keep(draft: Draft): void {
    kept.current = JSON.stringify(draft);
  }
}
