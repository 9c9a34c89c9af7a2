import { expect, type Page, test } from "@playwright/test";
import { startFirefox } from "../support/engines/firefox";
import { unhurried } from "../support/fingers";
import { expectFirefoxToHear } from "./firefox";
import { expectToHear, probe, statistics, tones } from "./sound";
import { crossAndTalk, listen, strip } from "./steps";

/** Where the page's audio goes, such as "udp 192.168.77.10". */
async function route(page: Page): Promise<string> {
  const all = await statistics(page);
  const byId = (id: unknown) => all.find((each) => each.id === id);
  const pair = byId(all.find((each) => each.type === "transport")?.selectedCandidatePairId);
  const box = byId(pair?.remoteCandidateId);
  return `${box?.protocol} ${box?.address}`;
}

/** The Go test that runs this waits for the line, and then changes the network. */
const ask = (change: string) => process.stdout.write(`lab: ${change}\n`);

test("voice through a bad network", async ({ browser }) => {
  const [hertz] = tones;
  const pages: Page[] = [];
  for (const name of ["Asha", "Bimal"]) {
    const page = await browser.newPage();
    await page.addInitScript(unhurried);
    await probe(page, { hertz });
    await page.goto("/healthz");
    await page.request.post("/api/me", { data: { name } });
    await page.goto("/");
    await expect
      .poll(async () => (await (await page.request.get("/api/rooms/HOME")).json()).you)
      .toBeTruthy();
    pages.push(page);
  }
  const [asha, bimal] = pages as [Page, Page];
  await asha.request.post("/api/rooms/HOME/commands", { data: { id: "1", type: "mode", mode: "door" } });

  async function heardOver(wanted: string | RegExp) {
    for (const page of pages) await expect.poll(() => route(page), { timeout: 120_000 }).toMatch(wanted);
    await expectToHear(bimal, [hertz]);
  }

  await test.step("with UDP blocked", async () => {
    await crossAndTalk(asha);
    await listen(bimal);
    await heardOver("tcp 192.168.77.10");
  });

  await test.step("after a Wi-Fi blip", async () => {
    ask("cut the link");
    for (const page of pages) await expect(strip(page)).not.toHaveAttribute("data-link", "on");
    await expectToHear(bimal, []);
    ask("heal the link");
    await heardOver("udp 192.168.77.10");
  });

  // Firefox is tested here because it sends no audio to a box on loopback.
  await test.step("Firefox listens too, from a second network as over a VPN", async () => {
    const firefox = await startFirefox({ "network.dns.forceResolve": "" });
    try {
      await expectFirefoxToHear(firefox, "http://10.8.0.1:8080", [hertz]);
    } finally {
      await firefox.close();
    }
  });

  await test.step("after the box's address changes", async () => {
    ask("move the box");
    await heardOver("udp 192.168.77.11");
  });
});
