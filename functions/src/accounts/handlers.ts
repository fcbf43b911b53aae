import { downloadData } from './download.ts';

export const ACCOUNT_HANDLERS = [downloadData];
