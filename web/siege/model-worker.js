// Makes a siege of a glTF model, away from the page. It is given the files, and then what the visitor chose.
// Or it is given a level, and only raises it.
/** @import { Choice, Report } from './model-dialog.js' */
/** @import { Order } from './rules/raising.js' */
import { init } from 'mangonel';
import { readModel } from 'mangonel/models';
import { messageOf } from '../common/notice.js';
import { extentOf, raiseModel } from './rules/models.js';
import { raiseOrder } from './rules/raising.js';

/** @type {Awaited<ReturnType<typeof readModel>>} */
let model;

/** @param {Report} report */
const tell = (report) => postMessage(report);

/** @param {{ file: File, files: File[] } | (Choice & { name: string }) | { order: Order }} request */
async function serve(request) {
  if ('file' in request) {
    [model] = await Promise.all([readModel(request.file, { files: request.files }), init()]);
    tell({ extent: extentOf(model), triangles: model.triangleCount, missingImages: model.missingImages.length });
  } else if ('order' in request) {
    await init();
    tell({ raised: raiseOrder(request.order) });
  } else {
    tell({ setting: await raiseModel(model, request, (step) => tell({ step })) });
  }
}

addEventListener('message', ({ data }) => serve(data).catch((error) => tell({ failure: messageOf(error) })));
