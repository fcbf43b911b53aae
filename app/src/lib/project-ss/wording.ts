import {
  amounts,
  type BuildTag,
  type Effects,
  type Ending,
  type Entry,
  type Fate,
  type Level,
  type Note,
  type Refusal,
  type Sender,
} from '@food-chain/rules-engine/project-ss';
import { m } from '#lib/paraglide/messages.js';
import { localized } from '#lib/ui/language.svelte.ts';
import { signed, STAT_LOOKS } from './stats.ts';

export type Words<Key extends string> = Readonly<Record<Key, () => string>>;

export const RULESETS = { directorate: m.ss_directorate, mysteries: m.ss_mysteries };

export const REFUSALS: Words<Refusal> = {
  'run-over': m.ss_refused_not_now,
  'not-now': m.ss_refused_not_now,
  'no-such-choice': m.ss_refused_not_now,
  'cannot-afford': m.ss_refused_cannot_afford,
  'no-asset': m.ss_refused_no_asset,
  'already-used': m.ss_refused_already_used,
  'wrong-card': m.ss_refused_wrong_card,
  immune: m.ss_refused_immune,
  'already-swayed': m.ss_refused_already_swayed,
  'already-deferred': m.ss_refused_already_deferred,
  'wrong-level': m.ss_refused_wrong_level,
  'dealt-last-time': m.ss_refused_dealt_last_time,
};

export const FATES: Words<Fate> = {
  survival: m.ss_fate_survival,
  entropy: m.ss_fate_entropy,
  panic: m.ss_fate_panic,
  resistance: m.ss_fate_resistance,
  irreversible: m.ss_fate_irreversible,
  impeachment: m.ss_fate_impeachment,
  dismissal: m.ss_fate_dismissal,
  trust: m.ss_fate_trust,
  mandate: m.ss_fate_mandate,
};

export const ENDING_KINDS: Words<Ending['kind']> = {
  basic: m.ss_kind_basic,
  extreme: m.ss_kind_extreme,
  variant: m.ss_kind_variant,
  chain: m.ss_kind_chain,
  political: m.ss_kind_political,
  deck: m.ss_kind_deck,
  true: m.ss_kind_true,
};

export const LEVELS: Words<Level> = {
  ally: m.ss_level_ally,
  friendly: m.ss_level_friendly,
  neutral: m.ss_level_neutral,
  hostile: m.ss_level_hostile,
  ruptured: m.ss_level_ruptured,
};

export const FILE_TYPES = {
  daily: m.ss_type_daily,
  crisis: m.ss_type_crisis,
  operation: m.ss_type_operation,
  project: m.ss_type_project,
  pollution: m.ss_type_pollution,
  news: m.ss_type_news,
  event: m.ss_type_event,
  unfair: m.ss_type_unfair,
  sabotage: m.ss_type_sabotage,
};
export type FileType = keyof typeof FILE_TYPES;

export const DEPARTMENTS: Words<BuildTag> = {
  military: m.ss_department_military,
  science: m.ss_department_science,
  intelligence: m.ss_department_intelligence,
  occult: m.ss_department_occult,
  capital: m.ss_department_capital,
};

export const SENDERS: Words<Sender> = {
  secretary: m.ss_sender_secretary,
  captain: m.ss_sender_captain,
  doctor: m.ss_sender_doctor,
  analyst: m.ss_sender_analyst,
  shaman: m.ss_sender_shaman,
  comptroller: m.ss_sender_comptroller,
  foreman: m.ss_sender_foreman,
  child: m.ss_sender_child,
  reporter: m.ss_sender_reporter,
  predecessor: m.ss_sender_predecessor,
  shadow: m.ss_sender_shadow,
  preacher: m.ss_sender_preacher,
  chair: m.ss_sender_chair,
  newsroom: m.ss_sender_newsroom,
  sun: m.ss_sender_sun,
};

export function phaseName(phase: number): string {
  return [m.ss_phase_1, m.ss_phase_2, m.ss_phase_3][phase - 1]?.() ?? '';
}

const NOTES: Words<Note['kind']> = {
  keyword: m.ss_note_keyword,
  gained: m.ss_note_gained,
  lost: m.ss_note_lost,
  polluted: m.ss_note_polluted,
  overflowed: m.ss_note_overflowed,
  kept: m.ss_note_kept,
  cleared: m.ss_note_cleared,
  incinerated: m.ss_note_incinerated,
  transmuted: m.ss_note_transmuted,
  quarantined: m.ss_note_quarantined,
  diluted: m.ss_note_diluted,
  returned: m.ss_note_returned,
  skipped: m.ss_note_skipped,
  piped: m.ss_note_piped,
  passed: m.ss_note_passed,
  rejected: m.ss_note_rejected,
  triggered: m.ss_note_triggered,
  neglected: m.ss_note_neglected,
  resonated: m.ss_note_resonated,
  unlocked: m.ss_note_unlocked,
};

export function noteLabel({ kind, grade }: Note): string {
  return kind === 'polluted' ? `${NOTES[kind]()} ${grade}` : NOTES[kind]();
}

export function effectsText(effects: Effects): string {
  return amounts(effects)
    .map(([stat, amount]) => `${STAT_LOOKS[stat].name()} ${signed(amount)}`)
    .join(', ');
}

export function noteText(note: Note): string {
  return `${noteLabel(note)}: ${localized(note.subject)}${note.effects ? ` (${effectsText(note.effects)})` : ''}`;
}

export function entryHeading({ deed, subject: about, week, phase = 0 }: Entry): string {
  const subject = about ? localized(about) : m.ss_impeachment();
  switch (deed) {
    case 'signed':
      return subject;
    case 'voted':
      return m.ss_council_title({ week });
    case 'advanced':
      return m.ss_phase_title({ phase, name: phaseName(phase) });
    default:
      return {
        used: m.ss_deed_used,
        bribed: m.ss_deed_bribed,
        audited: m.ss_deed_audited,
        deferred: m.ss_deed_deferred,
        solved: m.ss_deed_solved,
        dealt: m.ss_deed_dealt,
        blacklisted: m.ss_deed_blacklisted,
      }[deed]({ subject });
  }
}

export function entryText(entry: Entry): string {
  return [entryHeading(entry), effectsText(entry.changes), ...entry.notes.map(noteText)]
    .filter(Boolean)
    .join('. ');
}
