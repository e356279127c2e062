/** @typedef {ReturnType<typeof import('./search.js').createSearch>} Search */

const dialog = /** @type {HTMLDialogElement} */ (document.getElementById('searchDialog'));
const query = /** @type {HTMLInputElement} */ (document.getElementById('searchQuery'));
const results = /** @type {HTMLElement} */ (document.getElementById('searchResults'));
const status = /** @type {HTMLElement} */ (document.getElementById('searchStatus'));

/** @type {Promise<Search> | undefined} */
let loading;

async function load() {
  const [{ createSearch }, response] = await Promise.all([import('./search.js'), fetch('search.json')]);
  return createSearch(await response.json());
}

/** @type {(tag: string, ...children: (string | Node)[]) => HTMLElement} */
function elementOf(tag, ...children) {
  const element = document.createElement(tag);
  element.append(...children);
  return element;
}

/** @param {ReturnType<Search>[0]} result */
function rowOf({ href, title, page, excerpt }) {
  const parts = excerpt.map((part, i) => (i % 2 ? elementOf('mark', part) : part));
  const link = elementOf(
    'a',
    elementOf('b', title),
    elementOf('small', page === title ? '' : page),
    elementOf('span', ...parts),
  );
  return elementOf('li', Object.assign(link, { href }));
}

async function showResults() {
  try {
    loading ??= load();
    const found = (await loading)(query.value);
    results.replaceChildren(...found.map(rowOf));
    status.textContent = found.length === 0 && query.value.trim() ? `Nothing was found for “${query.value}”.` : '';
  } catch {
    loading = undefined;
    status.textContent = 'The index could not be loaded. Type to try again.';
  }
}

function open() {
  dialog.showModal();
  query.select();
  showResults();
}

/** @param {KeyboardEvent} event */
async function steer(event) {
  const stops = [query, ...results.querySelectorAll('a')];
  const at = stops.indexOf(/** @type {HTMLInputElement} */ (event.target));
  if (event.key === 'ArrowDown' || event.key === 'ArrowUp') {
    event.preventDefault();
    stops[at + (event.key === 'ArrowDown' ? 1 : -1)]?.focus();
  } else if (event.key === 'Escape') {
    // Left alone, the first press would only empty the field.
    event.preventDefault();
    dialog.close();
  } else if (event.key === 'Enter' && at === 0 && !event.isComposing) {
    event.preventDefault();
    await showResults();
    results.querySelector('a')?.click();
  }
}

export function setUpSearch() {
  document.getElementById('showSearch')?.addEventListener('click', open);
  addEventListener('keydown', (event) => {
    if (dialog.open || (event.ctrlKey || event.metaKey ? event.key !== 'k' : event.key !== '/')) return;
    event.preventDefault();
    open();
  });
  query.addEventListener('input', showResults);
  dialog.addEventListener('keydown', steer);
  // A click on the backdrop lands on the dialog itself. A result may be on this very page.
  dialog.addEventListener('click', ({ target }) => {
    if (target === dialog || /** @type {Element} */ (target).closest('a')) dialog.close();
  });
}
