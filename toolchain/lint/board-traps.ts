// DeviceScript compiles all of these without complaint, and then does something other than Node does.
import type { Rule, Scope } from "eslint"

type Node = Rule.Node

const call = (name: string): string => `CallExpression[callee.property.name=${name}]`
const FRACTION = `:matches(BinaryExpression[operator="/"], Literal[raw=/^\\d*\\.\\d/])`

const TRAPS: Record<string, string> = {
  [`${call("/^(min|max)$/")}[callee.object.name="Math"][arguments.length>2]`]:
    "On the board, Math.min and Math.max ignore a third argument.",
  [`${call('"round"')}[callee.object.name="Math"]`]:
    "On the board, Math.round takes negative halves the other way. Use idiv.",
  [`${call('"reduce"')}[arguments.length<2]`]: "On the board, reduce is wrong without an initial value.",
  [`:matches(BinaryExpression[operator="%"], AssignmentExpression[operator="%="]) > ${FRACTION}`]:
    "On the board, % drops fractions.",
  [`BinaryExpression[operator="%"] > BinaryExpression[operator=">>>"][right.value=0]`]:
    "On the board, % reads its operands as signed 32-bit numbers.",
  [`MemberExpression[computed=true] > ${FRACTION}.property`]:
    "The board truncates a fractional index, and Node does not. Use idiv or >>.",
  [`AssignmentExpression > MemberExpression.left[property.name="length"]`]:
    "Setting length aborts the board's VM.",
  [call("/^(transposed|rotated)$/")]: "This aborts the board's VM.",
  [call("/^(drawImage|overlapsWith)$/")]: "On the board, four-bit images lose six rows in eight. Use masks.",
  [`CallExpression:matches([callee.name=/^(sleep|delay|setTimeout|setInterval)$/], [callee.property.name=/^(sleep|delay)$/])`]:
    "The Pico's timer can stop for good. Do the work once a frame, or use waitUntil at start-up.",
}

function variableOf(context: Rule.RuleContext, node: Node): Scope.Variable | undefined {
  if (node.type !== "Identifier") return undefined
  for (let scope: Scope.Scope | null = context.sourceCode.getScope(node); scope; scope = scope.upper) {
    const variable = scope.set.get(node.name)
    if (variable) return variable
  }
  return undefined
}

/** Strings that show as such without the type checker, which cannot load DeviceScript's packages. */
function isString(context: Rule.RuleContext, node: Node): boolean {
  if (node.type === "TemplateLiteral" || (node.type === "Literal" && typeof node.value === "string"))
    return true
  const [definition] = variableOf(context, node)?.defs ?? []
  if (!definition) return false
  const initial = (definition.node as { init?: Node }).init
  if (initial && initial.type !== "Identifier" && isString(context, initial)) return true
  return /:\s*string$/.test(context.sourceCode.getText(definition.name))
}

export const boardTraps: Rule.RuleModule = {
  create: (context) => ({
    ...Object.fromEntries(
      Object.entries(TRAPS).map(([selector, message]) => [
        selector,
        (node: Node) => context.report({ node, message }),
      ]),
    ),
    BinaryExpression(node) {
      if (
        /^[<>]=?$/.test(node.operator) &&
        [node.left, node.right].some((side) => isString(context, side as Node))
      ) {
        context.report({
          node,
          message: "On the board, < and > do not order strings. Compare character codes.",
        })
      }
    },
    "AssignmentExpression[operator!='=']:has(CallExpression[callee.type='Identifier'])"(node: Node) {
      if (node.type !== "AssignmentExpression") return
      const written = variableOf(context, node.left as Node)
      const writers = new Set(
        written?.references.filter((use) => use.isWrite() && !use.init).map((use) => use.from.variableScope),
      )
      // Only another function that writes the same variable can make the order matter.
      if (writers.size > 1) {
        context.report({ node, message: "On the board, x += f() reads x after f has run. Call f first." })
      }
    },
  }),
}
