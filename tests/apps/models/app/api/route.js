import * as models from 'mangonel/models';
import { build } from '../../build.js';
import { FILES } from '../../files.js';

export const GET = async () => new Response(await build(models, FILES).catch(String));
