/** The interface through which the painter uses the coach. */
export { coachShows, isModeNew, isTileCountNew, paintTileCount, paintMode, updateCoach } from "./coach"
export { cornersShow, drawCorners, withCorners } from "./corners"
export { drawMarks, isMarkOn, marksShow } from "./marks"
export { withTrailMark } from "./trail"
