import './games.js';
import './lab.js';
import './online.js';
import './party.js';
import './trainer.js';
