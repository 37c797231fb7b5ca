/** Where toolchains, browsers and prebuilt binaries come from. No store in which anyone can rent a name is among them. */
const DOWNLOADS = [
  ...["nodejs.org", "go.dev", "dl.google.com", "static.rust-lang.org", "www.python.org", "releases.astral.sh"],
  ...["github.com", "codeload.github.com", "objects.githubusercontent.com", "release-assets.githubusercontent.com"],
  ...["cdn.playwright.dev", "playwright.download.prss.microsoft.com", "download.cypress.io", "cdn.cypress.io"],
  ...["binaries.prisma.sh", "services.gradle.org", "downloads.gradle.org"],
];

/** What setup may reach unasked, by HTTPS, beside the registries, unless FORGE_EGRESS_ALLOW replaces it. */
export const KNOWN_HOSTS: readonly string[] = DOWNLOADS.map((host) => `${host}:443`);
