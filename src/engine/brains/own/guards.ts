/** The checks that the build adds to a user's brain on a board, so that it always ends, and fails as it does in the sandbox. */

/** In about one op each. The VM stops a program at 131,072 in a frame, and a frame can hold four decisions. */
export const MOST_EFFORT = 20000

export enum Fault {
  Threw,
  NeverReturned,
  IllegalTurn,
  DividedByZero,
  TooLarge,
  NoSuchItem,
  NotATile,
}

/** @record The decision that is being made. */
export const attempt = { effort: 0, fault: Fault.Threw as Fault }

export function fail(fault: Fault): never {
  attempt.fault = fault
  throw new Error("")
}

export function spend(effort: number): void {
  attempt.effort += effort
  if (attempt.effort > MOST_EFFORT) fail(Fault.NeverReturned)
}

function checkDivision(dividend: number, divisor: number): void {
  if (divisor === 0) fail(Fault.DividedByZero)
  if (dividend !== (dividend | 0) || divisor !== (divisor | 0)) fail(Fault.TooLarge)
}

/** `Math.floor(dividend / divisor)` */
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

/** Takes the place of `console.log`, for a value that still has to be worked out. */
export function ignore(_value: unknown): void {}

/** For an operand of a bit operator. JavaScript takes Infinity as 0 there, and the VM takes it as 1. */
export function finite(value: number): number {
  return value - value === 0 ? value : 0
}

/** The VM's Math.min and Math.max lose a NaN that comes first. */
export function least(first: number, second: number): number {
  return first === first ? Math.min(first, second) : first
}

export function most(first: number, second: number): number {
  return first === first ? Math.max(first, second) : first
}
