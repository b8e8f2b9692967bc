import './games.js';
import './lab.js';
import './online.js';
import './trainer.js';
