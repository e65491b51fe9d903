// The one script that runs before the page's first frame. It must stay tiny.

import { paintSketch } from "./sketch.ts";

paintSketch(document.querySelector("game-2048") as Element);
