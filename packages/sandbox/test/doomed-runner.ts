import { openFixture } from "./support.ts";

const [backend, cacheDir, command] = process.argv.slice(2);
const fixture = await openFixture(backend, {}, cacheDir);
await fixture.setup(command);
