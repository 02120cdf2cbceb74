/** Reads a function's bytes into statements, and writes statements as bytes. */
import { sum } from "../../../support/sum"
import { Op, OPPOSITES, OpTable, Statement, Tree } from "./ops"

/** An op from this number up pushes a small integer, starting with SMALLEST_DIRECT. */
const FIRST_DIRECT = 0x80
const SMALLEST_DIRECT = -16
/** A number below this is one byte. Any other has a byte with its sign and length, and then up to four more. */
const FIRST_LONG = 0xf8
const NEGATIVE = 4

const JUMPS = [Op.Jump, Op.JumpIfFalse, Op.JumpIfNullish, Op.Try, Op.EndTry, Op.ThrowJump]
const NEVER_CONTINUE = [Op.Return, Op.Throw, Op.EndTry, Op.ThrowJump]

export function decode(code: Buffer, ops: OpTable): Statement[] {
  const byOffset = new Map<number, Statement>()
  const jumps = new Map<Statement, number>()
  const stack: Tree[] = []
  let at = 0
  const readNumber = (): number => {
    const first = code[at++]
    if (first < FIRST_LONG) return first
    const length = (first & 3) + 1
    at += length
    return code.readUIntBE(at - length, length) * (first & NEGATIVE ? -1 : 1)
  }
  for (let start = 0; at < code.length && code[at] !== Op.Padding;) {
    const opAt = at++
    const op: Op = code[opAt]
    if (op >= FIRST_DIRECT) {
      stack.push({ op: Op.Integer, number: op - FIRST_DIRECT + SMALLEST_DIRECT, operands: [] })
      continue
    }
    const number = ops.opTakesNumber(op) ? readNumber() : undefined
    const tree = { op, number, operands: stack.splice(stack.length - ops.opNumRealArgs(op)) }
    if (JUMPS.includes(op)) jumps.set(tree, opAt + number!)
    if (ops.opIsStmt(op)) {
      byOffset.set(start, tree)
      start = at
    } else stack.push(tree)
  }
  const statements = [...byOffset.values()]
  statements.forEach((each, index) => {
    if (!NEVER_CONTINUE.includes(each.op)) each.next = statements[index + 1]
  })
  for (const [jump, offset] of jumps) {
    jump[jump.op === Op.Jump ? "next" : "target"] = byOffset.get(offset)
    jump.number = undefined
  }
  return statements
}

function numberBytes(number: number): number[] {
  if (number >= 0 && number < FIRST_LONG) return [number]
  const bytes: number[] = []
  for (let rest = Math.abs(number); rest; rest >>>= 8) bytes.unshift(rest & 0xff)
  return [FIRST_LONG | (number < 0 ? NEGATIVE : 0) | (bytes.length - 1), ...bytes]
}

function bytesOf({ op, number, operands }: Tree): number[] {
  const direct = op === Op.Integer ? number! - SMALLEST_DIRECT : -1
  if (direct >= 0 && direct < FIRST_DIRECT) return [FIRST_DIRECT + direct]
  return [...operands.flatMap(bytesOf), op, ...(number === undefined ? [] : numberBytes(number))]
}

function negated(test: Tree): Tree {
  const opposite = OPPOSITES.get(test.op)
  return opposite ? { ...test, op: opposite } : { op: Op.Not, operands: [test] }
}

/** Some bytes of code. If there is a target, the last byte is a jump, whose distance is still to be added. */
interface Piece {
  bytes: number[]
  target?: Statement
}

/** Returns the code for a statement, and for reaching the next if that is not the one that is written after it. */
function piecesOf(statement: Statement, following: Statement | undefined): Piece[] {
  let { next, target, operands } = statement
  if (statement.op === Op.JumpIfFalse && target === following)
    [next, target, operands] = [target, next, operands.map(negated)]
  const own = statement.op === Op.Jump ? [] : [{ bytes: bytesOf({ ...statement, operands }), target }]
  if (!next || next === following) return own
  // A second `return` is as short as a jump to the first, and faster.
  const isShortReturn = next.op === Op.Return && !next.operands[0].operands.length
  return [...own, isShortReturn ? { bytes: bytesOf(next) } : { bytes: [Op.Jump], target: next }]
}

/**
 * The compiler gives every forward jump a distance of three bytes. Here each starts with one, and grows until all
 * the distances fit.
 */
export function encode(statements: Statement[]): Buffer {
  const code = statements.map((each, index) => piecesOf(each, statements[index + 1]))
  const distances = new Map(code.flat().map((piece) => [piece, piece.target ? [0] : []]))
  const sizeOf = (piece: Piece): number => piece.bytes.length + distances.get(piece)!.length
  for (let hasGrown = true; hasGrown;) {
    const starts = new Map<Statement, number>()
    let at = 0
    statements.forEach((each, index) => {
      starts.set(each, at)
      at += sum(code[index].map(sizeOf))
    })
    ;[at, hasGrown] = [0, false]
    for (const [piece, old] of distances) {
      const opAt = at + piece.bytes.length - 1
      at += sizeOf(piece)
      if (piece.target) distances.set(piece, numberBytes(starts.get(piece.target)! - opAt))
      hasGrown ||= distances.get(piece)!.length !== old.length
    }
  }
  return Buffer.from([...distances].flatMap(([piece, distance]) => [...piece.bytes, ...distance]))
}
