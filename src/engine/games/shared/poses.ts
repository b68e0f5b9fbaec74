// Which of `player.looks` shows.
import type { Kind, Level, Pose } from "../../level/level";
import type { Actor } from "./actor";

export const poseInAir = ({ velocity, gravity }: Actor): Pose => (velocity * gravity < 0 ? "jump" : "fall");

export const kindIn = ({ kind, poses }: Level["player"], pose: Pose): Kind => poses?.[pose] ?? kind;
