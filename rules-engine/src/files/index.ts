export { readSheetBytes, WORKBOOK_EXTENSIONS } from './sheet.ts';
export { MAX_FILE_BYTES, readTextBytes, type Decode } from './text.ts';
