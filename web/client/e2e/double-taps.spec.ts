// Taps everything twice, as many people do, on the way to every command that a control sends.
import type { Locator, Page } from "@playwright/test";
import { commandTypes } from "../src/api/generated/commands";
import type { Command } from "../src/api/protocol";
import { button, dialog, myTurn, piece, point } from "./room/page";
import { type Box, baghWins, expect, type Player, playMoves, startGame, tapTwice, test } from "./support";

type Type = Command["type"];

/** What no control sends, and what does instead. */
const withoutControl: Partial<Record<Type, string>> = {
  join: "opening the event stream joins",
  claim: "the page claims by POST /api/me",
  cancelClaim: "the page withdraws a claim by POST /api/me",
};
const covered = new Set<string>(Object.keys(withoutControl));

/** Double-taps a control, or the button of that name, and checks that each of these commands or routes was sent once. */
type Twice = (control: Locator | string | RegExp, ...sends: (Type | `/${string}`)[]) => Promise<void>;

async function doubleTapper(page: Page, done: Set<string>): Promise<Twice> {
  const sent = new Map<unknown, string>();
  page.on("request", (request) => {
    if (request.method() !== "POST") return;
    const route = request.url().slice(request.url().lastIndexOf("/"));
    // A command that is tried again keeps its id.
    const { id = request, type = route } = route === "/commands" ? request.postDataJSON() : {};
    sent.set(id, type);
  });
  await page.evaluate(
    `document.addEventListener("click", ({ detail }) => (window.clicks += detail && 1), true)`,
  );

  return async (control, ...sends) => {
    const named = typeof control === "string" || control instanceof RegExp;
    const target = named
      ? button(page.locator('[role="dialog"], main:not([inert])'), control).last()
      : control;
    await test.step(`twice on ${control}`, async () => {
      await expect(target).toBeVisible();
      sent.clear();
      await page.evaluate("window.clicks = 0");
      await tapTwice(target);
      // By itself the page dismisses the news of what it has shown, saves settings and connects voice.
      const unasked = (each: string) =>
        /^(dismissNews$|\/)/.test(each) && !sends.some((sent) => sent === each);
      const own = () => [...sent.values()].filter((each) => !unasked(each));
      await expect.poll(own, { message: "what was sent" }).toEqual(sends);
      expect(await page.evaluate("window.clicks"), "clicks that reached the page").toBeLessThan(2);
    });
    for (const each of sends) done.add(each);
  };
}

interface Cast {
  box: Box;
  /** Asha's phone. She is the host. */
  page: Page;
  asha: Player;
  ravi: Player;
  twice: Twice;
}

function scene(title: string, commands: Type[], play: (cast: Cast) => Promise<void>) {
  for (const type of commands) covered.add(type);
  test(title, async ({ box, phone, playerOf }) => {
    const page = await phone({ name: "Asha", size: "large" });
    const [asha, done] = [await playerOf(page), new Set<string>()];
    await play({ box, page, asha, ravi: await box.player("Ravi"), twice: await doubleTapper(page, done) });
    expect(
      commands.filter((type) => !done.has(type)),
      "commands that no double tap sent",
    ).toEqual([]);
  });
}

test.use({
  boxOptions: {
    tls: true,
    times: { pick: 600, move: 600, hold: 600, result: 1, setAside: 1, hostAway: 1, break: 600 },
  },
});

test("every command has a control that is double-tapped here", () => {
  expect(commandTypes.filter((type) => !covered.has(type))).toEqual([]);
});

scene(
  "sitting down and playing",
  [
    "queue",
    "stand",
    "pick",
    "move",
    "offerDraw",
    "pause",
    "declinePause",
    "resume",
    "declineDraw",
    "acceptDraw",
  ],
  async ({ page, asha, ravi, twice }) => {
    await twice("Play", "queue");
    await twice("Leave the seat", "stand");
    await ravi.send({ type: "queue" });
    await twice("Play", "queue");
    await twice(page.locator(".pick .bagh"), "pick");
    await asha.until((room) => room.game);
    await ravi.move("c3");
    await myTurn(page);
    await twice(point(page, "a1"));
    await twice(point(page, "a2"), "move");
    await expect(piece(page, "bagh", "a2")).toBeVisible();

    await twice("Pause", "pause");
    await twice("Don't pause", "declinePause");
    await ravi.sendInGame("pause");
    await twice("Pause the game", "pause");
    await twice("Continue", "resume");
    await ravi.sendInGame("offerDraw");
    await twice("Keep playing", "declineDraw");
    await twice("Offer draw", "offerDraw");
    await ravi.sendInGame("declineDraw");
    await playMoves(ravi, asha, "c4 a2-a1 c2 a1-a2 d2 a2-a1 d4 a1-a2 d3 a2-a1 b3 a5-a4".split(" "));
    await ravi.sendInGame("offerDraw");
    await twice("Accept draw", "acceptDraw");
  },
);

