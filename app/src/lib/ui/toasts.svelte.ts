export interface Toast {
  readonly id: number;
  readonly text: string;
  readonly tone: 'note' | 'problem';
}

const SHOWN_MS = 5000;
const MOST_AT_ONCE = 3;
let nextId = 0;

export const toasts: { shown: Toast[] } = $state({ shown: [] });

export function toast(text: string, tone: Toast['tone'] = 'note'): void {
  const id = nextId++;
  const others = toasts.shown.filter((shown) => shown.text !== text);
  toasts.shown = [...others, { id, text, tone }].slice(-MOST_AT_ONCE);
  setTimeout(() => {
    toasts.shown = toasts.shown.filter((shown) => shown.id !== id);
  }, SHOWN_MS);
}
