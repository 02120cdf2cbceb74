import js from "@eslint/js"
import { isBuiltin } from "node:module"
import { dirname, join, relative, sep } from "node:path"
import ts from "typescript-eslint"

/** What compiles for DeviceScript, but gives another answer there than in Node. */
const VM_TRAPS = [
  [
    "CallExpression[callee.object.name='Math'][callee.property.name=/^(min|max)$/][arguments.length>2]",
    "The VM drops a third argument.",
  ],
  [
    "CallExpression[callee.object.name='Math'][callee.property.name=/^(min|max)$/] > SpreadElement",
    "The VM drops a third argument.",
  ],
  [
    "AssignmentExpression[operator!='='] > .right CallExpression",
    "The VM reads the target after the call; use a temporary.",
  ],
  [
    "AssignmentExpression[operator!='='] > CallExpression.right",
    "The VM reads the target after the call; use a temporary.",
  ],
  [
    "CallExpression[callee.object.name='Math'][callee.property.name='round']",
    "The VM rounds negative halves the other way.",
  ],
  ["TSEnumMember > .initializer:not(Literal)", "The VM makes a computed enum member undefined."],
  ["BinaryExpression[operator='%'] > Literal.right[value=0]", "The VM gives 0 for a remainder by zero."],
].map(([selector, message]) => ({ selector, message }))

const NO_FRACTIONS = {
  selector: "Literal[raw=/^\\d*\\.\\d/]",
  message: "The engine is integers only: the VM's % and truthiness go wrong on fractions.",
}

/** The traps that only types reveal. */
const typedTraps = {
  meta: { type: "problem", schema: [] },
  create(context) {
    const services = context.sourceCode.parserServices
    const checker = services.program.getTypeChecker()
    const typeOf = (node) =>
      checker.typeToString(checker.getBaseTypeOfLiteralType(services.getTypeAtLocation(node)))
    return {
      "BinaryExpression[operator=/^[<>]=?$/]"(node) {
        if (typeOf(node.left) === "string")
          context.report({ node, message: "The VM does not order strings." })
      },
      "BinaryExpression[operator=/^[!=]==?$/] > MemberExpression"(node) {
        if (services.getTypeAtLocation(node).getCallSignatures().length)
          context.report({ node, message: "The VM binds a function when it is read, so it equals no other." })
      },
      "CallExpression[callee.property.name='slice']"(node) {
        if (typeOf(node.callee.object) === "Buffer")
          context.report({ node, message: "A Buffer's slice is a copy in the VM and a view in Node." })
      },
    }
  },
}

/** By folder of src: the other folders and the packages that it may import. "src" is all of it. */
const FIRMWARE_LAYERS = {
  engine: [],
  input: ["engine"],
  tables: ["engine", "generated"],
  platform: ["tables", "generated", "@devicescript"],
  storage: ["platform", "generated"],
  audio: ["engine", "platform", "generated"],
  video: ["engine", "tables", "platform", "storage", "generated", "@devicescript/graphics"],
  screens: ["src"],
}

/** By folder of tools that may run in a browser: the other folders that it may import. */
const SHARED_LAYERS = {
  support: [],
  content: ["src", "support"],
  sandbox: ["src", "support", "content"],
  firmware: ["src", "support", "content", "sandbox"],
  hardware: ["src", "support", "content"],
  lab: ["src", "support", "content", "sandbox"],
  library: ["src", "support", "content", "sandbox", "lab"],
  comparison: ["src", "support", "content", "sandbox", "lab"],
  course: ["src", "support", "content", "sandbox", "lab", "comparison"],
  compiler: ["src", "support", "content", "sandbox", "firmware"],
  "site-format": ["src", "content", "firmware"],
  machine: ["src", "support", "content", "sandbox", "firmware", "lab"],
  "reference-painter": ["src", "support", "content", "machine"],
  simulator: ["src", "support", "content", "firmware", "lab", "machine", "reference-painter"],
  "build-checks": [
    "src",
    "support",
    "content",
    "sandbox",
    "firmware",
    "lab",
    "compiler",
    "machine",
    "simulator",
  ],
}
const SHARED = ["src", ...Object.keys(SHARED_LAYERS)]

