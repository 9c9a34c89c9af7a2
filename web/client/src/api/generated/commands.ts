// Generated from Go's package party by `go run ./internal/view/tsgen`. Do not edit.
import type { Command as Any } from "./view";

type Fields = Required<Any>;

export type Command = Pick<Any, "as"> & (
  | { type: "join" }
  | { type: "claim" }
  | { type: "cancelClaim" }
  | { type: "answerClaim"; claim: Fields["claim"]; accept: Fields["accept"] }
  | { type: "answerPhone"; number: Fields["number"]; accept: Fields["accept"] }
  | { type: "rename"; name?: Fields["name"]; face?: Fields["face"] }
  | { type: "dismissNews"; number: Fields["number"] }
  | { type: "leave"; game?: Fields["game"] }
  | { type: "addGuest"; name: Fields["name"]; face?: Fields["face"]; accept?: Fields["accept"] }
  | { type: "borrowGuest"; player: Fields["player"] }
  | { type: "queue" }
  | { type: "unqueue" }
  | { type: "pick"; side: Fields["side"] }
  | { type: "stand"; game?: Fields["game"] }
  | { type: "playNow" }
  | { type: "invite"; player: Fields["player"] }
  | { type: "answerInvite"; player: Fields["player"]; accept: Fields["accept"] }
  | { type: "cancelAsk" }
  | { type: "computer"; level: Fields["level"]; side: Fields["side"]; steps?: Fields["steps"]; game?: Fields["game"] }
  | { type: "retry"; number: Fields["number"]; ply: Fields["ply"]; level: Fields["level"]; game?: Fields["game"] }
  | { type: "headStart"; steps: Fields["steps"]; game?: Fields["game"] }
  | { type: "little"; on: Fields["on"]; player?: Fields["player"] }
  | { type: "sitOut"; on: Fields["on"] }
  | { type: "pickUp"; game: Fields["game"] }
  | { type: "dropGame"; game: Fields["game"] }
  | { type: "move"; game: Fields["game"]; ply: Fields["ply"]; move: Fields["move"] }
  | { type: "vote"; game: Fields["game"]; ply: Fields["ply"]; move: Fields["move"] }
  | { type: "resign"; game: Fields["game"] }
  | { type: "offerDraw"; game: Fields["game"] }
  | { type: "acceptDraw"; game: Fields["game"] }
  | { type: "declineDraw"; game: Fields["game"] }
  | { type: "withdrawProposal"; game: Fields["game"] }
  | { type: "pause"; game: Fields["game"] }
  | { type: "declinePause"; game: Fields["game"] }
  | { type: "resume"; game: Fields["game"] }
  | { type: "setAside"; game: Fields["game"] }
  | { type: "takeBack"; game: Fields["game"] }
  | { type: "react"; kind: Fields["kind"] }
  | { type: "advise"; game: Fields["game"]; ply: Fields["ply"]; move: Fields["move"] }
  | { type: "showReview"; number: Fields["number"] }
  | { type: "mode"; mode: Fields["mode"] }
  | { type: "micSetup" }
  | { type: "micDone" }
  | { type: "takeHost" }
  | { type: "makeHost"; player: Fields["player"] }
  | { type: "remove"; player: Fields["player"] }
  | { type: "readmit"; player: Fields["player"] }
  | { type: "merge"; player: Fields["player"]; into: Fields["into"] }
  | { type: "strike"; number: Fields["number"] }
  | { type: "unstrike"; number: Fields["number"] }
  | { type: "newEvening" }
  | { type: "moveInLine"; player: Fields["player"]; number: Fields["number"] }
  | { type: "startTeams" }
  | { type: "nameTeam"; side: Fields["side"]; name: Fields["name"] }
  | { type: "moveToTeam"; player: Fields["player"]; side: Fields["side"] }
  | { type: "returnGame" }
  | { type: "startCup"; rounds?: Fields["rounds"] }
  | { type: "hurry" }
  | { type: "endFormat" }
  | { type: "lastGame"; on: Fields["on"] }
  | { type: "endEvening" }
  | { type: "clock"; seconds: Fields["seconds"] }
  | { type: "advice"; on: Fields["on"] }
  | { type: "tvVoice"; on: Fields["on"] }
  | { type: "tv"; on: Fields["on"] }
  | { type: "tvVolume"; volume: Fields["volume"] }
  | { type: "tvLanguage"; language: Fields["language"] }
  | { type: "lesson"; on: Fields["on"] }
  | { type: "mute"; player: Fields["player"]; on: Fields["on"] }
);

export const commandTypes = ["join", "claim", "cancelClaim", "answerClaim", "answerPhone", "rename", "dismissNews", "leave", "addGuest", "borrowGuest", "queue", "unqueue", "pick", "stand", "playNow", "invite", "answerInvite", "cancelAsk", "computer", "retry", "headStart", "little", "sitOut", "pickUp", "dropGame", "move", "vote", "resign", "offerDraw", "acceptDraw", "declineDraw", "withdrawProposal", "pause", "declinePause", "resume", "setAside", "takeBack", "react", "advise", "showReview", "mode", "micSetup", "micDone", "takeHost", "makeHost", "remove", "readmit", "merge", "strike", "unstrike", "newEvening", "moveInLine", "startTeams", "nameTeam", "moveToTeam", "returnGame", "startCup", "hurry", "endFormat", "lastGame", "endEvening", "clock", "advice", "tvVoice", "tv", "tvVolume", "tvLanguage", "lesson", "mute"] as const;
