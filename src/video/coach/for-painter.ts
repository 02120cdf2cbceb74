/** The interface through which the painter uses the coach. */
export { coachShows, updateCoach } from "./coach"
export { cornersShow, drawCorners, withCorners } from "./corners"
export { drawMarks, isMarkNear, marksShow } from "./marks"
export { withTrailMark } from "./trail"
