/**
 * Takes files that are dropped on the page.
 * @param {(file: File, transfer: DataTransfer) => void} onFile The first of them, and all that was dropped.
 */
export function acceptDrops(onFile) {
  const { classList } = document.body;
  addEventListener('dragover', (event) => {
    if (!event.dataTransfer?.types.includes('Files')) return;
    event.preventDefault();
    classList.add('dragging');
  });
  addEventListener('dragleave', () => classList.remove('dragging'));
  addEventListener('drop', (event) => {
    event.preventDefault();
    classList.remove('dragging');
    const file = event.dataTransfer?.files[0];
    if (file && event.dataTransfer) onFile(file, event.dataTransfer);
  });
}

/**
 * Opens the browser's file chooser. It offers every file, since a file's format is told by its content.
 * @param {(file: File) => void} onFile
 */
export const chooseFile = (onFile) => chooseFiles(([file]) => onFile(file), false);

/** @type {(onFiles: (files: File[]) => void, multiple?: boolean) => void} Likewise, for one or more. */
export function chooseFiles(onFiles, multiple = true) {
  const input = Object.assign(document.createElement('input'), { type: 'file', multiple });
  input.addEventListener('change', () => input.files?.length && onFiles([...input.files]));
  input.click();
}

/** @type {(name: string, bytes: Uint8Array) => void} */
export function download(name, bytes) {
  const href = URL.createObjectURL(new Blob([/** @type {BlobPart} */ (bytes)]));
  Object.assign(document.createElement('a'), { href, download: name }).click();
  // Some browsers read it only once the user has chosen where it goes.
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
