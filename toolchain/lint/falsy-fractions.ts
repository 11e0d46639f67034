// On the board every number that is not whole counts as false. Types cannot tell which those are, so this
// follows fractions through a file by name: of variables, fields and functions alike.
import type { Rule } from "eslint"
import type { Node } from "estree"

const MAKES_FRACTIONS = /^(log|exp|sqrt|pow|random)$/
const KEEPS_FRACTIONS = /^(min|max|abs)$/

function nameOf(node: Node): string {
  if (node.type === "Identifier") return node.name
  return node.type === "MemberExpression" && !node.computed ? nameOf(node.property) : ""
}

function mayBeFraction(node: Node, names: Set<string>): boolean {
  const any = (...nodes: Node[]): boolean => nodes.some((part) => mayBeFraction(part, names))
  switch (node.type) {
    case "Literal":
      return typeof node.value === "number" && !Number.isInteger(node.value)
    case "BinaryExpression":
      return node.operator === "/" || ("+-*".includes(node.operator) && any(node.left, node.right))
    case "AssignmentExpression":
      return node.operator === "/=" || (/^[-+*]?=$/.test(node.operator) && any(node.right))
    case "UnaryExpression":
      return node.operator === "-" && any(node.argument)
    case "ConditionalExpression":
      return any(node.consequent, node.alternate)
    case "LogicalExpression":
      return any(node.left, node.right)
    case "CallExpression": {
      const name = nameOf(node.callee)
      return (
        MAKES_FRACTIONS.test(name) || (KEEPS_FRACTIONS.test(name) ? any(...node.arguments) : names.has(name))
      )
    }
    default:
      return names.has(nameOf(node))
  }
}

export const falsyFractions: Rule.RuleModule = {
  create(context) {
    const writes: [name: string, value: Node][] = []
    const tests: Node[] = []
    const test = (node: { test?: Node | null }): void => void (node.test && tests.push(node.test))
    return {
      VariableDeclarator: ({ id, init }) => void (init && writes.push([nameOf(id), init])),
      AssignmentExpression: (node) => void writes.push([nameOf(node.left), node]),
      Property: ({ key, value }) => void writes.push([nameOf(key), value]),
      ReturnStatement(node) {
        const owner = context.sourceCode.getAncestors(node).findLast(({ type }) => type.includes("Function"))
        if (node.argument && owner?.type === "FunctionDeclaration")
          writes.push([owner.id.name, node.argument])
      },
      IfStatement: test,
      WhileStatement: test,
      ForStatement: test,
      ConditionalExpression: test,
      LogicalExpression: ({ left }) => void tests.push(left),
      UnaryExpression: ({ operator, argument }) => void (operator === "!" && tests.push(argument)),
      "Program:exit"() {
        const names = new Set<string>()
        for (let known = -1; known !== names.size;) {
          known = names.size
          for (const [name, value] of writes) if (name && mayBeFraction(value, names)) names.add(name)
        }
        for (const node of tests.filter((candidate) => mayBeFraction(candidate, names)))
          context.report({
            node,
            message: "On the board, a number that is not whole is false. Compare it with 0.",
          })
      },
    }
  },
}
