import { readHealth } from '../health/read-health.ts';
import { reportLeader } from '../reports/report-leader.ts';
import { reportMember } from '../reports/report-member.ts';
import { BLOCK_HANDLERS } from './blocks.ts';
import { decideReport, liftSanction, undoDecision } from './deciding.ts';
import { resumeSanctions } from './outlasting.ts';
import { countReports, listReports, listSanctions, readReport } from './reading.ts';

export const MODERATION_HANDLERS = [
  ...BLOCK_HANDLERS,
  reportMember,
  reportLeader,
  countReports,
  listReports,
  readReport,
  decideReport,
  undoDecision,
  listSanctions,
  liftSanction,
  resumeSanctions,
  readHealth,
];
