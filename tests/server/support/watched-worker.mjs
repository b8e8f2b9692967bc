// dist/worker.js at another time, and with a way to look inside a room's object.
import worker, { RoomObject as Original } from '../../../dist/worker.js';

const { now } = Date;
let shift = 0;
Date.now = () => now() + shift;

const timesMade = new Map();

export class RoomObject extends Original {
  constructor(state, env) {
    shift = env.SHIFT_MS;
    const pingedAt = state.getWebSocketAutoResponseTimestamp.bind(state);
    state.getWebSocketAutoResponseTimestamp = (ws) => pingedAt(ws) && new Date(pingedAt(ws).getTime() + shift);
    super(state, env);
    this.state = state;
    timesMade.set(`${state.id}`, (timesMade.get(`${state.id}`) ?? 0) + 1);
  }

  fetch(request) {
    return new URL(request.url).searchParams.has('inspect') ? this.inspect() : super.fetch(request);
  }

  async inspect() {
    const { storage, id } = this.state;
    // Cloudflare's own clock has not been shifted, so it would not ring.
    if (((await storage.getAlarm()) ?? Infinity) <= Date.now()) {
      await storage.deleteAlarm();
      await this.alarm();
    }
    const tables = storage.sql.exec("SELECT name FROM sqlite_master WHERE name IN ('rooms', 'moves')").toArray();
    return Response.json({ tables: tables.length, alarm: await storage.getAlarm(), made: timesMade.get(`${id}`) });
  }
}

export default {
  fetch(request, env) {
    shift = env.SHIFT_MS;
    const code = new URL(request.url).searchParams.get('inspect');
    return code ? env.ROOMS.get(env.ROOMS.idFromName(code)).fetch(request.url) : worker.fetch(request, env);
  },
};