/** By folder of tools/node: the other folders there that it may import. Each may also import the shared ones. */
const NODE_LAYERS = {
  system: [],
  package: ["system"],
  toolchain: ["system", "package"],
  flashing: ["system"],
  comparison: ["system", "package"],
  monkey: ["package"],
  bench: ["package", "toolchain"],
  site: ["system", "package", "toolchain"],
  dev: ["system", "package", "toolchain"],
  cli: ["system", "toolchain", "flashing", "comparison", "monkey", "bench", "site"],
}

/** By folder: what it may import. Node's own modules are "node". Other packages are free in tools. */
const LAYERS = new Map([
  ["src", ["src"]],
  ...Object.entries(FIRMWARE_LAYERS).map(([name, list]) => [
    `src/${name}`,
    list.map((each) => (each.startsWith("@") || each === "src" ? each : `src/${each}`)),
  ]),
  ...Object.entries(SHARED_LAYERS),
  ["workshop", SHARED],
  ...Object.entries(NODE_LAYERS).map(([name, list]) => [
    `node/${name}`,
    ["node", ...SHARED, ...list.map((each) => `node/${each}`)],
  ]),
])
/** Buffer is not among them, since the page supplies it. */
const NODE_GLOBALS = ["process", "require", "global", "__dirname", "__filename", "setImmediate"]

/** Returns a file's key in LAYERS. */
function layerOf(path) {
  const [top, first, second] = relative(import.meta.dirname, dirname(path)).split(sep)
  if (top !== "tools") return first ? `${top}/${first}` : top
  return first === "node" ? `node/${second}` : first
}

const allowedImports = {
  meta: { type: "problem", schema: [] },
  create(context) {
    const own = layerOf(context.filename)
    const allowed = LAYERS.get(own)
    const refuse = (node, message) =>
      context.report({ node, message: `${message} See the layers in docs/architecture.md.` })
    if (!allowed) return { Program: (node) => refuse(node, `${own} is in no layer.`) }
    const isFirmware = own.startsWith("src")
    const isAllowed = (name) => {
      if (isBuiltin(name) && name !== "buffer") return allowed.includes("node")
      if (!name.startsWith("."))
        return !isFirmware || allowed.some((each) => each.startsWith("@") && name.startsWith(each))
      const other = layerOf(join(context.filename, "..", name))
      return other === own || allowed.includes(other) || (other.startsWith("src") && allowed.includes("src"))
    }
    return {
      "ImportDeclaration, ImportExpression, ExportNamedDeclaration[source], ExportAllDeclaration"({
        source,
      }) {
        if (source.value && !isAllowed(source.value)) refuse(source, `${own} may not import ${source.value}.`)
      },
      "Program:exit"(program) {
        for (const { identifier } of context.sourceCode.getScope(program).through)
          if (NODE_GLOBALS.includes(identifier.name) && !allowed.includes("node"))
            refuse(identifier, `${own} may not use ${identifier.name}, which only Node has.`)
      },
    }
  },
}

export default ts.config(
  { ignores: ["src/generated", ".devicescript", "dist", "release", "test/fixtures"] },
  js.configs.recommended,
  ts.configs.recommended,
  {
    files: ["src/**/*.ts", "tools/**/*.{ts,tsx}"],
    plugins: { layers: { rules: { allowed: allowedImports } } },
    rules: {
      "layers/allowed": "error",
      "@typescript-eslint/explicit-function-return-type": ["error", { allowExpressions: true }],
      "@typescript-eslint/no-unused-vars": ["error", { argsIgnorePattern: "^_" }],
    },
  },
  // A starter declares names for the student to use.
  { files: ["assets/course/*/starter.ts"], rules: { "@typescript-eslint/no-unused-vars": "off" } },
  {
    files: ["src/**/*.ts"],
    languageOptions: {
      parserOptions: {
        project: "src/tsconfig.json",
        disallowAutomaticSingleRunInference: true,
        tsconfigRootDir: import.meta.dirname,
      },
    },
    plugins: { vm: { rules: { "typed-traps": typedTraps } } },
    rules: {
      "no-restricted-syntax": ["error", ...VM_TRAPS],
      "vm/typed-traps": "error",
      // The VM reads a constant as undefined before it is set, where Node throws.
      "@typescript-eslint/no-use-before-define": ["error", { functions: false, variables: false }],
    },
  },
  { files: ["src/engine/**/*.ts"], rules: { "no-restricted-syntax": ["error", ...VM_TRAPS, NO_FRACTIONS] } },
)
