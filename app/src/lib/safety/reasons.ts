import type { ReportReason } from '@food-chain/rules-engine/lobby';
import { m } from '#lib/paraglide/messages.js';

export const REASON_WORDS: Record<ReportReason, () => string> = {
  abuse: m.lobby_report_abuse,
  name: m.safety_report_name,
  spam: m.lobby_report_spam,
  cheating: m.lobby_report_cheating,
  other: m.lobby_report_other,
};
