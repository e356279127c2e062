// Every function that a user can call, found from the package's declarations so that none is missed.
import { ENTRIES } from '../../surface/current.js';
import { readSurface } from '../../surface/declarations.js';
import { EXAMPLES, RECEIVERS } from './examples.js';
import { inComponent } from './react-examples.js';
import { RIGID_FORMS } from './rigid-examples.js';

const exported = Object.assign({}, ...(await Promise.all(Object.keys(ENTRIES).map((entry) => import(entry)))));
const MEMBER = /^ {4}(static |get |set )?(\w+)(?:<.*?>)?\((\))?/gm;

/** `bind(specimens)` gives a function that makes the call. `isBare` if it declares no parameter. */
function* membersOf(owner, body) {
  for (const [, kind, member, isBare] of body.matchAll(MEMBER)) {
    const receiver = (s, name) => (kind === 'static ' ? exported[owner] : s[RECEIVERS[name] ?? owner]);
    const name = member === 'constructor' ? `new ${owner}` : `${owner}.${member}${kind === 'set ' ? ' =' : ''}`;
    const bind = (s) => {
      if (member === 'constructor') return (...args) => new exported[owner](...args);
      const target = receiver(s, name);
      if (kind === 'get ') return () => target[member];
      return kind === 'set '
        ? (value) => Object.assign(target, { [member]: value })
        : (...args) => target[member](...args);
    };
    yield { name, isBare: Boolean(isBare), bind };
  }
}

const { texts } = readSurface(ENTRIES);
const methods = texts.flatMap((text) => {
  const [, owner] = text.match(/^class (\w+)/) ?? [];
  // An error is made from whatever there is to say.
  return owner && owner !== 'MangonelError' ? [...membersOf(owner, text)] : [];
});
const functions = Object.entries(exported)
  .filter(([name, value]) => typeof value === 'function' && /^[a-z]/.test(name))
  .map(([name, value]) => ({
    name,
    isBare: texts.some((text) => text.startsWith(`function ${name}()`)),
    bind: () => (/^use[A-Z]/.test(name) ? inComponent(value) : value),
  }));

/** One for each example. `label` tells the forms of one function apart. */
export const FUNCTIONS = [...functions, ...methods].flatMap((each) =>
  [['', EXAMPLES[each.name] ?? []], ...Object.entries(RIGID_FORMS[each.name] ?? {})].map(([form, example]) => ({
    ...each,
    label: form ? `${each.name} (${form})` : each.name,
    argumentsFor: (specimens) => (typeof example === 'function' ? example(specimens) : example),
  })),
);
