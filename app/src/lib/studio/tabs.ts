import type { Component } from 'svelte';
import type { CallServer } from '@food-chain/rules-engine/calls';
import type { StaffRole } from '@food-chain/rules-engine/documents';
import { m } from '#lib/paraglide/messages.js';

/** What a tab at `/studio/{tab}/{item}` is given. */
export interface TabProps {
  readonly tab: string;
  /** Empty at the tab's own address. */
  readonly item: string;
  /** The studio shuts as soon as this is refused to someone who is no longer staff. */
  readonly server: CallServer;
}

type Loader<Props extends object> = () => Promise<{ default: Component<Props> }>;

export interface Tab {
  readonly id: string;
  label(): string;
  readonly roles: readonly StaffRole[];
  /** Tabs that load one component share its instance. */
  readonly load: Loader<TabProps>;
  /** Drawn beside the label, whichever tab is open. */
  readonly badge?: Loader<Pick<TabProps, 'server'>>;
}

const design = { roles: ['designer'], load: () => import('./design/Design.svelte') } as const;

/** The studio opens on the first that a member of staff may see. */
export const TABS: readonly Tab[] = [
  { id: 'animals', label: m.studio_tab_animals, ...design },
  { id: 'casts', label: m.studio_tab_casts, ...design },
  { id: 'settings', label: m.studio_tab_settings, ...design },
  { id: 'sheets', label: m.studio_tab_sheets, ...design },
  { id: 'history', label: m.studio_tab_history, ...design },
  {
    id: 'reports',
    label: m.moderation_reports,
    roles: ['moderator'],
    load: () => import('./moderation/Reports.svelte'),
    badge: () => import('./moderation/Badge.svelte'),
  },
  {
    id: 'bans',
    label: m.moderation_sanctions,
    roles: ['moderator'],
    load: () => import('./moderation/Sanctions.svelte'),
  },
  {
    id: 'health',
    label: m.health_title,
    roles: ['designer', 'moderator'],
    load: () => import('./health/Health.svelte'),
  },
  {
    id: 'log',
    label: m.studio_tab_log,
    roles: ['designer', 'moderator'],
    load: () => import('./log/Log.svelte'),
  },
];
