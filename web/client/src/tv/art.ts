import crown from "@art/crown.svg";
import cup from "@art/cup.svg";
import moon from "@art/moon.svg";
import rangoli from "@art/rangoli.svg";
import star from "@art/star.svg";
import sun from "@art/sun.svg";
import type { Emblem } from "../api/generated/scene";

export const emblems: Record<Emblem, string> = { crown, cup, moon, rangoli, star, sun };
