import type { Model } from "../shared/api/types";
import type { Seating } from "../table/seats";

/** How dice chose the first East. Later games have no such roll. */
export function tellEast(rolls: Model<"Roll">[], seating: Seating): string {
  const roll = rolls.findLast(({ seat }) => seat === seating.east);
  const total = roll?.dice.reduce((sum, die) => sum + die);
  return total ? seating.says("told.east", seating.east, { total }) : "";
}
