// The compiler leaves the description of a `@typedef` out of the declaration that it writes, so it is read from the source.
import { readFileSync } from 'node:fs';
import ts from 'typescript';

/** @type {Map<string, Map<string, string>>} */
const descriptionsIn = new Map();

/** @param {string} path */
function readDescriptions(path) {
  const source = ts.createSourceFile(path, readFileSync(path, 'utf8'), ts.ScriptTarget.Latest);
  const nodes = /** @type {{ jsDoc?: ts.JSDoc[] }[]} */ (
    /** @type {unknown} */ ([...source.statements, source.endOfFileToken])
  );
  const entries = nodes
    .flatMap(({ jsDoc = [] }) => jsDoc)
    .flatMap(({ comment, tags }) =>
      (tags?.filter(ts.isJSDocTypedefTag) ?? []).map((tag) => {
        const texts = [comment, tag.comment].map((each) => ts.getTextOfJSDocComment(each) ?? '');
        return /** @type {const} */ ([String(tag.name?.text), texts.join(' ').trim()]);
      }),
    );
  return new Map(entries);
}

/**
 * @param {string} declarations The path of a file in bindings/types.
 * @param {string} name
 */
export function typedefDescription(declarations, name) {
  const path = declarations.replace('/bindings/types/', '/bindings/').replace(/\.d\.ts$/, '.js');
  if (!descriptionsIn.has(path)) descriptionsIn.set(path, readDescriptions(path));
  return descriptionsIn.get(path)?.get(name) ?? '';
}
