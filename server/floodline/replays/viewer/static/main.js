// Opens the replay that is in the page, and puts the page's parts to work.

import { RENDERERS } from "./games/index.js";
import { Chart } from "./page/chart.js";
import { showControls } from "./page/controls.js";
import { byId } from "./page/dom.js";
import { showHeading } from "./page/heading.js";
import { Inspector } from "./page/inspector.js";
import { Journal } from "./page/journal.js";
import { showLayers } from "./page/layers.js";
import { keepLink } from "./page/link.js";
import { Lists } from "./page/lists.js";
import { showScoreboard } from "./page/scoreboard.js";
import { SeekBar } from "./page/seek-bar.js";
import { Session } from "./page/session.js";
import { bindShortcuts } from "./page/shortcuts.js";
import { Stage } from "./page/stage.js";
import { Replay, unpack } from "./replay/replay.js";

async function open() {
  const settings = JSON.parse(byId("settings").textContent ?? "");
  const replay = new Replay(await unpack(byId("replay").textContent ?? ""), settings);
  byId("replay").remove();
  const game = new RENDERERS[replay.header.game](replay);
  const session = new Session(replay, game);
  const journal = new Journal(replay, game);

  byId("viewer").hidden = false;
  showHeading(session);
  showControls(session);
  showLayers(session);
  showScoreboard(session);
  byId("charts").append(...game.charts.map((chart) => new Chart(session, chart).element));
  const stage = new Stage(session);
  const seekBar = new SeekBar(session, journal.keyEvents);
  new Inspector(session, journal);
  new Lists(session, journal);
  bindShortcuts(session, stage, seekBar);
  keepLink(session);
  session.render();
  byId("notice").hidden = true;
  // For the browser's console, and for tests.
  Object.assign(window, { floodline: { session, game, stage } });
}

open().catch((error) => {
  byId("viewer").hidden = true;
  byId("notice").textContent = `This replay cannot be shown: ${error.message}.`;
  console.error(error);
});
