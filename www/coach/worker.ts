// The coach's worker.

import { type Order, Scheduler } from "./scheduler.ts";

const scheduler = new Scheduler((reply) => postMessage(reply));
addEventListener("message", ({ data }: MessageEvent<Order>) => scheduler.take(data));
