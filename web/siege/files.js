/**
 * Takes files that are dropped on the page.
 * @param {(file: File) => void} onFile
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
    if (file) onFile(file);
  });
}

/**
 * Opens the browser's file chooser. It offers every file, since a level's format is told by its content.
 * @param {(file: File) => void} onFile
 */
export function chooseFile(onFile) {
  const input = Object.assign(document.createElement('input'), { type: 'file' });
  input.addEventListener('change', () => input.files?.[0] && onFile(input.files[0]));
  input.click();
}
