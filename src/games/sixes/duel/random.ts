import { hash } from '../../../core/dice.js';

//====================================================================================================
// Reference 5: begin
// Kind: algorithm. Purpose: quick, repeatable dice for simulated games. Date: 2026-12-25.
// Source: SFC32, the Small Fast Counting generator of PractRand (public domain). Author: Chris Doty-Humphrey.
// Address: https://docs.rs/sfc-prng/latest/i686-pc-windows-msvc/src/sfc_prng/sfc32.rs.html
// Adapted: its shifts, in JavaScript arithmetic. It starts from a seed's hashes and a game's number.
//====================================================================================================
/** Each game has numbers of its own, so a seed gives the same games however they are split into runs. */
export class GameRandom {
  readonly #key: [number, number];
  readonly #state = new Int32Array(4);

  constructor(seed: string) {
    this.#key = [hash(`a:${seed}`), hash(`b:${seed}`)];
  }

  startGame(index: number): void {
    this.#state.set([index, ...this.#key, 1]);
    // Neighbouring games start one bit apart, and these rounds spread that bit over the state.
    for (let round = 0; round < 15; round++) this.below(1);
  }

  /** A whole number from 0 to `limit - 1`. */
  below(limit: number): number {
    const state = this.#state;
    const word = (state[0] + state[1] + state[3]++) >>> 0;
    state[0] = state[1] ^ (state[1] >>> 9);
    state[1] = state[2] + (state[2] << 3);
    state[2] = ((state[2] << 21) | (state[2] >>> 11)) + word;
    return Math.floor((word / 2 ** 32) * limit);
  }
}
//====================================================================================================
// Reference 5: end
//====================================================================================================
