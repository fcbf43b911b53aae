import type { Snippet } from 'svelte';
import type { Icon } from './stats.ts';

/** Something that the Director can open from the foot of the desk. */
export interface Drawer {
  readonly id: string;
  readonly label: string;
  readonly title: string;
  readonly icon: Icon;
  readonly body: Snippet;
  readonly badge?: { readonly text: string; readonly meaning: string; readonly urgent?: boolean } | false;
  /** There is something to do in it now. */
  readonly calling?: boolean;
  /** On a wide screen it lies open on this side of the desk. */
  readonly side?: 'left' | 'right';
}
