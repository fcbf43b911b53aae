export { animalsIn, castEntriesIn, withProposal, writeCastEntry, type CastEntry } from './cast-entries.ts';
export { changesBetween, withChanges, withField, type DesignChange } from './changes.ts';
export {
  designFrom,
  documentsOf,
  fieldsOf,
  meaningOf,
  placeOf,
  winArgumentOf,
  type Documents,
} from './documents.ts';
export { conflictsIn, insistOn, redraft, rollbackTo, stillToDo, withoutChange, type Draft } from './draft.ts';
export { checkTable, obstaclesTo, problemsIn } from './review.ts';
export { withSheet, type ImportedSheet } from './sheet.ts';
