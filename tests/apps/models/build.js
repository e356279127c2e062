// What every host is asked to do with models. It takes the package as an argument, so that each can import it its own way.

/** FNV-1a of every number in a value. */
function digestOf(value) {
  const text = JSON.stringify(value, (_, each) => (ArrayBuffer.isView(each) ? Array.from(each) : each));
  let hash = 0x811c9dc5;
  for (let i = 0; i < text.length; i++) hash = Math.imul(hash ^ text.charCodeAt(i), 0x01000193);
  return (hash >>> 0).toString(16);
}

export async function levelsDigest({ convexPartsOf, piecesOf, voxelize }, model) {
  return digestOf([
    await voxelize(model, { blockSize: 0.25 }),
    await piecesOf(model),
    await convexPartsOf(model, { maxParts: 6 }),
  ]);
}

/** `files` are in base 64. */
export async function build(models, files, options) {
  const digests = [];
  for (const file of files) {
    const model = await models.readModel(
      Uint8Array.from(atob(file), (letter) => letter.charCodeAt(0)),
      options,
    );
    digests.push(`${model.missingImages.length}:${await levelsDigest(models, model)}`);
  }
  return digests.join(' ');
}
