/** After this, a script that has not come is missing. */
export const pageLoaded = (): Promise<unknown> =>
  new Promise((resolve) =>
    document.readyState === 'complete' ? setTimeout(resolve) : addEventListener('load', resolve),
  );
