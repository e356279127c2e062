import * as mangonel from 'mangonel';
import * as formats from 'mangonel/formats';
import { play } from './play.js';

play(mangonel, formats).then((result) => document.body.setAttribute('data-result', result));
