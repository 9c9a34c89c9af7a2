// One rule for every control on a page: a double tap counts once, nothing that has just appeared under
// a finger takes the tap, and a second finger works. Controls need only an onClick. Keys always count.
import { controls, watchChanges } from "./changes";
import { overtaken, repeats, type Tap } from "./rule";

/** A finger that moves less than this many pixels has tapped. */
export const driftPx = 14;
/** The click that a browser makes of a tap comes within this many milliseconds of it. */
export const echoMs = 700;
/** A second finger that stays for longer is only holding the phone. */
const restingMs = 1000;

const typedInto = "textarea, select, input:not([type=checkbox]):not([type=radio]):not([type=file])";

interface Press extends Tap {
  control: Element;
  /** It has been judged, so a click that follows is an echo. */
  spent?: boolean;
}

function pressOf({ clientX: x, clientY: y, timeStamp, target }: MouseEvent): Press {
  const control = (target as Element).closest(controls) ?? (target as Element);
  const kind = control.closest<HTMLElement>("[data-taps]")?.dataset.taps;
  return { x, y, down: timeStamp, up: timeStamp, control, kind: control.matches(typedInto) ? "each" : kind };
}

let changes: ReturnType<typeof watchChanges> | undefined;
/** The press that ended last, and the last one that counted. */
let lifted: Press | undefined;
let counted: Press | undefined;

const meant = (press: Press) => !repeats(press, counted) && !overtaken(press, changes?.recent() ?? []);

/** Old TVs and screen readers click with no pointer events before. */
function pressBehind(event: MouseEvent): Press {
  return lifted && event.timeStamp - lifted.up < echoMs ? lifted : pressOf(event);
}

/** Says whether a tap counts. Only what reads pointer events itself, as the board does, has to ask. */
export function takeTap(event: MouseEvent): boolean {
  const press = pressBehind(event);
  const counts = !press.spent && meant(press);
  press.spent = true;
  if (counts) {
    counted = press;
    changes?.expect();
  }
  return counts;
}

/** Each page calls this once, before it draws. */
export function watchTaps(): void {
  changes = watchChanges();
  const down = new Map<number, Press>();
  /** A label hands its click on to its field. */
  let handedTo: Element | null | undefined;
  const first = <Name extends keyof WindowEventMap>(
    name: Name,
    handle: (event: WindowEventMap[Name]) => void,
  ) => addEventListener(name, handle, true);

  first("keydown", changes.expect);
  first("input", changes.expect);
  first("pointerdown", (event) => down.set(event.pointerId, pressOf(event)));
  first("pointercancel", (event) => down.delete(event.pointerId));
  first("pointerup", (event) => {
    lifted = down.get(event.pointerId);
    down.delete(event.pointerId);
    if (lifted) lifted.up = event.timeStamp;
  });

  // A tap that does not count leaves the focus, and so the phone's keyboard, alone.
  first("mousedown", (event) => {
    if (!meant(pressOf(event))) event.preventDefault();
  });

  first("click", (event) => {
    const passes = event.detail === 0 || event.target === handedTo || takeTap(event);
    handedTo = passes ? (event.target as Element).closest("label")?.control : undefined;
    if (handedTo === event.target) handedTo = undefined;
    if (passes) return;
    event.preventDefault();
    event.stopPropagation();
  });

  // Browsers make no click of a tap while another finger is down.
  addEventListener("pointerup", (event) => {
    if (event.isPrimary || !lifted || lifted.spent || lifted.kind === "board") return;
    const { x, y, down, up, control } = lifted;
    if (up - down > restingMs || Math.hypot(event.clientX - x, event.clientY - y) >= driftPx) return;
    if (!control.isConnected || control.matches(":disabled")) return;
    if (control.matches(typedInto)) (control as HTMLElement).focus();
    control.dispatchEvent(
      new MouseEvent("click", { bubbles: true, cancelable: true, detail: 1, clientX: x, clientY: y }),
    );
  });
}
