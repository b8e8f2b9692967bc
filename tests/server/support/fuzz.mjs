const { FUZZ_TIMES = 1, FUZZ_SEED = 67 } = process.env;

/** For fast-check. FUZZ_TIMES multiplies the number of runs, and FUZZ_SEED gives others. */
export const fuzzing = (runs) => ({ numRuns: runs * Number(FUZZ_TIMES), seed: Number(FUZZ_SEED) });