scene(
  "giving up, and looking back",
  ["resign", "showReview", "strike", "unstrike", "newEvening", "retry"],
  async ({ asha, ravi, twice }) => {
    await startGame(asha, ravi);
    await playMoves(asha, ravi, baghWins.slice(0, -1));
    await twice("Give up");
    await twice("Give up", "resign");
    for (const name of ["Menu", "Points and past games", "Games", /Ravi won/]) await twice(name);
    await twice("Cancel this game", "strike");
    await twice("Count this game again", "unstrike");
    await twice("Find the turning point");
    await twice("Show on the TV", "showReview");
    await twice("Try again from here");
    await twice(/^Play against/, "retry");
    for (const name of ["Menu", "Host's settings", "Start a new evening"]) await twice(name);
    await twice("Start a new evening", "newEvening");
  },
);

scene("the computer", ["computer", "takeBack", "pickUp", "dropGame"], async ({ page, asha, twice }) => {
  await twice("Play the computer");
  await twice(dialog(page).locator(".pick .bakri"), "computer");
  for (const ply of [0, 2]) {
    const { game } = await asha.until((room) => room.game?.ply === ply);
    await asha.move(game?.legal[0] ?? "");
  }
  await asha.until((room) => room.game?.ply === 4);
  await twice("Undo move");
  await twice("Undo move", "takeBack");
  expect((await asha.game())?.ply).toBe(2);
  await twice("Later", "stand");
  await twice("Unfinished games");
  await twice(page.locator(".kept-games .primary"), "pickUp");
  await twice("Later", "stand");
  await twice("Unfinished games");
  await twice(page.locator(".kept-games .button:not(.primary)"));
  await twice(dialog(page).locator(".danger"), "dropGame");
});

scene(
  "beside a busy board",
  ["unqueue", "react", "advise", "playNow", "cancelAsk", "invite", "answerInvite", "dismissNews", "setAside"],
  async ({ box, page, asha, ravi, twice }) => {
    const [meera, kabir] = [await box.player("Meera"), await box.player("Kabir")];
    await asha.send({ type: "advice", on: true });
    await startGame(meera, kabir);
    await twice(point(page, "c3"), "advise");
    await twice(/Wah!/, "react");
    await twice("Join the line", "queue");
    await twice("Leave the line", "unqueue");
    await twice("Play someone now", "playNow");
    await twice("Cancel", "cancelAsk");
    await ravi.send({ type: "invite", player: asha.id });
    await twice("Not now", "answerInvite");
    for (const name of ["People", /^Ravi/]) await twice(name);
    await twice("Invite to play", "invite");
    await ravi.send({ type: "answerInvite", player: asha.id, accept: false });
    await twice("OK", "dismissNews");
    for (const player of [meera, kabir]) await player.sendInGame("pause");
    await twice("End it with no result", "setAside");
  },
);

scene(
  "the host's settings",
  ["clock", "advice", "remove", "readmit", "merge", "makeHost", "takeHost"],
  async ({ box, page, ravi, twice }) => {
    const chachu = await box.player("Ravi Chachu");
    for (const name of ["Menu", "Host's settings"]) await twice(name);
    await twice("60 s", "clock");
    await twice(page.getByRole("switch", { name: "People watching" }), "advice");
    for (const name of ["Remove someone, or change the host", /^Ravi Chachu/, "Remove from the room"])
      await twice(name);
    await twice("Remove from the room", "remove");
    await twice("People");
    await twice("Let Ravi Chachu come back", "readmit");
    for (const name of [/^Ravi(?! Chachu)/, "Here under two names?", /^Ravi Chachu/, /^Ravi(?! Chachu)/])
      await twice(name);
    await twice("Yes, make them one", "merge");
    for (const name of ["People", /^Ravi/]) await twice(name);
    await twice("Make them the host", "makeHost");
    for (const hisPhone of [ravi, chachu]) hisPhone.drop();
    await twice("Menu");
    await twice("The host is away: become the host", "takeHost");
  },
);

scene("the TV", ["tv", "tvVolume", "tvLanguage", "lesson"], async ({ twice }) => {
  for (const name of ["Menu", /^TV$/]) await twice(name);
  await twice("Show on the TV", "tv");
  await twice("Low", "tvVolume");
  await twice("हिन्दी", "tvLanguage");
  await twice(/^Teach everyone/, "lesson");
});

scene(
  "names, guests and phones",
  ["rename", "addGuest", "borrowGuest", "answerClaim", "answerPhone", "leave"],
  async ({ box, page, asha, ravi, twice }) => {
    await ravi.send({ type: "addGuest", name: "Dadi" });
    for (const name of ["People", /^Dadi/]) await twice(name);
    await twice("Let them use this phone", "borrowGuest");
    for (const name of ["Close", "People", "Add someone with no phone"]) await twice(name);
    await page.getByRole("textbox").fill("Nana");
    await twice("Add guest", "addGuest");
    for (const name of [/^Asha/, "Change name or face"]) await twice(name);
    await page.getByRole("textbox").fill("Asha Didi");
    await twice("Save", "rename");

    const claim = (person: Player) =>
      fetch(`${box.api}/api/me`, {
        method: "POST",
        body: JSON.stringify({ person: person.id, room: box.home }),
      });
    await claim(ravi);
    await twice("No", "answerClaim");
    await claim(asha);
    const { claims } = await ravi.until((room) => room.claims.length > 0);
    await ravi.send({ type: "answerClaim", claim: claims[0]?.id, accept: true });
    await twice("No, undo it", "answerPhone");

    for (const name of ["Menu", "Leave the room"]) await twice(name);
    await twice("Leave the room", "leave");
  },
);

