import * as models from 'mangonel/models';
import { build } from './build.js';
import { FILES } from './files.js';

build(models, FILES)
  .catch(String)
  .then((result) => document.body.setAttribute('data-result', result));
