export const PACES = ['normal', 'slow', 'fast', 'instant', 'step'] as const;

export type Pace = (typeof PACES)[number];

const TIME_SCALES: Record<Pace, number> = { normal: 1, slow: 1.7, fast: 0.4, instant: 0, step: 1 };

/** `ms` is the time at the normal pace. */
export const atPace = (ms: number, pace: Pace): number => ms * TIME_SCALES[pace];
