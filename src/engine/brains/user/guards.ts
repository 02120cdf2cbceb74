/**
 * The checks that the build inserts into a user's brain on a board. They make sure that each decision ends,
 * and that the brain fails in the same cases as it does in the sandbox.
 */

/**
 * The limit on one decision. A unit of effort is about one VM op. The VM stops a program after 131,072 ops
 * without a pause, and one frame can hold four decisions.
 */
export const MAX_EFFORT = 20000

export enum Fault {
  Threw,
  NeverReturned,
  IllegalTurn,
  DividedByZero,
  TooLarge,
  NoSuchItem,
  NotATile,
}

/** The state of the decision that is being made. @record */
export const decision = { effort: 0, fault: Fault.Threw as Fault }

export function fail(fault: Fault): never {
  decision.fault = fault
  throw new Error("")
}

export function spend(effort: number): void {
  decision.effort += effort
  if (decision.effort > MAX_EFFORT) fail(Fault.NeverReturned)
}

function checkDivision(dividend: number, divisor: number): void {
  if (divisor === 0) fail(Fault.DividedByZero)
  if (dividend !== (dividend | 0) || divisor !== (divisor | 0)) fail(Fault.TooLarge)
}

/** Replaces `Math.floor(dividend / divisor)`. */
export function quotient(dividend: number, divisor: number): number {
  checkDivision(dividend, divisor)
  return Math.floor(dividend / divisor)
}

export function remainder(dividend: number, divisor: number): number {
  checkDivision(dividend, divisor)
  return dividend % divisor
}

export function item<Item>(list: Item[], index: number): Item {
  if (!(index >= 0 && index < list.length)) fail(Fault.NoSuchItem)
  return list[index]
}

/** Replaces `console.log`. The argument is still evaluated, in case it has side effects. */
export function ignore(_value: unknown): void {}

/** Wraps the operand of a bit operator. JavaScript treats Infinity as 0 there, but the VM treats it as 1. */
export function finite(value: number): number {
  return value - value === 0 ? value : 0
}

/** These two replace Math.min and Math.max, which in the VM ignore a NaN in the first argument. */
export function least(first: number, second: number): number {
  return first === first ? Math.min(first, second) : first
}

export function most(first: number, second: number): number {
  return first === first ? Math.max(first, second) : first
}
