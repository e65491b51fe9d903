// itch.io has no SDK.

import { playOn } from "./portal.ts";

playOn({});
