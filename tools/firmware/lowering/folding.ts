/** Arithmetic on constants. The DeviceScript compiler stops folding at a parenthesis, and inlining makes many. */
export type Constant = number | boolean

type Operation = (...operands: number[]) => Constant

export const UNARY: Record<string, Operation> = { "-": (a) => -a, "~": (a) => ~a, "!": (a) => !a }

export const BINARY: Record<string, Operation> = {
  "+": (a, b) => a + b,
  "-": (a, b) => a - b,
  "*": (a, b) => a * b,
  "/": (a, b) => a / b,
  "&": (a, b) => a & b,
  "|": (a, b) => a | b,
  "^": (a, b) => a ^ b,
  "<<": (a, b) => a << b,
  ">>": (a, b) => a >> b,
  "<": (a, b) => a < b,
  "<=": (a, b) => a <= b,
  ">": (a, b) => a > b,
  ">=": (a, b) => a >= b,
  "===": (a, b) => a === b,
  "!==": (a, b) => a !== b,
}
