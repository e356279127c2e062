import { setUpFrame } from './frame.js';
import { setUpSearch } from './search-dialog.js';

setUpSearch();
setUpFrame();
