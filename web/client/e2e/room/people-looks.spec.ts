// Looks at the entrance, the sheets about people and the longest news on every size of screen.
import { expect, startGame } from "../support";
import { look } from "./look";
import { patient, test } from "./scenes";
import { layoutLanguages } from "./words";

test.use({ boxOptions: { times: { ...patient, claim: 600, invite: 600, result: 1 } } });

const names = [
  "Venkatanarasimha Rajuvar",
  "श्रीमती राजलक्ष्मी देवी",
  "Meera",
  "Kabir",
  "दादी",
  "Chintu",
  "Rakesh Chachu",
  "عمران",
  "🇳🇵 Sita",
  "Gopal",
  "नानी",
];

// Hindi's lines are the tallest.
for (const language of layoutLanguages("hi")) {
  const locale = `${language}-IN`;
  test(`people and their news fit every screen and pass axe, in ${locale}`, async ({
    box,
    phone,
    playerOf,
  }) => {
    test.setTimeout(300_000);
    const [long, meera] = [await box.player(names[0] ?? ""), await box.player("Asha")];
    for (const name of names.slice(1)) (await box.player(name)).drop();
    const page = await phone({ locale, reducedMotion: "reduce" });
    const press = (selector: string, nth = 0) => page.locator(selector).nth(nth).tap();
    async function see(selector: string, state: string) {
      await expect(page.locator(selector).first()).toBeVisible();
      await look(page, state);
    }

    await see(".family", "who");
    await expect(page.locator(".newcomer button")).toBeInViewport({ ratio: 1 });
    await press(".newcomer button");
    await see(".face-picker", "new");
    await press(".who > .button");
    await page.getByRole("button", { name: long.name }).tap();
    await see(".portrait", "are-you");
    await press(".who .primary");
    await see(".who.waiting", "confirming");
    const { claims } = await meera.until((room) => room.claims.length);
    await meera.send({ type: "answerClaim", claim: claims[0]?.id, accept: true });
    const host = await playerOf(page);

    await meera.send({ type: "invite", player: host.id });
    await see(".prompt", "invited");
    await press(".header button", 2);
    await see(".sheet .prompt", "invited-over-people");
    await meera.send({ type: "cancelAsk" });
    await page.getByRole("button", { name: /^Asha/ }).tap();
    await see(".about-person", "person");
    await press(".sheet-body .button", 2);
    await see(".family small", "merge");
    await page.keyboard.press("Escape");
    await press(".header button", 2);
    await page.getByRole("button", { name: long.name }).tap();
    await press(".sheet-body .button", 2);
    await see(".family", "hand-over");
    await page.keyboard.press("Escape");

    await press(".header button", 2);
    await startGame(host, meera);
    await press(".sheet-close");
    await press(".header button", 3);
    await host.sendInGame("resign");
    await see(".sheet .prompt", "news-over-menu");
    await meera.send({ type: "stand" });
    // If the page still had the result under the sheet, closing it would count as seeing it.
    await expect(page.locator("[data-seat] .name", { hasText: "Asha" })).toHaveCount(0);
    await page.keyboard.press("Escape");
    await see(".prompt", "news");
    await press(".prompt button");

    const other = await box.player("Newcomer");
    await other.request("/api/me", { person: host.id, room: box.home });
    const again = await meera.until((room) => room.claims.length);
    await meera.send({ type: "answerClaim", claim: again.claims[0]?.id, accept: true });
    await other.request("/api/me", { name: "Venkatanarasimha Rao" });
    await see(".prompt:not(.beside)", "new-phone");
  });
}
