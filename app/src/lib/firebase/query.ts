import type { DeclaredQuery } from '@food-chain/rules-engine/documents';
import { collection, limit, orderBy, query, where, type Firestore, type Query } from 'firebase/firestore';

/** The first `count` documents of a query from `QUERIES`. */
export function clientQuery(db: Firestore, declared: DeclaredQuery, count: number): Query {
  return query(
    collection(db, declared.path),
    ...(declared.where ?? []).map((filter) => where(...filter)),
    ...(declared.orderBy ?? []).map((order) => orderBy(...order)),
    limit(count),
  );
}
