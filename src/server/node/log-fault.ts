/** For work that a timer or a visitor starts, where a throw would have no caller, and so would end the process. */
export async function logFault(what: string, work: () => unknown): Promise<void> {
  try {
    await work();
  } catch (error) {
    console.error(what, String(error));
  }
}
