import { ACCOUNT_HANDLERS } from '../accounts/handlers.ts';
import { SOLO_HANDLERS } from '../solo/handlers.ts';
import { MODERATION_HANDLERS } from '../moderation/handlers.ts';
import { STUDIO_HANDLERS } from '../studio/handlers.ts';
import type { Handler } from './handler.ts';

/** Every call that the server answers. */
export const HANDLERS: readonly Handler[] = [
  // One line for each feature.
  ...ACCOUNT_HANDLERS,
  ...SOLO_HANDLERS,
  ...STUDIO_HANDLERS,
  ...MODERATION_HANDLERS,
];
