// Markdown and source code, as HTML.
import hljs from 'highlight.js/lib/core';
import bash from 'highlight.js/lib/languages/bash';
import c from 'highlight.js/lib/languages/c';
import java from 'highlight.js/lib/languages/java';
import javascript from 'highlight.js/lib/languages/javascript';
import json from 'highlight.js/lib/languages/json';
import python from 'highlight.js/lib/languages/python';
import typescript from 'highlight.js/lib/languages/typescript';
import xml from 'highlight.js/lib/languages/xml';
import yaml from 'highlight.js/lib/languages/yaml';
import MarkdownIt from 'markdown-it';

for (const [name, language] of Object.entries({ bash, c, java, javascript, json, python, typescript, xml, yaml }))
  hljs.registerLanguage(name, language);

/** @type {(code: string, language: string) => string} */
export const highlight = (code, language) =>
  hljs.getLanguage(language) ? hljs.highlight(code, { language }).value : escapeHtml(code);

/** Any HTML in the text stays text. */
export function createMarkdown() {
  const markdown = new MarkdownIt({ highlight });
  // Each scrolls by itself, and so must take the keyboard's focus.
  markdown.renderer.rules.table_open = () => '<div class="table" tabindex="0"><table>';
  markdown.renderer.rules.table_close = () => '</table></div>';
  return markdown;
}

export const { escapeHtml } = createMarkdown().utils;

/** @type {(code: string, fileName: string) => string} */
export const codeBlock = (code, fileName) =>
  `<pre tabindex="0"><code>${highlight(code, fileName.slice(fileName.lastIndexOf('.') + 1))}</code></pre>`;
