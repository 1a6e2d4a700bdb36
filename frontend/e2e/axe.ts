import type { Page } from "@playwright/test";
import axe from "axe-core";

/** The serious and critical findings of axe: under all its rules, or only under those named. */
export async function axeFindings(page: Page, rules?: string[]): Promise<string[]> {
  // Loading axe takes longer than most runs, so a document gets it once.
  if (!(await page.evaluate(() => "axe" in window))) await page.evaluate(axe.source);
  return page.evaluate(async (runOnly) => {
    const inPage = (window as unknown as { axe: typeof axe }).axe;
    const { violations } = await inPage.run({ ...(runOnly && { runOnly }), resultTypes: ["violations"] });
    return violations
      .filter(({ impact }) => impact === "serious" || impact === "critical")
      .flatMap(({ id, nodes }) => nodes.map((node) => `${id}: ${node.html} ${node.failureSummary ?? ""}`));
  }, rules);
}
