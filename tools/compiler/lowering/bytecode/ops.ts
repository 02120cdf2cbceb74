/**
 * DeviceScript's bytecode, as trees. The VM is a stack machine, and its stack is empty between statements. Only a
 * statement can change anything. An expression just works out a value.
 */

/** The ops that the optimiser treats specially. The numbers are those of DeviceScript's bytecode.md. */
export enum Op {
  Padding = 0,
  CallWithOneArgument = 3,
  Return = 12,
  Jump = 13,
  JumpIfFalse = 14,
  StoreLocal = 17,
  StoreGlobal = 18,
  LoadLocal = 21,
  LoadGlobal = 22,
  MathField = 29,
  Function = 39,
  Integer = 40,
  True = 48,
  False = 49,
  ToBoolean = 50,
  Abs = 52,
  Not = 56,
  Equal = 68,
  NotEqual = 71,
  MakeClosure = 75,
  JumpIfNullish = 78,
  Try = 80,
  EndTry = 81,
  Throw = 84,
  ThrowJump = 86,
  StoreReturnValue = 93,
}

/** The tests that can be negated without another op. */
export const OPPOSITES = new Map([
  [Op.Equal, Op.NotEqual],
  [Op.NotEqual, Op.Equal],
])

/** The compiler's own description of each op. */
export interface OpTable {
  opIsStmt(op: number): boolean
  opTakesNumber(op: number): boolean
  opNumRealArgs(op: number): number
}

export interface Tree {
  op: Op
  /** The number that follows the op in the bytecode, such as a variable's index. */
  number?: number
  operands: Tree[]
}

/**
 * A function is a graph of statements. `next` is the one that runs after this one, and `target` is the one that
 * this may jump to instead. A plain Jump has only a `next`, so it does nothing, and stands for a removed statement too.
 */
export interface Statement extends Tree {
  next?: Statement
  target?: Statement
}

export function treesIn(tree: Tree): Tree[] {
  return [tree, ...tree.operands.flatMap(treesIn)]
}

export function successorsOf({ next, target }: Statement): Statement[] {
  return [next, target].filter((each) => each !== undefined)
}
