/** Sucrase ships the types of its parser, but not beside it. */
declare module "sucrase/dist/parser/index.js" {
  export { parse } from "sucrase/dist/types/parser"
}
