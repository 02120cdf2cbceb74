/**
 * Orders a function's statements so that few tests need negating. The VM can jump only when a test is false, so
 * `if (!a) body` spends an op on the `!` every time. With the body moved further down, it spends one on jumping back,
 * and only when the body has run.
 */
import { Op, OPPOSITES, Statement, successorsOf } from "./ops"

/** A longer body is seldom the rare case, and moving it would only make the jumps longer. */
const MAX_MOVED = 8

function needsNot({ op, operands, target }: Statement, following: Statement | undefined): boolean {
  return op === Op.JumpIfFalse && target === following && !OPPOSITES.has(operands[0].op)
}

/** The first statement stays first. */
export function layOut(statements: Statement[]): Statement[] {
  const order = [...statements]
  for (let at = 0; at < order.length; at++) {
    const bodyEnd = needsNot(order[at], order[at + 1]) ? order.indexOf(order[at].next!) : -1
    if (bodyEnd <= at || bodyEnd - at > MAX_MOVED) continue
    const body = order.splice(at + 1, bodyEnd - (at + 1))
    // The body goes in the next place that no statement runs on into.
    let gap = at + 2
    while (gap < order.length && successorsOf(order[gap - 1]).includes(order[gap])) gap++
    order.splice(gap, 0, ...body)
  }
  return order
}
