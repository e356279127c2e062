// Finds the programs in a Markdown page. docs/development.md describes the convention.

const PIECE = /^```js\n(?<shown>.*?)^```|^<!-- setup\n(?<hidden>.*?)^-->/gms;
const IMPORT = /^import\s[^;]*;.*\n/gm;

/** Each has the line on which it starts, and its code. */
export function programsIn(markdown) {
  const programs = [];
  let isOpen = false;
  for (const { groups, index } of markdown.matchAll(PIECE)) {
    const code = groups.shown ?? groups.hidden;
    const imports = code.match(IMPORT) ?? [];
    if (programs.length === 0 || (imports.length > 0 && !isOpen)) {
      programs.push({ line: markdown.slice(0, index).split('\n').length, imports: [], parts: [] });
    }
    programs.at(-1).imports.push(...imports);
    programs.at(-1).parts.push(code.replace(IMPORT, ''));
    isOpen = groups.hidden !== undefined && imports.length > 0;
  }
  // Each part is a block inside the last, so that it may declare a name again.
  return programs.map(({ line, imports, parts }) => ({
    line,
    code: `${imports.join('')}${parts.join('{\n')}${'}'.repeat(parts.length - 1)}\nexport {};\n`,
  }));
}
