/** The interface through which the painter uses the coach. */
export { coachTurn, advanceCoachTurn, updateCoach } from "./coach"
export { copyPicture, cornersShow, drawCorners, pictureCopy, withCorners } from "./corners"
export { drawMarks, isMarkInTrail, isMarkNear, marksShow } from "./marks"
