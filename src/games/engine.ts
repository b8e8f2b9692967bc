// `sixes-sevens/engine`.
export * from './sixes/engine.js';
export { solveParty, type PartyPosition, type PartyStrategy } from './party/engine.js';
