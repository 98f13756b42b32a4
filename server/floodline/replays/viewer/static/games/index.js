// The renderer of each game, by the game's name in a replay's header.

import { HaliteGame } from "./halite3/game.js";
import { SoupGame } from "./soup/game.js";

/** @import { Replay } from "../replay/replay.js" */
/** @import { Game } from "./game.js" */

/** @type {Record<string, new (replay: Replay) => Game>} */
export const RENDERERS = {
  soup: SoupGame,
  halite3: HaliteGame,
};
