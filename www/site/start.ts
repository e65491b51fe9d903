// The site's one script. The page sets the element's attributes before the element is defined.

import "./page.ts";
import "../element/game-2048.ts";
