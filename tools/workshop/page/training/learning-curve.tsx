import { VNode } from "preact"
import { GAMES_IN_A_MEAN, recentMean } from "../../../course/training-plan"

const [WIDTH, HEIGHT, LEFT, TOP, BOTTOM] = [340, 84, 50, 8, 68]
const FEWEST_GAMES = 10
const SCALE_STEP = 5000

/** A dot for each training game's score, and a line for their running mean. */
export function LearningCurve({ scores }: { scores: number[] }): VNode {
  const most = Math.ceil(Math.max(1, ...scores) / SCALE_STEP) * SCALE_STEP
  const xOf = (index: number): number =>
    LEFT + ((index + 0.5) / Math.max(scores.length, FEWEST_GAMES)) * (WIDTH - LEFT)
  const yOf = (score: number): number => BOTTOM - (score / most) * (BOTTOM - TOP)
  const means = scores.map((_, index) => `${xOf(index)},${yOf(recentMean(scores.slice(0, index + 1)))}`)
  return (
    <svg
      id="learning-curve"
      viewBox={`0 0 ${WIDTH} ${HEIGHT}`}
      role="img"
      aria-label="The score of each training game"
    >
      <path d={`M${LEFT},${TOP}V${BOTTOM}H${WIDTH}`} />
      {[0, most].map((score) => (
        <text x={LEFT - 5} y={yOf(score) + 4} text-anchor="end">
          {score.toLocaleString("en")}
        </text>
      ))}
      <text x={LEFT} y={HEIGHT - 3}>
        Each game's score, and the mean of the last {GAMES_IN_A_MEAN}
      </text>
      <polyline points={means.join(" ")} />
      {scores.map((score, index) => (
        <circle cx={xOf(index)} cy={yOf(score)} r="2" />
      ))}
    </svg>
  )
}
