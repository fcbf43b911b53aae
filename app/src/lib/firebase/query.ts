import type { DeclaredQuery } from '@food-chain/rules-engine/documents';
import { collection, limit, orderBy, query, where, type Firestore, type Query } from 'firebase/firestore';

/** A query from `QUERIES`, or its first `count` documents. */
export function clientQuery(db: Firestore, declared: DeclaredQuery, count?: number): Query {
  return query(
    collection(db, declared.path),
    ...(declared.where ?? []).map((filter) => where(...filter)),
    ...(declared.orderBy ?? []).map((order) => orderBy(...order)),
    ...(count === undefined ? [] : [limit(count)]),
  );
}
