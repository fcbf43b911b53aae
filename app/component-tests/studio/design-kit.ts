// The studio on a server in memory, which keeps documents and revisions as the real one does.
import { hashOf } from '@food-chain/rules-engine/core';
import {
  changesBetween,
  documentsOf,
  SHIPPED_DESIGN,
  withChanges,
} from '@food-chain/rules-engine/food-chain/design';
import { page } from 'vitest/browser';
import Studio from '#lib/studio/Studio.svelte';
import { render } from '../kit/screen.ts';

export class MemoryStudio {
  /** `null` for someone who is not staff. */
  roles = ['designer'];
  revisions = [];
  /** Carries out the next publication and loses its answer. */
  losesAnswer = false;

  constructor() {
    this.#record(documentsOf(SHIPPED_DESIGN), {});
  }

  get documents() {
    return this.revisions[0].documents;
  }

  editInConsole(path, fields) {
    this.#record({ ...this.documents, [path]: { ...this.documents[path], ...fields } }, {});
  }

  #record(documents, about) {
    const changes = this.revisions[0] ? changesBetween(this.documents, documents) : null;
    const id = String(this.revisions.length);
    const blank = { kind: 'outside', author: '', name: '', note: '' };
    this.revisions.unshift({ ...blank, ...about, id, at: Date.UTC(2030, 0, 1, +id), changes, documents });
  }

  #answers = {
    'enter-studio': () => ({ name: 'Ann', roles: this.roles }),
    'read-design': () => this.documents,
    'read-history': () => ({ entries: this.revisions, next: null }),
    'read-revision': ({ id }) => this.revisions.find((revision) => revision.id === id).documents,
    'read-staff-log': () => ({ entries: [], next: null }),
    'publish-draft': ({ seen, draft, ...about }) => {
      if (seen !== hashOf(this.documents)) return 'stale';
      this.#record(withChanges(this.documents, draft), { ...about, author: 'Ann' });
      return this.losesAnswer ? 'unanswered' : this.documents;
    },
  };

  call = async ({ name }, input) => {
    const answer = this.roles ? (this.#answers[name]?.(input) ?? 'unknown-call') : 'forbidden';
    return typeof answer === 'string'
      ? { ok: false, error: answer }
      : { ok: true, value: structuredClone(answer) };
  };
}

export async function openStudio(path, server = new MemoryStudio()) {
  const { rerender, unmount } = await render(Studio, { path, server: server.call, uid: 'my-uid' });
  return { server, unmount, goTo: (next) => rerender({ path: next }) };
}

export const button = (name) => page.getByRole('button', { name, exact: true });
export const box = (name) => page.getByRole('textbox', { name, exact: true });
export const select = (name) => page.getByRole('combobox', { name, exact: true });
export const dialog = () => page.getByRole('dialog');
