/** Removes the compiler's temporary variables, by moving each one's value into the statement that reads it. */
import { Op, Statement, successorsOf, Tree, treesIn } from "./ops"

const MAX_STACK_DEPTH = 16
/** A statement that has several ways in must be copied, which is worth it only if it has at most this many ops. */
const MAX_COPIED_OPS = 4

/** Whether anything but a function's own statements can see its variables: an inner function, or a `catch`. */
export function exposesLocals(statements: Statement[]): boolean {
  return statements.flatMap(treesIn).some(({ op }) => op === Op.MakeClosure || op === Op.Try)
}

function localsReadBy(statement: Statement): number[] {
  return treesIn(statement).flatMap(({ op, number }) => (op === Op.LoadLocal ? [number!] : []))
}

function bitOf(local: number): bigint {
  return 1n << BigInt(local)
}

/** Returns a function that says whether a variable's value may still be read after a statement has run. */
function liveness(statements: Statement[]): (local: number, after: Statement) => boolean {
  const read = new Map(
    statements.map((each) => [each, localsReadBy(each).reduce((set, local) => set | bitOf(local), 0n)]),
  )
  const before = new Map(read)
  const liveAfter = (statement: Statement): bigint =>
    successorsOf(statement).reduce((set, successor) => set | before.get(successor)!, 0n)
  for (let hasChanged = true; hasChanged;) {
    hasChanged = false
    for (const each of statements.toReversed()) {
      const live =
        read.get(each)! | (liveAfter(each) & ~(each.op === Op.StoreLocal ? bitOf(each.number!) : 0n))
      hasChanged ||= live !== before.get(each)
      before.set(each, live)
    }
  }
  return (local, after) => (liveAfter(after) & bitOf(local)) !== 0n
}

function stackDepthOf({ operands }: Tree): number {
  return Math.max(1, ...operands.map((operand, index) => index + stackDepthOf(operand)))
}

function substituted(tree: Tree, local: number, value: Tree): Tree {
  if (tree.op === Op.LoadLocal && tree.number === local) return value
  return { ...tree, operands: tree.operands.map((each) => substituted(each, local, value)) }
}

/** Merges each store into the next statement, if nothing later reads the variable. Returns whether any was merged. */
export function forwardStores(statements: Statement[]): boolean {
  const isLive = liveness(statements)
  const waysIn = new Map<Statement, number>([[statements[0], 1]])
  const addWayIn = (to: Statement): unknown => waysIn.set(to, (waysIn.get(to) ?? 0) + 1)
  statements.flatMap(successorsOf).forEach(addWayIn)
  let hasMerged = false
  for (const store of statements.toReversed()) {
    const { op, number, operands, next: reader } = store
    if (op !== Op.StoreLocal || !reader || reader === store) continue
    const [local, value] = [number!, operands[0]]
    const isOverwritten = reader.op === Op.StoreLocal && reader.number === local
    if (!isOverwritten && isLive(local, reader)) continue
    // An expression with operands may be slow, or may throw, so it must still be evaluated exactly once.
    if (value.operands.length && localsReadBy(reader).filter((each) => each === local).length !== 1) continue
    const isCopied = waysIn.get(reader)! > 1
    if (isCopied && (reader.op === Op.StoreLocal || treesIn(reader).length > MAX_COPIED_OPS)) continue
    const merged = substituted(reader, local, value)
    if (stackDepthOf(merged) > MAX_STACK_DEPTH) continue
    Object.assign(store, { number: undefined, next: undefined }, merged)
    if (isCopied) successorsOf(store).forEach(addWayIn)
    hasMerged = true
  }
  return hasMerged
}

/** Numbers the variables that are left without gaps, and returns how many slots the function now needs. */
export function packLocals(statements: Statement[], parameters: number): number {
  const slots = new Map(Array.from({ length: parameters }, (_, index) => [index, index]))
  for (const tree of new Set(statements.flatMap(treesIn))) {
    if (tree.op !== Op.LoadLocal && tree.op !== Op.StoreLocal) continue
    if (!slots.has(tree.number!)) slots.set(tree.number!, slots.size)
    tree.number = slots.get(tree.number!)
  }
  return slots.size
}
