export { prepareAsk } from "./ask.ts";
export type { Asker } from "./asker.ts";
export { prepareBuild, preparePlan } from "./build.ts";
export { type DocWish, placeDoc, prepareDoc } from "./doc.ts";
export { type FeatureWish, prepareFeature } from "./feature.ts";
export { githubText } from "./github-text.ts";
export { changeOf, type ProofWish, prepareProof } from "./prove.ts";
export { chosenReviewers, rememberReviewers } from "./reviewers.ts";
export { prepareSkill } from "./skill.ts";
