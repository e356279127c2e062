// From TypeDoc's reflections to the plain data that the manual lays out.
/** @import { Comment, DeclarationReflection, SignatureReflection, SomeType } from 'typedoc' */
import { makeRecursiveVisitor, ReflectionKind } from 'typedoc';
import { typedefDescription } from './typedefs.js';

/**
 * @typedef {object} Item A declaration, or a member of one.
 * @property {number} id
 * @property {string} name
 * @property {string} code How it is declared.
 * @property {Record<string, number>} links The ids of the types that the code names.
 * @property {string} description In Markdown.
 * @property {Item[]} members
 */

/** A union that is longer than this has a line for each of its parts. */
const LONGEST_LINE = 100;

/** @param {Comment | undefined} comment */
const textOf = (comment) => comment?.summary.map(({ text }) => text).join('') ?? '';

/**
 * An alias that only passes on a type under its own name stands for that type.
 * @param {DeclarationReflection} declaration
 * @returns {DeclarationReflection}
 */
export function originalOf(declaration) {
  const { type, name, kind } = declaration;
  const target = kind === ReflectionKind.TypeAlias && type?.type === 'reference' ? type.reflection : undefined;
  return target?.isDeclaration() && target.name === name && target !== declaration ? originalOf(target) : declaration;
}

/**
 * TypeDoc shortens `[Symbol.dispose]` to `[dispose]`.
 * @param {DeclarationReflection} declaration
 */
const nameOf = ({ name }) => name.replace(/^\[/, '[Symbol.');

/** Writes types out, and notes the declarations that they name. */
class Printer {
  /** @type {Record<string, number>} */
  links = {};
  /** @type {Set<string>} */
  #values = new Set();
  #visitor = makeRecursiveVisitor({
    reference: ({ name, reflection }) => {
      if (reflection?.isDeclaration()) this.links[name] = originalOf(reflection).id;
      if (reflection?.kindOf(ReflectionKind.Function | ReflectionKind.Variable)) this.#values.add(name);
    },
    reflection: ({ declaration }) => {
      for (const child of declaration.children ?? []) this.type(child.type);
      for (const signature of declaration.getAllSignatures()) this.signature('', signature);
    },
  });

  /** @param {SomeType | undefined} type */
  type(type) {
    type?.visit(this.#visitor);
    // TypeDoc drops the `typeof` before the name of a value.
    return String(type ?? 'void').replace(/(?<=<)\w+(?=>)/g, (name) =>
      this.#values.has(name) ? `typeof ${name}` : name,
    );
  }

  /** @param {SomeType} type The right side of an alias. */
  definition(type) {
    const whole = this.type(type);
    if (type.type !== 'union' || whole.length <= LONGEST_LINE) return ` ${whole}`;
    return type.types.map((part) => `\n  | ${this.type(part)}`).join('');
  }

  /** @param {{ typeParameters?: import('typedoc').TypeParameterReflection[] }} generic */
  generics({ typeParameters = [] }) {
    const each = typeParameters.map(({ name, type }) => (type ? `${name} extends ${this.type(type)}` : name));
    return each.length > 0 ? `<${each.join(', ')}>` : '';
  }

  /** @type {(name: string, signature: SignatureReflection) => string} */
  signature(name, signature) {
    const parameters = (signature.parameters ?? []).map(({ name: own, flags, type }) => {
      const shown = own === '__namedParameters' ? 'options' : own;
      return `${flags.isRest ? '...' : ''}${shown}${flags.isOptional ? '?' : ''}: ${this.type(type)}`;
    });
    const call = `${name}${this.generics(signature)}(${parameters.join(', ')})`;
    return signature.kind === ReflectionKind.ConstructorSignature ? call : `${call}: ${this.type(signature.type)}`;
  }
}

/** @param {SignatureReflection} signature */
function notesOn({ comment, parameters = [] }) {
  const returns = comment
    ?.getTag('@returns')
    ?.content.map(({ text }) => text)
    .join('');
  const notes = [
    ...parameters.filter((each) => textOf(each.comment)).map((each) => `- \`${each.name}\`: ${textOf(each.comment)}`),
    ...(returns ? [`- Result: ${returns}`] : []),
  ];
  return [textOf(comment), notes.map((note) => note.replaceAll('\n', ' ')).join('\n')].filter(Boolean).join('\n\n');
}

/** @type {(declaration: DeclarationReflection, print: Printer) => string} */
function codeOf(declaration, print) {
  const name = nameOf(declaration);
  const { kind, flags, type, signatures, getSignature, setSignature, parent } = declaration;
  const prefix = flags.isStatic ? 'static ' : '';
  if (kind === ReflectionKind.Class) {
    const base = declaration.extendedTypes?.[0];
    return `class ${name}${base ? ` extends ${print.type(base)}` : ''}`;
  }
  if (kind === ReflectionKind.TypeAlias)
    return `type ${name}${print.generics(declaration)}${type ? ` =${print.definition(type)}` : ''}`;
  if (getSignature) return `${setSignature ? '' : 'readonly '}${name}: ${print.type(getSignature.type)}`;
  if (signatures) {
    const called = kind === ReflectionKind.Constructor ? `new ${parent?.name}` : prefix + name;
    return signatures.map((signature) => print.signature(called, signature)).join('\n');
  }
  const keyword = kind === ReflectionKind.Variable ? 'const ' : flags.isReadonly ? 'readonly ' : '';
  return `${prefix}${keyword}${name}${flags.isOptional ? '?' : ''}: ${print.type(type)}`;
}

/**
 * The compiler gives a constructor to a class whose own is internal, and it has no place in the source.
 * @param {DeclarationReflection} member
 */
const isOffered = (member) =>
  member.kind !== ReflectionKind.Constructor || Boolean(member.sources && !member.inheritedFrom);

/**
 * @param {DeclarationReflection} declaration
 * @returns {Item}
 */
export function describe(declaration) {
  const print = new Printer();
  const code = codeOf(declaration, print);
  const file = declaration.kind === ReflectionKind.TypeAlias && declaration.sources?.[0].fullFileName;
  const own = textOf(declaration.comment) || (file ? typedefDescription(file, declaration.name) : '');
  const texts = [own, ...declaration.getAllSignatures().map(notesOn)];
  return {
    id: declaration.id,
    name: nameOf(declaration),
    code,
    links: print.links,
    description: [...new Set(texts.filter(Boolean))].join('\n\n'),
    members: (declaration.children ?? []).filter(isOffered).map(describe),
  };
}
