// The script of `2048.html`.

import { followAddress } from "../address.ts";
import { brandedGame, show } from "./branded.ts";

const game = brandedGame();
followAddress(game);
show(game);
