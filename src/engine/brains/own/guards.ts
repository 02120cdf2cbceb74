/** What the build threads through a user's brain, so that it ends, and ends alike in Node and in the VM. */

/** In about one op each. The VM stops a program at 131,072 in a frame, and a frame can hold four choices. */
export const MOST_EFFORT = 20000

export enum Fault {
  Threw,
  NeverReturned,
  IllegalTurn,
  DividedByZero,
  TooLarge,
  NoSuchItem,
}

/** @record Of the choice in hand. */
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
