import { setUpFrame } from '../manual/frame.js';

setUpFrame();
