import { SCREENSHOTS_FOLDER } from "@floorforge/contracts";
import type { StageContext } from "@floorforge/service";

/** `path` is within the notary's folder. */
export type Picture = { floor: string; name: string; path: string; content: Buffer };

/** What each floor's own checks last left. The exam's stay out of the project, which later builders read. */
export async function picturesOf({ goal, stage }: StageContext<"notary.seal">): Promise<Picture[]> {
  const pictures: Picture[] = [];
  for (const { id: floor, report } of stage.input.floors) {
    const { screenshots = [] } = report ? await goal.artifacts.report(report) : {};
    for (const { name, artifact } of screenshots.filter(({ floors }) => floors.includes(floor))) {
      const path = `${SCREENSHOTS_FOLDER}/${pictures.length + 1}-${name}`;
      pictures.push({ floor, name, path, content: await goal.artifacts.bytes(artifact) });
    }
  }
  return pictures;
}
