import type { Page } from "@playwright/test";
import type { Diagram, Puzzle, PuzzleAnswer, Puzzles } from "../src/api/protocol";
import { keepPicture } from "./pictures/keep";
import { look } from "./room/look";
import { dialog, tapTwice } from "./room/page";
import { patient } from "./room/scenes";
import { wordsIn } from "./room/words";
import { type Box, expect, expectAccessible, type Player, startGame, test } from "./support";

test.use({ boxOptions: { times: { ...patient, result: 1 } } });

const route = "/api/rooms/HOME/puzzles";
const word = wordsIn("en");
const says = (page: Page) => page.locator(".puzzle-says");
const board = (page: Page) => page.locator(".puzzle .board");
const control = (page: Page, name: string) =>
  page.locator('[role="dialog"], main:not([inert])').getByRole("button", { name, exact: true });

async function tap(page: Page, ...keys: string[]) {
  for (const key of keys) await control(page, word(key)).tap();
}

async function tapMove(page: Page, move = "") {
  for (const name of move.split(/[-x]/)) await board(page).locator(`[data-point=${name}]`).tap();
}

const end = ({ line }: PuzzleAnswer) => line.at(-1)?.board.position ?? "";

/** Solves a puzzle by trying every move. `missed` is the longest answer to a wrong first move. */
async function scout(player: Player, { number, position }: Puzzle) {
  let { legal } = await player.request<Diagram>(`/api/position?${new URLSearchParams({ position })}`);
  const right: PuzzleAnswer[] = [];
  const moves: string[] = [];
  let missed: PuzzleAnswer | undefined;
  while (right.at(-1)?.verdict !== "solved") {
    const made = moves.length;
    for (const move of legal) {
      const answer = await player.request<PuzzleAnswer>(`${route}/${number}/try`, {
        moves: [...moves, move],
      });
      if (["right", "solved"].includes(answer.verdict)) right[made] = answer;
      else if (made === 0 && answer.line.length > (missed?.line.length ?? 0)) missed = answer;
      if (right[made] && missed) break;
    }
    const [own, defence] = right[made]?.line ?? [];
    if (!own || !missed) throw new Error(`puzzle ${number} has no right move, or no wrong one`);
    moves.push(own.move);
    legal = defence?.board.legal ?? [];
  }
  return { moves, right, missed: missed as PuzzleAnswer };
}

/** Solves a person's puzzles through the API until the box sets them such a one. */
async function reach(box: Box, player: Player, wanted: (puzzle: Puzzle) => boolean) {
  for (let turn = 1; turn <= 20; turn++) {
    const { next } = await player.request<Puzzles>(route);
    const solution = await scout(await box.player(`Scout ${turn}`), next);
    if (wanted(next)) return { puzzle: next, ...solution };
    await player.request(`${route}/${next.number}/try`, { moves: solution.moves });
  }
  throw new Error(`no puzzle like ${wanted}`);
}

for (const [goal, length] of [
  ["win", 2],
  ["capture", 2],
  ["hold", 1],
] as const) {
  test(`a wrong move in a "${goal}" puzzle is refuted on the board, and the right ones solve it`, async ({
    box,
    phone,
    playerOf,
  }) => {
    const page = await phone({ name: "Asha", size: "small" });
    const asha = await playerOf(page);
    const { puzzle, moves, right, missed } = await reach(
      box,
      asha,
      (p) => p.goal === goal && p.moves >= length,
    );
    const { solved } = await asha.request<Puzzles>(route);
    await tap(page, "room.menu", "room.puzzles", "puzzle.tab.more");
    await expect(board(page)).toHaveAttribute("data-position", puzzle.position);
    await keepPicture(page, `puzzle-${goal}`);

    await tapMove(page, missed.line[0]?.move);
    await expect(board(page)).toHaveAttribute("data-position", end(missed));
    await expect(board(page).locator(`[data-arrow="${missed.line.at(-1)?.move}"]`)).toBeVisible();
    const side = ["defended", "loses_game"].includes(missed.verdict) ? `.${puzzle.side}` : "";
    await expect(says(page)).toContainText(word(`puzzle.why.${missed.verdict}${side}`));
    await expect(control(page, word("puzzle.again"))).toBeInViewport({ ratio: 1 });
    await keepPicture(page, `puzzle-${goal}-missed`);

    await tapTwice(control(page, word("puzzle.again")));
    await expect(board(page)).toHaveAttribute("data-position", puzzle.position);
    for (const [i, answer] of right.entries()) {
      await tapMove(page, moves[i]);
      await expect(board(page)).toHaveAttribute("data-position", end(answer));
    }
    await expect(says(page)).toContainText(word("puzzle.solved"));
    await expect(dialog(page)).toContainText(word("puzzle.count", { count: solved + 1 }));
    await tap(page, "puzzle.onward");
    await expect(page.locator(".puzzle-board")).not.toHaveAttribute("data-puzzle", String(puzzle.number));
  });
}

