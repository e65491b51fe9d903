// The site's script. The page sets its element up before that is defined.

import "./set-up.ts";
import "../element/game-2048.ts";
