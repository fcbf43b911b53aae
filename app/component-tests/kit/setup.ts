// Gives each test what the site's layout gives each page, on a phone, in English, with nothing stored.
import 'pretendard/dist/web/variable/pretendardvariable-dynamic-subset.css';
import '#lib/ui/tokens.css';
import '#lib/ui/base.css';
import { beforeEach } from 'vitest';
import { cleanup, render } from 'vitest-browser-svelte/pure';
import GestureGuard from '#lib/ui/GestureGuard.svelte';
import { language } from '#lib/ui/language.svelte.ts';
import Toasts from '#lib/ui/Toasts.svelte';
import { toasts } from '#lib/ui/toasts.svelte.ts';
import { resetRouter } from './router.svelte.ts';
import { resize } from './screen.ts';

beforeEach(async () => {
  cleanup();
  toasts.shown = [];
  localStorage.clear();
  sessionStorage.clear();
  // Stored values read the storage again on this event.
  dispatchEvent(new Event('pageshow'));
  language.current = 'en';
  resetRouter();
  await resize('phone');
  await render(GestureGuard);
  await render(Toasts);
});
