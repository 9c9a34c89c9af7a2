// The sheets about people. The room page loads this when someone opens one.
export { ready } from "./entry";
export { Guest } from "./sheets/Guest";
export { HandOver } from "./sheets/HandOver";
export { Host } from "./sheets/Host";
export { Invite } from "./sheets/Invite";
export { Merge } from "./sheets/Merge";
export { People } from "./sheets/People";
export { Person } from "./sheets/Person";
export { Rename } from "./sheets/Rename";
