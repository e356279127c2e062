import { download } from './files.js';
import { linkTo, readLink } from './links.js';
import { attempt, notify } from './notice.js';

/**
 * Copies a link that carries a file, or downloads the file if that is too long.
 * @param {{ page: string, kind: string, name: string, bytes: Uint8Array }} file `page` is relative to this one.
 */
export async function share({ page, kind, name, bytes }) {
  const link = await linkTo(new URL(page, location.href), kind, bytes);
  if (!link) {
    download(name, bytes);
    return notify(
      `That is too long for a link, so it was downloaded as ${name}. Drop the file on the page to open it.`,
    );
  }
  try {
    await navigator.clipboard.writeText(link);
    notify('The link is copied.');
  } catch {
    prompt('Copy this link:', link);
  }
}

/**
 * Opens the file in the page's address, now and whenever that changes.
 * @param {Record<string, (bytes: Uint8Array) => unknown>} openers By the link's kind.
 */
export function followLinks(openers) {
  const follow = () =>
    attempt('Opening the link', 'Could not open the link', async () => {
      const file = await readLink(location.hash);
      if (!file) return;
      if (!Object.hasOwn(openers, file.kind))
        throw new Error('It is for another page, or a newer version of this one.');
      await openers[file.kind](file.bytes);
    });
  addEventListener('hashchange', follow);
  if (location.hash.includes('=')) follow();
}