test("a child on a parent's phone rises a level, and keeps it through a restart", async ({
  box,
  phone,
  playerOf,
}) => {
  const page = await phone({ name: "Asha" });
  const [asha, ravi] = [await playerOf(page), await box.player("Ravi")];
  await asha.send({ type: "addGuest", name: "Chintu" });
  const own = `${route}?as=${(await asha.snapshot()).players.at(-1)?.id}`;
  await tap(page, "room.menu", "room.puzzles");
  await control(page, "Chintu").tap();
  await tap(page, "puzzle.tab.more");
  for (let solved = 0; solved < 3; solved++) {
    const { next } = await asha.request<Puzzles>(own);
    await expect(board(page)).toHaveAttribute("data-position", next.position);
    for (const move of (await scout(ravi, next)).moves) await tapMove(page, move);
    await expect(says(page)).toContainText(word("puzzle.solved.clean"));
    await keepPicture(page, "puzzle-level");
    await tap(page, "puzzle.onward");
  }
  await expect(page.locator(".puzzle-level")).toContainText(word("puzzle.level", { grade: 2 }));

  await box.restart();
  expect(await asha.request(own)).toMatchObject({ grade: 2, solved: 3 });
  expect(await asha.request(route)).toMatchObject({ grade: 1, solved: 0 });
});

test("the puzzle of the day is solved in Hindi with a hint, and lists who has solved it", async ({
  box,
  phone,
  playerOf,
}) => {
  const hindi = wordsIn("hi");
  const page = await phone({ name: "आशा", size: "small", locale: "hi-IN" });
  const [asha, ravi] = [await playerOf(page), await box.player("Ravi")];
  await expect(control(page, hindi("room.menu"))).toBeVisible();
  await expect(control(page, hindi("room.puzzles")), "a newcomer's page").toHaveCount(0);
  for (const key of ["room.menu", "room.puzzles"]) await control(page, hindi(key)).tap();
  await expect(dialog(page)).toContainText(hindi("puzzle.solvers.none"));
  await look(page, "puzzle-daily");

  const { moves, missed } = await scout(ravi, (await ravi.request<Puzzles>(route)).daily);
  await expect(page.locator(".puzzle-solver")).toHaveText(["Ravi"]);
  await tapMove(page, missed.line[0]?.move);
  await expect(board(page)).toHaveAttribute("data-position", end(missed));
  await expectAccessible(page);
  await keepPicture(page, "puzzle-daily-missed");
  for (const key of ["puzzle.again", "puzzle.clue"]) await control(page, hindi(key)).tap();
  await expect(board(page).locator(".mark-highlight").first()).toBeVisible();
  await keepPicture(page, "puzzle-daily-hint");
  for (const move of moves) await tapMove(page, move);

  await expect(page.locator(".puzzle-solver")).toHaveText(["Ravi", "आशा"]);
  await expect(page.locator(".puzzle-streak")).toHaveText(hindi("puzzle.streak", { count: 1 }));
  await keepPicture(page, "puzzle-daily-solved");
  expect((await asha.snapshot()).players.map(({ points }) => points)).toEqual([0, 0]);
});

test("a puzzle gives way when the line reaches its solver or a challenger comes, and goes on after", async ({
  box,
  phone,
  playerOf,
}) => {
  const page = await phone({ name: "Asha", size: "small" });
  const [asha, ravi, meera] = [await playerOf(page), await box.player("Ravi"), await box.player("Meera")];
  const { moves, right } = await reach(box, asha, (puzzle) => puzzle.moves === 2);
  const halfway = end(right[0] as PuzzleAnswer);
  await startGame(ravi, meera);
  await asha.send({ type: "queue" });
  await expect(control(page, word("room.puzzles"))).toBeVisible();
  await keepPicture(page, "puzzle-in-line");
  await tap(page, "room.puzzles", "puzzle.tab.more");
  await tapMove(page, moves[0]);
  await expect(board(page)).toHaveAttribute("data-position", halfway);

  await meera.sendInGame("resign");
  await expect(dialog(page)).toHaveCount(0);
  await page.locator(".pick .bagh").tap();
  await asha.until((room) => room.phase === "playing");
  await ravi.sendInGame("resign");
  await tap(page, "room.puzzles");
  await expect(board(page)).toHaveAttribute("data-position", halfway);

  await meera.send({ type: "queue" });
  await expect(dialog(page), "she holds the board, and has no side to pick").toHaveCount(0);
  await meera.send({ type: "stand" });
  await tap(page, "room.puzzles");
  await tapMove(page, moves[1]);
  await expect(says(page)).toContainText(word("puzzle.solved.clean"));
});
