// Taking up the daily progress that release 0.1.0 saved. Its records are only read, so its own pages work on.

/** @import { Days } from "./days.js" */

import { dailyKey } from "./days.js";
import { load, save, savedKeys, statusOf } from "./saved.js";

/** The field that tells which game a record is of. @type {Record<string, string>} */
const FIELDS = { ladder: "rungs", board: "found", spelling: "solved" };

/**
 * Take up a page's days, which were kept as ID:DAY. Nothing says which page of the host each was played on,
 * and the puzzle may have left the file by now, so they all count.
 * @param {string} game
 * @param {Days} days
 */
export function upgradePage(game, days) {
  for (const key of savedKeys()) {
    const [, id, day] = key.match(/^([0-9a-f]{16}):(\d{4}-\d\d-\d\d)$/) ?? [];
    if (!id || !(FIELDS[game] in load(key))) continue;
    copyOnce(key, dailyKey(id, day));
    days.record(day, dailyKey(id, day));
  }
}

/**
 * Take up a day of the Play view, which was kept under its puzzle alone. One begun earlier was another day's.
 * @param {string} id
 * @param {string} day
 */
export function upgradePlay(id, day) {
  const { begun, ending } = statusOf(load(id));
  if ((begun ?? ending?.day ?? "") >= day) copyOnce(id, dailyKey(id, day));
}

/** @param {string} from @param {string} to */
function copyOnce(from, to) {
  save(to, (saved) => (Object.keys(saved).length > 0 ? saved : load(from)));
}
