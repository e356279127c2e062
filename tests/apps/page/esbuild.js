import * as mangonel from 'mangonel';
import * as formats from 'mangonel/formats';
import wasm from 'mangonel/mangonel.wasm';
import threadsWasm from 'mangonel/mangonel-threads.wasm';
import { play } from './play.js';

play(mangonel, formats, { wasm, threadsWasm }).then((result) => document.body.setAttribute('data-result', result));
