// What a page of the manual and one of the gallery both do.
/// <reference types="vite/client" />

/** @param {HTMLPreElement} listing */
function addCopyButton(listing) {
  const button = Object.assign(document.createElement('button'), { className: 'copy', textContent: 'Copy' });
  button.addEventListener('click', async () => {
    await navigator.clipboard.writeText(listing.textContent);
    button.textContent = 'Copied';
  });
  button.addEventListener('blur', () => button.replaceChildren('Copy'));
  const frame = Object.assign(document.createElement('div'), { className: 'listing' });
  listing.replaceWith(frame);
  frame.append(listing, button);
}

export function setUpFrame() {
  const contents = /** @type {HTMLElement} */ (document.getElementById('siteContents'));
  function showCurrent() {
    const current = /** @type {HTMLElement | null} */ (contents.querySelector('[aria-current]'));
    contents.scrollTop = (current?.offsetTop ?? 0) - contents.clientHeight / 2;
  }
  showCurrent();
  contents.addEventListener('toggle', showCurrent);
  // Only a secure page has a clipboard.
  if (isSecureContext)
    document.querySelectorAll('pre').forEach((each) => void (each.closest('.reference') || addCopyButton(each)));
  import.meta.hot?.on('manual:changed', () => location.reload());
  document.body.classList.add('ready');
}
