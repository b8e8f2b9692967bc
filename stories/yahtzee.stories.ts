import { metaFor, restingIn } from './element-story.js';
import { YAHTZEE_SCENES as scenes } from './scenes.js';

export default { ...metaFor('yahtzee-game'), title: 'Yahtzee', tags: ['autodocs'] };

export const Ready = restingIn(scenes.ready, { rules: 'official' });
export const Choosing = restingIn(scenes.choosing);
export const Rolling = restingIn(scenes.rolling);
export const AiThinking = restingIn(scenes.aiThinking);
export const Won = restingIn(scenes.won);
export const OfficialJoker = restingIn(scenes.joker);
export const HouseRules = restingIn(scenes.choosing, { rules: 'house' });
export const TripleYahtzee = restingIn(scenes.choosing, { rules: 'triple' });
export const SixPlayers = restingIn(scenes.choosing, { players: 'Red, Blue, Green, Gold, Pink, Grey' });
export const Coach = restingIn(scenes.choosing, { coach: 'on', theme: 'dark' });
export const RealDice = restingIn(scenes.realDice, { 'real-dice': true });