scene(
  "a fair game, and an ending",
  ["little", "headStart", "moveInLine", "lastGame", "endEvening"],
  async ({ box, page, asha, ravi, twice }) => {
    await twice("Menu");
    await twice(page.getByRole("switch", { name: "Chhota khiladi" }), "little");
    await twice("Give a head start");
    await twice(/^2 steps/, "headStart");
    await startGame(asha, ravi);
    for (const name of ["Meera", "Kabir"]) await (await box.player(name)).send({ type: "queue" });
    for (const name of ["Menu", /^How we play/]) await twice(name);
    await twice("Move Kabir up the line", "moveInLine");
    await twice(page.getByRole("switch", { name: "last game" }), "lastGame");
    await twice("Finish the evening now");
    await twice("Finish the evening now", "endEvening");
  },
);

scene(
  "teams and the cup",
  [
    "startTeams",
    "nameTeam",
    "moveToTeam",
    "vote",
    "withdrawProposal",
    "returnGame",
    "endFormat",
    "startCup",
    "sitOut",
    "hurry",
  ],
  async ({ box, page, asha, ravi, twice }) => {
    const [meera, kabir] = [await box.player("Meera"), await box.player("Kabir")];
    for (const name of ["Menu", /^How we play/]) await twice(name);
    await twice(/^Teams/, "startTeams");
    await twice("Give a name");
    await page.getByRole("textbox").fill("Bachche");
    await twice("Save", "nameTeam");
    await asha.send({ type: "moveToTeam", player: asha.id, side: "bakri" });
    for (const { id } of [ravi, meera, kabir])
      await asha.send({ type: "moveToTeam", player: id, side: "bagh" });
    await expect(page.locator(".team.bakri li .name")).toHaveText(["Asha"]);
    await twice("Meera", "moveToTeam");
    await twice("Go to the board");
    await twice(point(page, "c3"), "vote");
    await asha.sendInGame("resign");
    await twice("Undo", "withdrawProposal");
    for (const player of [ravi, kabir]) await player.sendInGame("resign");
    await twice("Change sides and play", "returnGame");
    for (const name of ["Teams", "Stop playing in teams"]) await twice(name);
    await twice("Stop playing in teams", "endFormat");
    await twice("OK", "dismissNews");

    for (const name of ["Menu", /^How we play/]) await twice(name);
    await twice(/^A short cup/, "startCup");
    await twice("I'll just watch", "sitOut");
    await twice("Points table");
    await twice("Continue now", "hurry");
  },
);

scene("talking", ["mode", "tvVoice", "mute", "micSetup", "micDone"], async ({ page, asha, ravi, twice }) => {
  await startGame(asha, ravi);
  await twice("Menu");
  await twice(page.getByRole("switch", { name: "Mark goats in danger" }), "/me");
  await twice("Duur: far apart", "mode");
  await twice("Close");
  await twice("Talk", "micSetup");
  await twice("Close", "micDone");
  await asha.send({ type: "mute", player: ravi.id, on: true });
  await twice("Voice options");
  await twice(page.getByRole("switch", { name: "on the TV" }), "tvVoice");
  await twice("Let them talk", "mute");
});

test("coming in, and making a room", async ({ box, phone }) => {
  await box.player("Ravi");
  const page = await phone();
  const twice = await doubleTapper(page, new Set());
  for (const name of ["Ravi", "No, go back", "I am new"]) await twice(name);
  await page.getByRole("textbox").fill("Asha");
  await twice("Come in", "/me");
  for (const name of ["Menu", "Other rooms"]) await twice(name);
  await twice("Make a new room", "/rooms");
});

test("the owner's page", async ({ box, phone }) => {
  for (const name of ["Asha", "Ravi", "Meera", "Kabir"]) await box.player(name);
  const page = await phone({ path: "/owner" });
  const twice = await doubleTapper(page, new Set());
  await page.getByRole("textbox").fill(box.run("pin").match(/\d{6}/)?.[0] ?? "");
  await twice("Open", "/unlock");
  await twice(/^Name and language/);
  await twice("Change the name", "/name");
  await twice(button(dialog(page), "हिन्दी"), "/language");
  for (const name of ["Close", "Rooms and people", /^Home room/, "Delete their data"]) await twice(name);
  await twice("Delete their data", "/forget");
  await twice("Make host", "/host");
  await twice("Empty this room");
  await twice("Empty this room", "/delete");
  await twice("Close");
  await twice("Lock this page", "/lock");
});
