// The coach's worker.

import { Desk, type Order } from "./desk.ts";

const desk = new Desk((reply) => postMessage(reply));
addEventListener("message", ({ data }: MessageEvent<Order>) => desk.take(data));
