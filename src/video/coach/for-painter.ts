/** All that the painter knows of the coach. */
export { coachTurn, passCoachTurnOn, updateCoach } from "./coach"
export { cornersShow, drawCorners, withCorners } from "./corners"
export { drawMarks, isMarkInTrail, isMarkNear, marksShow } from "./marks"
