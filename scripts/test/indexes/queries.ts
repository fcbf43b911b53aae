// Finds the Firestore queries in source code, written for either SDK.
import * as documents from '@food-chain/rules-engine/documents';
import ts from 'typescript';

const nameOf = ({ expression }) => expression.name?.text ?? expression.text;
const isClause = (call) => ['where', 'orderBy'].includes(nameOf(call));
const isCollection = (call) => ['collection', 'collectionGroup'].includes(nameOf(call));

/** A query may be built from constants and parameters within its file. Anything else throws, so none is missed. */
export function queriesIn(source, file = 'source.ts') {
  const root = ts.createSourceFile(file, source, ts.ScriptTarget.Latest, true);
  const everyCall = descendants(root).filter(ts.isCallExpression);
  const placeOf = (node) => `${file}:${root.getLineAndCharacterOfPosition(node.getStart()).line + 1}`;

  const read = new Set();
  const queries = everyCall.flatMap((node) => {
    const calls = read.has(node) ? [] : callsOf(node);
    if (!calls.some(isClause) || !calls.some(isCollection)) return [];
    for (const call of calls) read.add(call);
    return argumentsFor(node, everyCall).map((passed) => readQuery(calls, passed, placeOf(node)));
  });
  const stray = everyCall.find((call) => isClause(call) && !read.has(call));
  if (stray) throw new Error(`${placeOf(stray)}: cannot tell this query's collection`);
  return queries;
}

function descendants(node) {
  return node.getChildren().flatMap((child) => [child, ...descendants(child)]);
}

/** The calls in `a().b().c()` or `query(a(), b(), c())`, first to last. */
function callsOf(node) {
  if (node && ts.isIdentifier(node)) return callsOf(valueOf(node));
  if (!node || !ts.isCallExpression(node)) return [];
  if (nameOf(node) === 'query') return [...node.arguments.flatMap(callsOf), node];
  return [...callsOf(node.expression.expression), node];
}

function valueOf(name) {
  for (let scope = name.parent; scope; scope = scope.parent) {
    const declarations = (scope.statements ?? []).flatMap((each) => each.declarationList?.declarations ?? []);
    const found = declarations.find((each) => each.name.text === name.text && each.end < name.pos);
    if (found) return found.initializer;
  }
  return undefined;
}

/** What each call in the file passes to the function that holds this node, by parameter. */
function argumentsFor(node, everyCall) {
  const holder = ts.findAncestor(node, (each) => ts.isFunctionLike(each) && Boolean(each.name));
  const passed = everyCall
    .filter((call) => holder && nameOf(call) === holder.name.text)
    .map((call) => new Map(holder.parameters.map(({ name }, index) => [name.text, call.arguments[index]])));
  return passed.length > 0 ? passed : [new Map()];
}

function readQuery(calls, passed, place) {
  const text = (written) => {
    const node =
      (written && ts.isIdentifier(written) && (passed.get(written.text) ?? valueOf(written))) || written;
    if (ts.isStringLiteralLike(node)) return node.text;
    const path = ts.isCallExpression(node) ? documents[nameOf(node)]?.('id', 'id') : documents[node.text];
    if (!path) throw new Error(`${place}: cannot tell what ${node.getText()} is`);
    return path;
  };
  const named = (name) => calls.filter((call) => nameOf(call) === name);
  const from = calls.findLast(isCollection);
  // The SDKs serve limitToLast by reversing every order.
  const reversed = named('limitToLast').length > 0;
  return {
    place,
    collection: text(from.arguments.at(-1)).split('/').at(-1),
    scope: nameOf(from) === 'collection' ? 'COLLECTION' : 'COLLECTION_GROUP',
    filters: named('where').map(({ arguments: [field, operator] }) => ({
      field: text(field),
      operator: text(operator),
    })),
    orders: named('orderBy').map(({ arguments: [field, direction] }) => ({
      field: text(field),
      order: Boolean(direction && text(direction) === 'desc') === reversed ? 'ASCENDING' : 'DESCENDING',
    })),
  };
}
