import * as mangonel from 'mangonel';
import * as formats from 'mangonel/formats';
import { play } from '../../play.js';

export const GET = async () => new Response(await play(mangonel, formats));
